"""The chat message that carries a link."""

from typing import NamedTuple

from unshakable.app.envelope import Summary
from unshakable.app.games import TITLES
from unshakable.app.record import AnyRecord
from unshakable.app.stamp import Stamp
from unshakable.core.d10 import digits
from unshakable.core.words import clip

MESSAGE_LIMIT = 2000
# Look-alikes for what would ping a channel, start formatting or make a link of its own.
_HARMLESS = str.maketrans("@#`*_~|<>[]\\", "＠＃ˋ∗＿∼¦‹›［］＼") | dict.fromkeys(
    [*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x85, 0x2028, 0x2029]
)


class Telling(NamedTuple):
    """A thing in words: the summary inside its link, and the lines of its message."""

    summary: Summary
    lines: tuple[str, ...]


def for_chat(lines: tuple[str, ...], link: str) -> str:
    """The link comes last, on its own line. The words give way if the whole would be too long."""
    words = "\n".join(filter(None, lines)).translate(_HARMLESS).replace("://", ":∕∕").lstrip("/")
    room = max(MESSAGE_LIMIT - 2 - len(link), 200)
    while length(words) > room:
        words = clip(words, len(words) - max((length(words) - room) // 2, 1))
    return f"{words}\n{link}"


def length(text: str) -> int:
    """As chat apps count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def tell_roll(roll: Stamp, verdict: str, *details: str) -> Telling:
    """A roll or a declaration of either game. `details` are its pool, dice and spends."""
    who = roll.who or "Someone"
    if roll.waiting_for:
        verdict = f"Waiting for {roll.waiting_for} to throw"
        headline = f"{who} declares {'a reroll of ' * len(roll.throws)}{roll.what}"
        last = f"Witness: {roll.waiting_for}, please open this and throw the dice."
    else:
        headline = f"{who} rolled {roll.what}: {verdict}"
        last = f"Dice: {roll.origin()}."
    voided = " A roll before it was voided." if roll.after_void else ""
    summary = Summary(roll.who, roll.what, " ".join(map(digits, roll.throws)), verdict)
    return Telling(
        summary, (headline, *details, last, f"Roll {roll.number}, id {roll.id}.{voided}")
    )


def tell_character(record: AnyRecord) -> Telling:
    what = f"a {TITLES[record.game]} character"
    return Telling(
        Summary(record.name, what, "", "Ready to add"),
        (f"{record.name}, {what}, without the journal. Open it to add or restore them.",),
    )
