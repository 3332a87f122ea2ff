"""Make programs ready to run: find or install their runtime, and build them."""
