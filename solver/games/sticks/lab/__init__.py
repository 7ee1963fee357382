"""What the lab needs of sticks: cases to try a rule on, and data to guess it from."""
