"""Text in and out: markup, names, refusals, decoding and file names."""
