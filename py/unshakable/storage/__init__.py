"""Keeping things: transactions, records, the journal, undo and backups."""
