"""Opening and saving files: on a computer, and on Android."""
