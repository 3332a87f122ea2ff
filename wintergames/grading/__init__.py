"""For those who hold their own Games: find everyone's entries, judge them, and rank the people."""
