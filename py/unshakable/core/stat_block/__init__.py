"""A character sheet as text.

`reading` takes it through `marks`, `tables`, `labels`, `entries` and `sections`, to a `block`.
"""
