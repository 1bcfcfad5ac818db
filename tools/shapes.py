"""Prints the table of shapes for a new version of links, from the live models as they now are."""

from collections.abc import Iterator
from typing import get_args

from pydantic_core import PydanticUndefined, to_jsonable_python

from unshakable.core.call import Gain
from unshakable.core.frozen import Frozen
from unshakable.formats.versions import Data
from unshakable.games.registry import GAMES


def sent() -> Iterator[type[Frozen]]:
    """Each model that a link can hold."""
    for game in map(GAMES.load, GAMES.titles):
        yield from (game.seat, game.encounter, game.call, game.character)
        yield from filter(None, [game.award])
    yield Gain


def within(kind: object) -> Iterator[type[Frozen]]:
    if isinstance(kind, type) and issubclass(kind, Frozen):
        yield kind
        parts: tuple[object, ...] = tuple(each.annotation for each in kind.model_fields.values())
    else:
        parts = get_args(kind)
    for part in parts:
        yield from within(part)


def shapes() -> list[Data]:
    models = dict.fromkeys(model for top in sent() for model in within(top))
    return [_defaults(model) for model in models]


def _defaults(model: type[Frozen]) -> Data:
    """A field that has no default is given None."""
    found = {
        each.alias or name: each.get_default(call_default_factory=True)
        for name, each in model.model_fields.items()
    }
    return {
        name: None if default is PydanticUndefined else to_jsonable_python(default)
        for name, default in found.items()
    }


if __name__ == "__main__":
    print('"""Each shape in a link: its fields in order, with their defaults."""\n')
    print("from unshakable.formats.versions import Data\n")
    print(f"SHAPES: list[Data] = {shapes()!r}")
