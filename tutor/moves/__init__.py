"""Plays as a person makes them: a few short moves, each named by its technique."""
