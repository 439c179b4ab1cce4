"""Aprende Rummy: a tutor for tile Rummy."""

__version__ = "0.2.0"
