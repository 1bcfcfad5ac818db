"""Rolling for nobody, so that the first real rolls find their code loaded and compiled."""

from unshakable.shell import events, frame
from unshakable.shell.tab import Tab
from unshakable.storage.records import to_text
from unshakable.storage.session import Session
from unshakable.storage.store import PREFIX, InMemory
from unshakable.table.rolling import roll


def rehearse(tab: Tab) -> str:
    """On a copy of the character, in storage of its own. Returns the page that it would show."""
    character = tab.character
    records = (character, tab.session.phone.but(current=character.id))
    storage = InMemory({PREFIX + each.key: to_text(each) for each in records})
    rehearsal = Tab(Session(storage, tab.session.games), tab.screens_of, tab.device)
    events.tap(rehearsal, roll())
    return frame.page(rehearsal)
