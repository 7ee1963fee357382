"""The server behind `lastmove serve`: it holds a whole class."""
