"""Say why a program fails, on the evidence of all the cases, or say nothing."""
