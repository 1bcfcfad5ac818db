"""REIGN's screens."""
