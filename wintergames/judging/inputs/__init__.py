"""Generated inputs: make them, give them their answers, and shrink one that fails."""
