"""The slower search, which also counts the table melds that a play breaks."""
