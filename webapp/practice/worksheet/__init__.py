"""A set of puzzles to print, and its answer key."""
