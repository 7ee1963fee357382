"""A game, its record and its search: what every other part builds on."""
