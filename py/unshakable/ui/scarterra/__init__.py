"""Scarterra's screens."""
