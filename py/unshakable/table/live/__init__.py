"""The live table: the same news as links carry, by way of relays."""
