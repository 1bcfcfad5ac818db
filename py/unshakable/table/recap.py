"""An evening in plain text, for the group's chat."""

from datetime import date
from itertools import dropwhile, takewhile

from unshakable.core.refusal import Refused
from unshakable.core.words import count, sentence, tallied
from unshakable.storage.journal import day
from unshakable.storage.log import Line, lines
from unshakable.storage.session import Session
from unshakable.table import party
from unshakable.table.messages import harmless

_BY_LINK = ", as last heard"
_SECTIONS = {
    "gain": "Earned",
    "spend": "Spent",
    "refund": "Refunded",
    "fall": "Felled",
    "fight": "Fights",
    "counter": "Counted",
}


def recap(session: Session, evening: date, who: str = "") -> str:
    since = dropwhile(lambda line: line.evening > evening, lines(session, who))
    # Of an opponent, the players know only what was done in an encounter.
    found = [
        line
        for line in takewhile(lambda line: line.evening == evening, since)
        if not (line.entry.undone or line.entry.is_secret)
        if line.entry.opens or not line.is_an_opponents
    ]
    found = _once_each(session, found)
    if not found:
        raise Refused("That evening has nothing for the players to read.")
    text = [day(evening)]
    for topic, title in _SECTIONS.items():
        said = [_bullet(line) for line in reversed(found) if line.entry.topic == topic]
        if topic == "fall":
            said = tallied(said)
        if said:
            text += ["", title, *said]
    played = {line.character_id for line in found}
    standing = [
        f"• {each.name}: {f'{each.tally}. ' if each.has_will else ''}{sentence(each.condition)}"
        for each in session.players()
        if each.id in played
    ]
    for member in () if who else session.campaign.playing:
        card = party.card_of(session, member.id)
        if facts := ". ".join(filter(None, (card.tally, sentence(card.condition)))):
            standing.append(f"• {card.name}: {facts}" + ("" if member.is_live else _BY_LINK))
    if standing:
        text += ["", "How everyone stands now", *standing]
    # A reroll has its own line, under the same tag.
    rolls = {line.entry.tag for line in found if line.entry.topic == "roll"}
    text += ["", f"{count(len(rolls), 'roll')} in all."]
    return "\n".join(map(harmless, text))


def _once_each(session: Session, found: list[Line]) -> list[Line]:
    """A copy of a character has the lines that were hers until it was made."""
    originals = {(line.character_id, line.entry) for line in found}
    owners = {who: session.anyone(who) for who in {line.character_id for line in found}}
    return [
        line
        for line in found
        if not ((who := owners[line.character_id]) and (who.original, line.entry) in originals)
    ]


def _bullet(line: Line) -> str:
    """An award may be worth more than its taker had room for, so a gain gives its real size."""
    entry = line.entry
    who = f"{line.who}: " if line.who else ""
    return f"• {who}{entry.text}" + (
        f" (+{entry.points})" if entry.topic == "gain" and entry.points > 0 else ""
    )
