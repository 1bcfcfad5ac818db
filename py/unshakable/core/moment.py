"""A point that was earned or spent, as the whole table is shown it."""

from typing import NamedTuple

from unshakable.core.card import Words
from unshakable.core.frozen import Line, Name
from unshakable.core.words import clip, sentence, stopped

_LIMIT = 300


class Purchase(NamedTuple):
    """What a point changed, and what it was spent `on` or against."""

    change: str
    on: str = ""
    joined: str = "{0}, {1}"

    def __str__(self) -> str:
        return self.joined.format(self.change, self.on) if self.on else self.change


class Moment(NamedTuple):
    """`words` are the player's own, after the name of her Passion or her Nature and a colon."""

    who: Name
    is_earned: bool
    title: Line
    words: Words = ""
    deed: Words = ""
    change: Words = ""

    @classmethod
    def spent(cls, who: str, title: str, words: str, bought: Purchase) -> "Moment":
        change, on = (clip(each, _LIMIT) for each in bought[:2])
        return cls(who, False, title, words, on, sentence(change))

    def __str__(self) -> str:
        opening = f"{self.who} {'earns' if self.is_earned else 'spends'} a point"
        return " ".join(map(stopped, filter(None, (opening, *self[2:]))))
