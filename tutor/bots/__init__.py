"""Computer players. Each is a function of what a player may see."""
