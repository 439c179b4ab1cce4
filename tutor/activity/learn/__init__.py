"""Lessons, exercises and the exam, and what comes next."""
