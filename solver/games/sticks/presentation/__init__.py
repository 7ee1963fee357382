"""What play shows of sticks: figures, sentences and examples."""
