"""A point that was earned, with what it bought."""

import htpy as h
from htpy import Node

from unshakable.core.words import count
from unshakable.shell.widgets.parts import hint, named
from unshakable.table.points import Point


def point_and_purchases(point: Point) -> Node:
    return h.div(".point")[
        h.b[named(point.earned.text) if point.earned else "A point already in hand"],
        [h.p["→ ", named(each.text)] for each in point.bought],
        point.left > 0 and hint(f"{count(point.left, 'point')} not yet spent"),
    ]
