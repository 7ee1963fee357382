"""What the lab needs of the grid: cases to try a rule on, and data to guess it from."""
