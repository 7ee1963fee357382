"""A game in a file: `start` and `moves(position)`, from which all the rest is derived.

The author's own integer, string or tuple is a *node*. A `Turn` is a node and whose move it is.
"""
