"""Plays as a person makes them: a few short steps, each named by its technique."""
