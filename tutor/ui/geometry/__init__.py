"""Where things go, as pure functions of sizes and counts. Pixels, with y going up."""
