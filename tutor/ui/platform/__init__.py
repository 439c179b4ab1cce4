"""What differs between a tablet and a computer: files, sound, the screen and its GL context."""
