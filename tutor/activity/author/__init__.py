"""A teacher's own lessons: making, keeping and importing them."""
