"""Play among several people, in any game: rolls, encounters, calls, witnesses and links."""
