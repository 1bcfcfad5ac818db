"""What a link holds, and the chat message that carries it."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import ValidationError

from unshakable.app.envelope import NEWER, Envelope, Summary, seal, unseal
from unshakable.app.errors import Malformed, TooNew, cause
from unshakable.app.games import TITLES, Game, part
from unshakable.app.record import AnyRecord
from unshakable.app.stamp import Stamp
from unshakable.app.words import clip
from unshakable.rules.d10 import digits
from unshakable.rules.frozen import Frozen

MESSAGE_LIMIT = 2000
PASTE_LIMIT = 100_000
# A kind's high four bits name its game, so that opening a link loads only that one.
_GAMES: dict[int, Game] = {1: "reign", 2: "scarterra"}
# Look-alikes for what would ping a channel, start formatting or make a link of its own.
_HARMLESS = str.maketrans("@#`*_~|<>[]\\", "＠＃ˋ∗＿∼¦‹›［］＼") | dict.fromkeys(
    [*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x85, 0x2028, 0x2029]
)


class Telling(NamedTuple):
    """A thing in words: the summary inside its link, and the lines of its message."""

    summary: Summary
    lines: tuple[str, ...]


class Kind(NamedTuple):
    model: type[Frozen]
    tell: Callable[[Any], Telling]


class Opened(NamedTuple):
    """`claimed` is what the link said of itself, and `summary` what the rules say of it."""

    game: Game
    thing: Frozen
    claimed: Summary
    summary: Summary


def fragment(game: Game, thing: Frozen) -> str:
    code, kind = _kind_of(game, thing)
    body = thing.model_dump_json(exclude_defaults=True).encode()
    return seal(Envelope(code, kind.tell(thing).summary, body))


def message(game: Game, thing: Frozen, address: str) -> str:
    """The link comes last, on its own line. The words give way if the whole would be too long."""
    link = f"{address}#{fragment(game, thing)}"
    lines = _kind_of(game, thing)[1].tell(thing).lines
    words = "\n".join(filter(None, lines)).translate(_HARMLESS).replace("://", ":∕∕").lstrip("/")
    room = max(MESSAGE_LIMIT - 2 - len(link), 200)
    while length(words) > room:
        words = clip(words, len(words) - max((length(words) - room) // 2, 1))
    return f"{words}\n{link}"


def length(text: str) -> int:
    """As chat apps count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def open_link(text: str) -> Opened:
    envelope = unseal(text)
    game = _GAMES.get(envelope.kind >> 4)
    if game is None or (kind := _kinds(game).get(envelope.kind)) is None:
        raise TooNew(NEWER)
    try:
        thing = kind.model.model_validate(json.loads(envelope.body))
    except ValidationError as error:
        raise Malformed(f"This link holds something impossible ({cause(error)}).") from None
    except (ValueError, RecursionError):
        raise Malformed("This link was altered: what it holds cannot be read.") from None
    if isinstance(thing, Stamp) and not (thing.throws or thing.waiting_for):
        raise Malformed("This link holds something impossible (a roll with no dice).")
    if getattr(thing, "game", game) != game or getattr(thing, "is_guest", False):
        raise Malformed("This link holds something impossible (no character).")
    return Opened(game, thing, envelope.summary, kind.tell(thing).summary)


def find_link(pasted: str) -> str:
    """The fragment of the last whole link in a pasted message."""
    if len(pasted) > PASTE_LIMIT:
        raise Malformed(f"That is too long for a message. The most is {PASTE_LIMIT:,} characters.")
    starts = [match.end() for match in re.finditer(r"(?:^\s*|#|%23)(?=u[0-9A-Za-z])", pasted)]
    failure = Malformed("There is no Unshakable link in that. Copy the whole message.")
    for start in starts[-5:][::-1]:
        # Mail wraps long lines, so a link may go on after a line break.
        lines = re.split(r"[ \t]*\r?\n[> \t]*", pasted[start:], maxsplit=300)
        pieces = [run[0] for line in lines if (run := re.match(r"[0-9A-Za-z-]*", line))]
        whole = next((n for n, piece in enumerate(pieces) if piece != lines[n]), len(pieces))
        for end in dict.fromkeys((1, whole + 1, max(whole, 1), max(whole - 1, 1))):
            try:
                unseal(found := "".join(pieces[:end]))
            except Malformed as error:
                if end == 1 and (start or len(found) > 30):
                    failure = error
            else:
                return found
    raise failure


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
    voided = " The roll before it was voided." if roll.after_void else ""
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


def _kinds(game: Game) -> dict[int, Kind]:
    kinds: dict[int, Kind] = part("app", game, "links").KINDS
    return kinds


def _kind_of(game: Game, thing: Frozen) -> tuple[int, Kind]:
    return next((code, kind) for code, kind in _kinds(game).items() if type(thing) is kind.model)
