"""Speed and memory, each beside a floor or a peer. docs/performance.md has the figures."""

import os

# The tests' window is far larger, and would be paid for in every frame.
os.environ.setdefault("RUMMY_TEST_WINDOW", "1280x800")
