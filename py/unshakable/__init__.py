"""A dice roller and willpower tracker for REIGN and Scarterra."""
