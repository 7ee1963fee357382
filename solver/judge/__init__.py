"""Judges someone's own program. A game's part in it is its `Contest`."""
