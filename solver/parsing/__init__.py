"""Text as people bring it."""
