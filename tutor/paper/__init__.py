"""Pages to print, as self-contained HTML that needs no colour."""
