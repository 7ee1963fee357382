"""Judges someone's own program. A game's part in it is the `SUITES` of its `judging` module."""
