"""The routes of the pages. Each reads its link, applies a submitted change, and renders."""
