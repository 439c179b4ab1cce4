"""The Kivy app: shows an activity, and passes gestures to it."""
