"""An evening in plain text, for the group's chat."""

from datetime import date
from itertools import dropwhile, takewhile

from unshakable.core.refusal import Refused
from unshakable.core.words import count
from unshakable.storage.reading_back import lines
from unshakable.storage.session import Session
from unshakable.table.messages import harmless

_SECTIONS = {"gain": "Earned", "spend": "Spent", "fight": "Fights", "counter": "Counted"}


def recap(session: Session, evening: date, who: str = "") -> str:
    since = dropwhile(lambda line: line.evening > evening, lines(session, who))
    found = [
        e for e in takewhile(lambda line: line.evening == evening, since) if not e.entry.undone
    ]
    if not found:
        raise Refused("All of that evening was undone.")
    told = [f"{evening:%A} {evening.day} {evening:%B %Y}"]
    for topic, title in _SECTIONS.items():
        section = [line for line in reversed(found) if line.entry.topic == topic]
        said = [
            f"• {f'{e.who}: ' * (bool(e.who) and topic != 'fight')}{e.entry.text}" for e in section
        ]
        # A fight is in the journal of everyone who was in it.
        told += ["", title, *(dict.fromkeys(said) if topic == "fight" else said)] * bool(said)
    played = {line.character_id for line in found}
    standing = [
        f"• {each.name}: {f'{each.tally}. ' * each.has_will}{each.condition}"
        for each in session.players()
        if each.id in played
    ]
    told += ["", "How everyone stands now", *standing] * bool(standing)
    told += ["", f"{count(sum(line.entry.topic == 'roll' for line in found), 'roll')} in all."]
    return "\n".join(map(harmless, told))
