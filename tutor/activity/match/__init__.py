"""A match: who sits where, its turns, the guided game and the review."""
