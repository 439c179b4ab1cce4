"""The four places of home, and the profile."""
