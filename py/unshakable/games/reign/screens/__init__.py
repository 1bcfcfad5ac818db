"""Views, and the actions that their buttons name."""
