"""A teacher's own lessons."""
