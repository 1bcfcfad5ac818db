"""A character's state, and the steps that change it."""
