"""What a link holds, going out and coming in."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import ValidationError

from unshakable.app.envelope import NEWER, Envelope, Summary, seal, unseal
from unshakable.app.games import Game, part
from unshakable.app.messages import Telling, for_chat
from unshakable.app.stamp import Stamp
from unshakable.core.errors import Malformed, TooNew, cause
from unshakable.core.frozen import Frozen

# A kind's high four bits name its game, so that opening a link loads only that one.
_GAMES: dict[int, Game] = {1: "reign", 2: "scarterra"}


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
    lines = _kind_of(game, thing)[1].tell(thing).lines
    return for_chat(lines, f"{address}#{fragment(game, thing)}")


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


def _kinds(game: Game) -> dict[int, Kind]:
    kinds: dict[int, Kind] = part("app", game, "links").KINDS
    return kinds


def _kind_of(game: Game, thing: Frozen) -> tuple[int, Kind]:
    return next((code, kind) for code, kind in _kinds(game).items() if type(thing) is kind.model)
