"""The published mistake: every inner letter gets deleted."""

print("First" if int(input()) % 2 else "Second")
