"""Words, figures, explanations and puzzles, and those that any game gets from its rules."""
