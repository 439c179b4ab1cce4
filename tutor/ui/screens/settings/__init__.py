"""Preferences, house rules and profiles."""
