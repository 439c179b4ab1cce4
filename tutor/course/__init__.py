"""Lessons: their model, their files, and how answers to them are judged."""
