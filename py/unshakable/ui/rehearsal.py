"""Rolling for nobody, so that the first real rolls find their code loaded and compiled."""

from contextlib import suppress

from unshakable.app.session import Session
from unshakable.app.store import InMemory
from unshakable.core.refusal import Refused
from unshakable.ui import frame
from unshakable.ui.roll import throw
from unshakable.ui.tab import Tab


def rehearse(tab: Tab) -> str:
    """On a copy of the character, in storage of its own. Returns the page that it would show."""
    record = tab.session.record
    rehearsal = Tab(Session(InMemory()), tab.device)
    rehearsal.session.keep(record)
    rehearsal.session.switch(record.id)
    with suppress(Refused):
        throw(rehearsal)
    return frame.page(rehearsal)[0]
