"""Format 4. Its links use the vocabulary of format 2."""
