"""Format 2. These files are part of every link that it made, and are never edited."""
