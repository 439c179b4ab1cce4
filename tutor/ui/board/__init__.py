"""The one board of lessons and games. It knows no rules."""
