"""Scarterra's Willpower, and the rolls that it touches."""

# The one refusal that the next turn lifts.
ONE_A_TURN = "one-a-turn"
