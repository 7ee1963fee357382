"""Puzzles, alone or in sets, on screen or on paper."""
