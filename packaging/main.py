"""Where the Android app and the desktop bundles start."""

import sys

from tutor.cli.main import main

sys.exit(main())
