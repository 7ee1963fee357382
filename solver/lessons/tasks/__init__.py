"""The tasks that only a slide sets. The others are in `solver.teaching.tasks`."""
