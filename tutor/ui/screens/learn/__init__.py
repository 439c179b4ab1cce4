"""Lessons, exercises, the exam and the rules sheet."""
