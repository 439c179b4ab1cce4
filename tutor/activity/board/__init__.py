"""A turn in the making: pieces, the rack, the draft, what is on show, and hints."""
