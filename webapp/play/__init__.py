"""Playing a game, against the computer or a friend."""
