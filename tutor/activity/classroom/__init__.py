"""A teacher's class: its list, how it is doing, and its worksheets."""
