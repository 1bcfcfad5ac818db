"""What a new REIGN character needs."""

from htpy import Node

from unshakable.ui.reign import passions
from unshakable.ui.tab import Tab


def fields(tab: Tab) -> Node:
    return passions.fields(tab, ())


def sheet(tab: Tab) -> dict[str, object]:
    return {"passions": passions.written(tab, ())}
