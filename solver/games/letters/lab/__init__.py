"""What the lab needs of the letters: cases to try a rule on, and data to guess it from."""
