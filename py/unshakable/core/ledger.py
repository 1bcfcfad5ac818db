"""What has happened to one fighter in an encounter. An entry never changes, and is never lost."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import Field

from unshakable.core.frozen import Count, Frozen, Id, Name

MOST_ENTRIES = 500
BOUGHT_ID_LENGTH = 4

Amount = Annotated[int, Field(ge=0, le=999)]
T = TypeVar("T", bound=tuple[object, ...])


class Spend(NamedTuple):
    """One point. `slot` says where it comes from, in a game that has several."""

    what: Name
    slot: Name = ""
    round: Count = 0


class SpendId(str):
    """Of a point spent on a roll. Stored sheets hold these, so their form must not change."""

    @classmethod
    def of(cls, roll_id: str, nth: int) -> "SpendId":
        return cls(f"{roll_id[:11]}{nth}")

    @property
    def first_on(self) -> str:
        """The roll on which it is the first point, if any. Other spends have shorter ids."""
        return self[:-1] if len(self) > BOUGHT_ID_LENGTH and self.endswith("0") else ""

    def is_on(self, roll_id: str) -> bool:
        return self[:-1] == roll_id[:11]


class Blow(NamedTuple):
    """Damage that got through. Each game gives `where`, `light` and `heavy` their meaning.

    One that no dice dealt is `by` its victim. `place` is its turn among the encounter's blows.
    It `ends` their part in the fight if it kills them, or else fells them.
    """

    round: Count
    by: Id
    where: Name
    light: Amount
    heavy: Amount = 0
    place: Count = 0
    ends: Literal["", "fells", "kills"] = ""


class Ledger(Frozen):
    """`struck` has the ids of the blows and spends that have been struck out.

    A blow that stood for all to see while later ones fell was `struck_after` the place of the last.
    """

    blows: Annotated[dict[Id, Blow], Field(max_length=MOST_ENTRIES)] = {}
    spends: Annotated[dict[Id, Spend], Field(max_length=MOST_ENTRIES)] = {}
    struck: Annotated[tuple[Id, ...], Field(max_length=2 * MOST_ENTRIES)] = ()
    struck_after: Annotated[dict[Id, Count], Field(max_length=MOST_ENTRIES)] = {}

    @property
    def standing(self) -> dict[str, Blow]:
        """The blows that are not struck out, in their order."""
        in_order = sorted(self.blows.items(), key=lambda each: (each[1].place, each[0]))
        return {name: blow for name, blow in in_order if name not in self.struck}

    def course(self, without: Collection[str] = ()) -> list[tuple[str, Blow | None]]:
        """Each blow, and None for each striking out, in the order that they happened.

        So a sheet ends the same, however much of it its phone heard at a time.
        """
        gone = {*self.struck, *without} & self.blows.keys()
        fell = (e for e in self.blows.items() if e[0] not in gone or e[0] in self.struck_after)
        events: list[tuple[float, str, Blow | None]] = [(e.place, name, e) for name, e in fell]
        events += [(self.struck_after.get(name, -1) + 0.5, name, None) for name in gone]
        return [each[1:] for each in sorted(events, key=lambda each: each[:2])]

    @property
    def last_place(self) -> int:
        return max((blow.place for blow in self.blows.values()), default=0)

    def adding(self, blows: Mapping[str, Blow], after: int) -> Self:
        """Blows that fell together have their places among themselves already."""
        new = enumerate((each for each in blows.items() if each[0] not in self.blows), 1)
        placed = {name: e._replace(place=after + (e.place or n)) for n, (name, e) in new}
        return self.but(blows=self.blows | placed)

    def striking(self, ids: Iterable[str]) -> Self:
        return self.but(struck=sorted({*self.struck, *ids}))

    def merged(self, other: Self) -> Self:
        both = self.but(
            blows=union(self.blows, other.blows), spends=union(self.spends, other.spends)
        )
        after = sorted([*self.struck_after.items(), *other.struck_after.items()])
        return both.striking(other.struck).but(struck_after=dict(after))


def union(one: Mapping[str, T], other: Mapping[str, T]) -> dict[str, T]:
    """If two phones wrote the same id differently, either will do, so long as all choose alike."""
    return {
        name: max(e[name] for e in (one, other) if name in e) for name in sorted({*one, *other})
    }


def named(entries: Iterable[T], taken: Iterable[str] = ()) -> dict[str, T]:
    """Ids come from what the entries say, so two phones that record the same blow record it once.

    Stored sheets hold these ids, so the recipe must not change.
    """
    found: dict[str, T] = {}
    for entry in entries:
        name = " ".join(map(str, entry[:5]))
        while (name := f"{zlib.crc32(name.encode()):08X}") in (*found, *taken):
            pass
        found[name] = entry
    return found
