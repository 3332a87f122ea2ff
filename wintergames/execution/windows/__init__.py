"""The back end for Windows: job objects, and pipes in place of terminals."""
