"""The fast search, which counts only what is left in the rack."""
