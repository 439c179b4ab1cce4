"""Runs as a bundle starts, so that a voice or a browser loads the system's libraries, not ours.

PyInstaller points LD_LIBRARY_PATH at the bundle. This process has read it already.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]
