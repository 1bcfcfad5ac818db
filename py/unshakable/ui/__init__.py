"""State to HTML, and a tap to an action."""
