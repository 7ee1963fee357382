"""The grid's editor."""
