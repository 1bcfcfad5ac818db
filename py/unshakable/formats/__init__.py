"""What is stored and sent, version by version, as plain data. It imports no live model."""
