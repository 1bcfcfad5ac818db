"""Scarterra."""
