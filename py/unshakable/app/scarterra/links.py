"""Scarterra's kinds of link, and the words for each."""

from unshakable.app.envelope import Summary
from unshakable.app.links import Kind
from unshakable.app.messages import Telling, tell_character, tell_roll
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.occasions import Occasion
from unshakable.app.scarterra.rolled import (
    Rolled,
    Shown,
    in_words,
    plain_verdict,
    pool_words,
    spends,
    successes,
    verdict,
)
from unshakable.app.scarterra.setup import Call


def shareable(character: Character, shown: Shown, now: float) -> Shown:
    """A witness is sent the roll alone."""
    return Shown(**shown.alone.__dict__) if shown.waiting_for else shown


def _details(rolled: Rolled) -> tuple[str, str]:
    faces = f": {' '.join(map(str, rolled.faces))}" if rolled.faces else ""
    paid = f"Willpower spent: {', '.join(spends(rolled))}" if spends(rolled) else ""
    return pool_words(rolled) + faces, paid


def _roll(shown: Shown) -> Telling:
    opposition = []
    if other := shown.other:
        dice, paid = _details(other)
        result = f"{other.what}, {in_words(plain_verdict(other))}"
        opposition = [
            f"Against {other.who or 'the opponent'}: {result}. {dice} ({other.origin()})",
            paid,
        ]
    elif shown.resisted_by is not None:
        opposition = [f"Against {successes(shown.resisted_by)}, tapped in"]
    return tell_roll(shown, in_words(verdict(shown)), *_details(shown), *opposition)


def _call(call: Call) -> Telling:
    setup = call.setup
    asked = setup.title if setup.by_traits else "your pool"
    asked = f"a {asked}" if setup.kind == "fatigue" else f"{asked} at difficulty {setup.difficulty}"
    asked += " (lengthy)" * setup.lengthy
    line = " ".join(filter(None, (f"Roll {asked}", call.reason)))
    return Telling(Summary("", "A call for a Scarterra roll", "", line), (line,))


def _occasion(occasion: Occasion) -> Telling:
    lines = (f"{occasion.title}.", "Open this to apply it to your Scarterra character.")
    return Telling(Summary("", "From the GM, for Scarterra", "", occasion.title), lines)


KINDS = {
    0x21: Kind(Shown, _roll),
    0x22: Kind(Occasion, _occasion),
    0x23: Kind(Call, _call),
    0x24: Kind(Character, tell_character),
}
