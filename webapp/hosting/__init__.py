"""The server behind `lastmove serve`: one process that holds a whole class."""
