"""From what a program did to what we say about it."""
