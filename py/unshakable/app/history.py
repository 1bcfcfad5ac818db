"""The changes that can be taken back, as the saved state of the fields that they changed."""

from typing import Annotated, Any

from pydantic import Field

from unshakable.app.saved import Id, Number, Saved
from unshakable.core.frozen import Frozen, Line
from unshakable.core.refusal import Refused

MOST_STEPS = 30
MOST_SIZE = 60_000


class Patch(Frozen):
    """`revision` is the record's after the change. A field missing from `was` had its default."""

    key: Line
    revision: Number
    fields: tuple[Line, ...]
    was: dict[str, Any]
    rolls: tuple[Id, ...] = ()


class Step(Frozen):
    """`about` names the rolls whose voiding takes this step back too. One that `begins` them
    has paid for their first throw.
    """

    id: Id
    label: Line
    patches: tuple[Patch, ...]
    about: tuple[Id, ...] = ()
    begins: bool = False
    size: Number = 0

    @property
    def rolls(self) -> tuple[str, ...]:
        return tuple(roll for patch in self.patches for roll in patch.rolls)

    @property
    def deletes(self) -> bool:
        return any("status" in each.fields and "status" not in each.was for each in self.patches)

    def touches(self, key: str) -> bool:
        return any(each.key == key for each in self.patches)


class History(Saved):
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS)] = ()

    @property
    def key(self) -> str:
        return "undo"

    def adding(self, step: Step) -> "History":
        steps = [*self.steps, step.but(size=len(step.model_dump_json()))][-MOST_STEPS:]
        while len(steps) > 1 and sum(each.size for each in steps) > MOST_SIZE:
            del steps[0]
        return self.but(steps=steps)

    def without(self, step: Step) -> "History":
        return self.but(steps=[each for each in self.steps if each.id != step.id])


def patch(before: Saved, after: Saved, rolls: tuple[str, ...]) -> Patch:
    fields = [
        name
        for name, value in before.__dict__.items()
        if name not in before.LASTING and value != after.__dict__[name]
    ]
    was = before.model_dump(mode="json", include=set(fields), exclude_defaults=True)
    return Patch(key=after.key, revision=after.revision, fields=tuple(fields), was=was, rolls=rolls)


def restore(saved: Saved | None, patch: Patch) -> Saved:
    if saved is None or saved.revision != patch.revision:
        raise Refused("That cannot be undone: it would erase a later change.", "undo")
    kept = {name: value for name, value in saved.__dict__.items() if name not in patch.fields}
    restored = type(saved)(**{**kept, **patch.was, "revision": patch.revision - 1})
    return restored.voiding(patch.rolls)
