"""What the lab needs of the piles: cases to try a rule on, and data to guess it from."""
