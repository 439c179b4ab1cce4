"""Draws what was laid out, and takes touches and keys to it."""
