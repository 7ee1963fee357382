"""The explanation and the puzzles that any game gets from its rules alone."""
