"""What every part shares: the die, refusals, and the shape of a game."""
