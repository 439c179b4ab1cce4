"""Who uses the device: their names, their faces, and who sits down to play."""
