"""The score pad and the clock, for a game with real tiles."""
