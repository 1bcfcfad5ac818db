"""A character sheet as text. Each part of it is understood, asked about or left over."""
