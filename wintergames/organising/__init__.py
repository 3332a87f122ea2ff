"""For those who write events: make one, validate it, and hand it out."""
