"""A character sheet as text.

`reading` takes it through `items`, `marks`, `tables`, `labels`, `entries` and `sections`.
"""
