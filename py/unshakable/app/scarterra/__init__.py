"""Playing Scarterra."""
