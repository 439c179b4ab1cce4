"""A match, from choosing its players to its review."""
