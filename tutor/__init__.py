"""Aprende Rummy: a tutor for tile Rummy."""
