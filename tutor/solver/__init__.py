"""The exact best play, on the tidiest table for it. docs/solver.md explains the method."""
