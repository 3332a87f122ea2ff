"""The back end for Linux and macOS, and the sandbox."""
