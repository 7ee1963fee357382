"""The game as a contest states it: the input, and the cases on which a program is checked."""
