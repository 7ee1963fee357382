"""The JSON API. docs/reference.md describes it."""
