"""The live table's two events. Neither navigates, closes a dialog or disarms a spend."""

import json
import traceback
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from unshakable.core.copy import Copy
from unshakable.core.errors import Malformed, TooNew
from unshakable.core.live import LiveTable
from unshakable.core.refusal import Refused
from unshakable.shell import events
from unshakable.shell.tab import Live, Tab
from unshakable.storage.session import Session
from unshakable.storage.steps import transact
from unshakable.table import copies, inbox
from unshakable.table.live import hearing, speaking
from unshakable.table.live.membership import table_of
from unshakable.table.live.prompts import prompts
from unshakable.table.party import at_the_live_table

_UPDATE = "Someone at the table has a newer version of Unshakable. Update the app."


def speak(tab: Tab, revision: int) -> str:
    """As JSON: the table, with this phone's bulletin unless the carrier has that `revision`."""
    session = tab.session
    session.refresh()
    if not session.live:
        tab.live = Live()
        return "null"
    _quietly(tab, hearing.heed)
    transact(session, speaking.speak_up)
    table = table_of(session)
    text = speaking.bulletin(session, table) if table.revision != revision else ""
    return json.dumps(
        {"secret": table.secret, "voice": table.voice, "revision": table.revision, "text": text}
    )


def heard(tab: Tab, state: str, news: str) -> bool:
    """`news` is a JSON list of each voice, revision and bulletin. Says whether to redraw."""
    session, was = tab.session, tab.live
    session.refresh()
    if not session.live:
        return False
    is_on_the_fight = tab.route[:2] == ("fight", "")
    in_view = copies.running(session, tab.character.game) if is_on_the_fight else None
    changed = [
        _quietly(
            tab, partial(hearing.hear, voice=voice, revision=revision, text=text, room=tab.room)
        )
        for voice, revision, text in json.loads(news)
    ]
    if in_view and copies.current(session, in_view.id).encounter.ended:
        # It stays on the screen, which would otherwise say that there is no fight.
        tab.route = tab.route._replace(subject=in_view.id)
    table = table_of(session)
    tab.live = tab.live._replace(
        game=table.game,
        who=table.who,
        state=state,
        prompts=prompts(session, table),
        carried=_carried(session, table),
    )
    if tab.live.news != was.news:
        tab.announcement = tab.live.news
    return any(changed) or tab.live != was


def _quietly(tab: Tab, take_in: Callable[[Session], None]) -> bool:
    """One transaction. Says whether anything changed."""

    def follow_up(session: Session) -> None:
        if session.draft.records:
            events.follow_up(tab, session)
            speaking.absorb(session)

    try:
        draft = transact(tab.session, take_in, follow_up)
    except TooNew:
        tab.live = tab.live._replace(trouble=_UPDATE)
    except Refused as refusal:
        tab.live = tab.live._replace(trouble=refusal.reason)
    except (Malformed, ValidationError):
        pass
    except Exception:
        traceback.print_exc()
    else:
        if not draft.records:
            return False
        lines = [each.entry.text for each in draft.lines if not each.entry.undone]
        news = " ".join(draft.said) or (lines[-1] if lines else draft.announced)
        news = "" if news == inbox.NOTHING_NEW else news
        trouble = tab.live.trouble if tab.live.trouble == _UPDATE else ""
        tab.live = tab.live._replace(news=news or tab.live.news, trouble=trouble)
        return True
    return False


def _carried(session: Session, table: LiveTable) -> list[str]:
    """A GM with a player who is only in the chat still has to share."""
    found = []
    for copy in (session.at(key) for key in table.keys):
        if isinstance(copy, Copy):
            others = (e for e in copy.encounter.present if e.id not in copy.mine)
            in_the_chat = {each.name for each in others} - at_the_live_table(session)
            if not (copy.hosting and copy.encounter.fight and in_the_chat):
                found.append(copy.id)
    return found
