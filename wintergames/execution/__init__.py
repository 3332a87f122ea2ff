"""Run a spec within its limits: in a fresh process or a warm host, and perhaps in the sandbox."""
