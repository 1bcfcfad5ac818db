"""`make bench`: the figures of docs/speed.md, which also gives the method."""
