"""Scarterra's Willpower, and the rolls that it touches."""
