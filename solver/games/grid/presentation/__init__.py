"""What play shows of the grid: figures, sentences and examples."""
