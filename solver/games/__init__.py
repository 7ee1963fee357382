"""The games, a folder each. `catalogue` lists them."""
