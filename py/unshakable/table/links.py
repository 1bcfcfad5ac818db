"""What a link holds, going out and coming in."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from unshakable.core.call import Gain
from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed, TooNew, cause
from unshakable.core.frozen import Frozen, as_data, narrow
from unshakable.core.game import Game, Games
from unshakable.core.record import InCampaign
from unshakable.core.seat import Seat
from unshakable.core.telling import LONG_MESSAGE, Sentence, Summary, Telling
from unshakable.formats import upgrades
from unshakable.formats.envelope import NEWER, Envelope, seal, unseal
from unshakable.formats.packing import TooMuch
from unshakable.formats.upgrades import LINK_KINDS, LinkKind
from unshakable.storage.draft import Outgoing, Sendable
from unshakable.storage.session import Session
from unshakable.table.messages import crowds_out_the_outcome, for_chat

T = TypeVar("T")

_FIGURE = re.compile(r"\d+(?:×\d+)?")


class Opened(NamedTuple):
    game: str
    thing: Sendable
    claimed: Summary

    @property
    def false_claim(self) -> str:
        """Whatever the link said of itself that its own dice do not bear out."""
        return _false_claim(self.claimed, self.thing.telling())


def fragment(games: Games, game: str, thing: Sendable, summary: Summary | None = None) -> str:
    """A kind's high four bits name its game, so that opening a link loads only that one."""
    played, model = games.load(game), narrow(Frozen, thing)
    codes = {_model(played, kind): code for code, kind in LINK_KINDS.items()}
    if not (code := codes.get(type(model))):
        raise Malformed("That belongs to the other game, so it has no link in this one.")
    body = upgrades.link_body(as_data(model))
    return seal(Envelope(games.codes[game] << 4 | code, summary or thing.telling().summary, body))


def message(games: Games, outgoing: Outgoing, address: str) -> str:
    game, thing, lines, narration = outgoing
    telling = thing.telling()
    lines = (Sentence(narration), *(lines or telling.lines))
    link = f"{address}#{fragment(games, game, thing)}"
    limit = telling.limit
    if isinstance(thing, Encounter) and crowds_out_the_outcome(lines, link, limit):
        if thing.fight:
            limit = LONG_MESSAGE
        else:
            # A summary is seen only while the page loads, so it gives way to the message's words.
            link = f"{address}#{fragment(games, game, thing, telling.summary._replace(verdict=''))}"
    return for_chat(lines, link, limit, narrated=bool(narration))


@lru_cache(maxsize=24)
def open_link(games: Games, text: str) -> Opened:
    envelope = unseal(text)
    game = next((name for name, code in games.codes.items() if code == envelope.kind >> 4), None)
    if game is None:
        raise TooNew(NEWER)
    try:
        kind, data = upgrades.link(envelope.version, envelope.kind, envelope.body)
        if kind == "encounter" and envelope.version < 3:
            with upgrades.unless_damaged():
                data = games.load(game).upgraded(data)
    except TooMuch:
        raise
    except Malformed:
        raise Malformed("This link was altered: what it holds cannot be read.") from None
    if kind is None:
        raise TooNew(NEWER)
    try:
        thing = _model(games.load(game), kind).of(data)
    except ValidationError as error:
        raise Malformed(f"This link holds something impossible ({cause(error)}).") from None
    if isinstance(thing, Seat) and not _is_a_roll(thing):
        raise Malformed("This link holds something impossible (a roll with no dice).")
    nobody = isinstance(thing, Character) and (thing.id in games.titles or thing.is_temporary)
    if isinstance(thing, InCampaign) and thing.home:
        raise Malformed("This link holds something impossible (a place on another phone).")
    if nobody or getattr(thing, "game", game) != game:
        raise Malformed("This link holds something impossible (no character of its game).")
    assert isinstance(thing, Sendable)
    return Opened(game, thing, envelope.summary)


@lru_cache(maxsize=128)
def size(text: str) -> int:
    """What opening it would unpack."""
    try:
        envelope = unseal(text)
    except Malformed:
        return 0
    return upgrades.link_size(envelope.version, envelope.body)


def holding(session: Session, link: str, kind: type[T]) -> tuple[str, T]:
    """The link's game, and what it holds."""
    opened = open_link(session.games, link)
    return opened.game, narrow(kind, opened.thing)


def game_of(games: Games, text: str) -> str | None:
    """None if it cannot be opened."""
    with suppress(Malformed):
        return open_link(games, text).game
    return None


def _is_a_roll(seat: Seat) -> bool:
    """Only the replies to one call come several at a time."""
    last = [each for each in seat.rolls[-1:] if each.throws or each.waiting_for]
    return bool(last) and all(each.asked and each.has_landed for each in seat.rolls[:-1])


def _model(game: Game, kind: LinkKind) -> type[Frozen]:
    match kind:
        case "roll":
            return game.seat
        case "encounter":
            return game.encounter
        case "call":
            return game.call
        case "character":
            return game.character
        case "award":
            return game.award
        case "gain":
            return Gain
        case "invitation":
            from unshakable.core.live import Invitation

            return Invitation


def _false_claim(claimed: Summary, truth: Telling) -> str:
    """Only facts are compared: the roller, the dice, and any set or number that is quoted."""
    if truth.facts is None:
        return ""
    verdict = re.sub(r"[^;,]*…$", "", claimed.verdict)
    for name in sorted(filter(None, truth.facts.names), key=len, reverse=True):
        verdict = re.sub(rf"(?<![\w×]){re.escape(name)}(?![\w×])", "", verdict)
    wrong = {
        claimed.who: bool(truth.summary.who or truth.summary.dice)
        and claimed.who != truth.summary.who,
        claimed.dice: bool(truth.summary.dice) and claimed.dice != truth.summary.dice,
        claimed.verdict: not truth.facts.figures.issuperset(_FIGURE.findall(verdict)),
    }
    return " · ".join(said for said, is_wrong in wrong.items() if is_wrong)[:200]
