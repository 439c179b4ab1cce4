"""The rules of the game: pure, immutable and wordless."""
