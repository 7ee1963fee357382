"""What the features share: links, the frame round a page, refusals and sharing."""
