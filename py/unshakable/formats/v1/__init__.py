"""Format 1, and how each thing in it becomes format 2."""
