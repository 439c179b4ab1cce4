"""What the app says aloud."""


class Listener:
    """In place of a voice."""

    def __init__(self):
        self.heard, self.is_speaking = [], False

    def say(self, words, _language):
        self.heard.append(words)
        self.is_speaking = True

    def stop(self):
        self.is_speaking = False
