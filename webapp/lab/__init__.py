"""The lab: a student's conjecture, tried against exhaustive search."""
