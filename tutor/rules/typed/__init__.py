"""Tiles as people type them. `tutor.rules.notation` is the way in.

A text is cut into rows (rows.py) and each row into tokens (tokens.py). What could mean two things
is refused (doubts.py, dashes.py), and the rest is read (reader.py).
"""
