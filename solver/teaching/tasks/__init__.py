"""What can be asked of a learner about any game: in practice, on a slide, in a vote or on paper."""
