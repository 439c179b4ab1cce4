"""Screens as values: the nodes, the parts made of them, and their layout. No Kivy here."""
