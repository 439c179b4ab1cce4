"""The search that counts melds of one kind, for the goal of making one more."""
