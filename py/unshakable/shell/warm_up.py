"""Playing for nobody, so that the first real taps find their code loaded and compiled."""

from collections.abc import Iterator

from unshakable.shell import events, frame
from unshakable.shell.tab import Tab
from unshakable.storage.records import to_text
from unshakable.storage.session import Session
from unshakable.storage.store import PREFIX, InMemory
from unshakable.table import rolls, throws

ROLLS = 3


def warm_up(tab: Tab) -> Iterator[str]:
    """On a copy of the character, in storage of its own. Yields the page after each short piece."""
    character = tab.character
    records = (character, tab.session.campaign, tab.session.phone.but(current=character.id))
    storage = InMemory({PREFIX + each.key: to_text(each) for each in records})
    roller = Tab(Session(storage, tab.session.games), tab.screens_of, tab.device)
    for _ in range(ROLLS):
        events.tap(roller, throws.roll())
        yield frame.page(roller)
    if (roll := roller.character.rolls.get(roller.character.showing or "")) is None:
        return
    seat = rolls.in_a_seat(roller.session, roller.character, roll)
    yield frame.page(roller)

    from unshakable.table import links

    link = links.fragment(tab.session.games, character.game, seat)
    yield frame.page(roller)
    reader = Tab(Session(InMemory(), tab.session.games), tab.screens_of, tab.device, link)
    yield frame.page(reader)
