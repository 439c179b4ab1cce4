"""Building blocks. Each knows its size as soon as it is made."""
