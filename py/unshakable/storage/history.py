"""The changes that can be taken back, each as the earlier values of just what it touched."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from pydantic_core import to_json

from unshakable.core.frozen import Count, Frozen, Id, Line, Name, as_data
from unshakable.core.kinds import UNDO
from unshakable.core.record import Record

MOST_STEPS = 30
MOST_SIZE = 60_000

Path = tuple[str | int, ...]


class Patch(NamedTuple):
    """`was` holds the earlier value at `path` in a record. It is empty if the value is new."""

    key: Name
    path: Path
    was: Annotated[tuple[Any, ...], Field(max_length=1)]

    def overlaps(self, other: "Patch") -> bool:
        shorter = min(len(self.path), len(other.path))
        return self.key == other.key and self.path[:shorter] == other.path[:shorter]


class PastStep(Frozen):
    """What one tap did. `threw` has each roll that it made, after its roller's id: Undo voids them.

    `about` are all the rolls that it touched, and `keys` all the records that it wrote. One that
    `closes` something in an encounter, which it names by key, is sealed once that is shared.
    One that is `final` is listed only so that Undo does not silently take back an older one.
    """

    id: Id
    label: Line
    whose: tuple[Name, ...]
    keys: tuple[Name, ...]
    patches: tuple[Patch, ...] = ()
    threw: tuple[tuple[Id, Id], ...] = ()
    about: tuple[Id, ...] = ()
    size: Count = 0
    closes: Name = ""
    final: bool = False

    def overlaps(self, other: "PastStep") -> bool:
        return any(mine.overlaps(theirs) for mine in self.patches for theirs in other.patches)


class History(Record):
    steps: Annotated[tuple[PastStep, ...], Field(max_length=MOST_STEPS)] = ()

    @property
    def key(self) -> str:
        return UNDO

    def adding(self, past: PastStep) -> "History":
        sized = past.but(size=len(to_json(past)))
        steps = [*self.steps, sized][-MOST_STEPS:]
        while len(steps) > 1 and sum(each.size for each in steps) > MOST_SIZE:
            del steps[0]
        return History(steps=tuple(steps))

    def sealing(self, patches: Sequence[Patch], steps: Sequence[PastStep] = ()) -> "History":
        """For changes and steps that can never be undone. The steps leave the list, and so does
        each earlier step that changed the same fields, since undoing it would overwrite them.
        """
        final, kept = [*patches], []
        for past in reversed(self.steps):
            if past in steps or any(one.overlaps(other) for one in past.patches for other in final):
                final += past.patches
            else:
                kept.append(past)
        return History(steps=tuple(kept[::-1]))

    def barring(self, steps: Sequence[PastStep]) -> "History":
        """Seals them, and leaves the latest as final, in place of any such for the same records."""
        last, kept = steps[-1], self.sealing((), steps).steps
        bar = PastStep(id=last.id, label=last.label, whose=last.whose, keys=last.keys, final=True)
        kept = tuple(each for each in kept if not (each.final and each.keys == bar.keys))
        return self.but(steps=[bar if e == last else e for e in self.steps if e in (last, *kept)])


def patches(key: str, before: Record | None, after: Record | None) -> Iterator[Patch]:
    if not (before and after):
        if before or after:
            yield Patch(key, (), (as_data(before),) if before else ())
    elif found := [*_differences((), before, after)]:
        # Only a whole model knows how its parts are written.
        data = as_data(before)
        yield from (Patch(key, at, (_at(data, at),) if was else ()) for at, was in found)


def _differences(path: Path, old: object, new: object) -> Iterator[tuple[Path, bool]]:
    """Each place that differs, and whether the old one had a value there."""
    if old is new or old == new:
        return
    if isinstance(old, Frozen) and type(old) is type(new):
        names = [name for name in old.fields if name not in old.KEPT_BY_UNDO]
        old, new = ({name: getattr(each, name) for name in names} for each in (old, new))
    elif (news := _by_id(new)) and ((olds := _by_id(old)) or old == ()):
        # Items are found again by id, since others may have been added before them by then.
        old, new = (olds, news) if [*olds] == [e for e in news if e in olds] else (old, new)
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            if name in old and name in new:
                yield from _differences((*path, name), old[name], new[name])
            else:
                yield (*path, name), name in old
    elif _same_models(old, new) and isinstance(old, tuple) and isinstance(new, tuple):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences((*path, place), *pair)
    else:
        yield path, True


def _by_id(items: object) -> dict[str, object]:
    """The items by id, if this is a tuple of things with different ids. Otherwise empty."""
    if not isinstance(items, tuple) or not all(hasattr(each, "id") for each in items):
        return {}
    found = {each.id: each for each in items}
    return found if len(found) == len(items) else {}


def _same_models(old: object, new: object) -> bool:
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return False
    return len(old) == len(new) and all(isinstance(each, Frozen) for each in old)


def restore(data: Any, patch: Patch) -> Any:
    """A record's data with one patch taken back. A part that has since gone stays gone."""
    if not patch.path:
        return patch.was[0] if patch.was else None
    try:
        part = _at(data, patch.path[:-1])
        if patch.was:
            part[_place(part, patch.path[-1])] = patch.was[0]
        else:
            del part[_place(part, patch.path[-1])]
    except (LookupError, TypeError, ValueError):
        pass
    return data


def _at(data: Any, path: Path) -> Any:
    for step in path:
        data = data[_place(data, step)]
    return data


def _place(part: Any, step: str | int) -> str | int:
    by_id = isinstance(part, list) and isinstance(step, str)
    return [each["id"] for each in part].index(step) if by_id else step
