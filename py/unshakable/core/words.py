"""Small pieces of English that every part needs."""

import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from unicodedata import normalize

from unshakable.core.d10 import Modifier


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str]) -> str:
    *first, last = [*items] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def tallied(lines: Iterable[str]) -> list[str]:
    """Each once, with how many times it came."""
    return [line + (f" (×{n})" if n > 1 else "") for line, n in Counter(lines).items()]


def ago(seconds: int) -> str:
    units = {"day": seconds // 86400, "hour": seconds // 3600, "minute": seconds // 60}
    return next((f"{count(n, unit)} ago" for unit, n in units.items() if n > 0), "just now")


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain_name(name: str) -> str:
    """For comparing names, whatever their case and spacing."""
    return "".join(name.casefold().split())


def unaccented(text: str) -> str:
    """In lower case too."""
    lower = text.lower()
    return lower if lower.isascii() else re.sub("[\u0300-\u036f]", "", normalize("NFD", lower))


def stopped(text: str) -> str:
    """With a full stop, unless a player has ended it herself."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def effect(modifier: Modifier) -> str:
    changes = ((modifier.dice, "d"), (modifier.difficulty, " difficulty"))
    return ", ".join(signed(amount) + unit for amount, unit in changes if amount)


def sums(modifiers: Iterable[Modifier]) -> str:
    """The dice gained and lost, to follow the number that a pool starts from."""
    return "".join(
        f" {'+' if dice > 0 else '−'} {abs(dice)} {label}{' (ignored)' if lifted else ''}"
        for label, dice, lifted, _ in modifiers
        if dice
    )


def harder(modifiers: Iterable[Modifier]) -> str:
    """What has changed a difficulty, to follow it."""
    lines = [f"{signed(each.difficulty)} {each.label}" for each in modifiers if each.difficulty]
    return f" ({', '.join(lines)})" if lines else ""
