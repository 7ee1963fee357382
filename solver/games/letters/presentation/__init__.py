"""What play shows of the letters: figures, sentences and examples."""
