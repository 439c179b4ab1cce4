"""Settling a game played with real tiles."""
