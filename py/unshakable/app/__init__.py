"""The state of play: saves, journal, undo and links. No markup, and no game rule."""
