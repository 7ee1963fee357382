"""What play shows of the piles: figures, sentences and examples."""
