"""Stepping through why the winner wins."""
