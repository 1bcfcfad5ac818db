"""The live table's events. None navigates, closes a dialog or disarms a spend."""

import json
import traceback
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from unshakable.core.errors import Malformed, TooNew
from unshakable.core.kinds import TABLES_WITH_A_NOTICE
from unshakable.core.live import SECRET_LENGTH
from unshakable.core.refusal import Refused
from unshakable.shell import events
from unshakable.shell.tab import Live, Tab
from unshakable.storage.session import Session
from unshakable.storage.steps import transact
from unshakable.table import copies, inbox
from unshakable.table.live import hearing, notices, speaking
from unshakable.table.live.membership import table_of
from unshakable.table.live.prompts import prompts

_UPDATE = "Someone at the table has a newer version of Unshakable. Update the app."
_MOST_HELD = 32


def speak(tab: Tab, revision: int) -> str:
    """As JSON: the table, with this phone's bulletin unless the carrier has that `revision`."""
    session = tab.session
    session.refresh()
    if not (table := session.live):
        tab.live = Live()
        return "null"
    if not table.private:
        transact(session, _make_a_key)
    _quietly(tab, hearing.take_pending)
    transact(session, speaking.speak_up)
    table = table_of(session)
    text = speaking.bulletin(session, table, tab.device.seals) if table.revision != revision else ""
    return json.dumps(
        {"secret": table.secret, "voice": table.voice, "revision": table.revision, "text": text}
    )


def last_words(tab: Tab, known: str) -> str:
    """The same for each table that is owed one, in any campaign. The carrier has those `known`,
    which are each a secret and a revision.
    """
    session, have = tab.session, json.loads(known)
    found = [
        {
            "secret": each.secret,
            "voice": table.voice,
            "revision": each.revision,
            "text": ""
            if [each.secret, each.revision] in have
            else notices.written(session, table, each, tab.device.seals),
        }
        for table in session.anywhere(TABLES_WITH_A_NOTICE)
        for each in table.notices
    ]
    return json.dumps(found)


def delivered(tab: Tab, secret: str, revision: int) -> None:
    tab.session.refresh()
    transact(tab.session, partial(notices.delivered, secret=secret, revision=revision))


def heard(tab: Tab, state: str, news: str, relays: str = "[]") -> bool:
    """`news` is a JSON list of each voice, revision, bulletin and age. Says whether to redraw."""
    session, was, shown = tab.session, tab.live, tab.moment
    session.refresh()
    if not (table := session.live):
        return False
    if tab.live.campaign != session.campaign.id:
        tab.live = Live(session.campaign.id)
    is_on_the_fight = tab.route[:2] == ("fight", "")
    in_view = copies.running(session, tab.character.game) if is_on_the_fight else None
    changed = _take_in(tab, table.secret, json.loads(news))
    if not session.live:
        return True
    if state == "live" and session.live.secret == table.secret:
        changed |= _quietly(tab, hearing.catch_up)
    if in_view and copies.current(session, in_view.id).encounter.ended:
        # It stays on the screen, which would otherwise say that there is no fight.
        tab.route = tab.route._replace(subject=in_view.id)
    table = table_of(session)
    tab.live = tab.live._replace(
        state=state, relays=json.loads(relays), prompts=prompts(session, table)
    )
    if tab.live.news != was.news and tab.moment is shown:
        tab.announcement = tab.live.news
    return changed or tab.live != was


def _take_in(tab: Tab, secret: str | None, rows: list[tuple[str, int, str, int]]) -> bool:
    """What there is no room for is held, and tried again with whatever comes next."""
    session, changed, now = tab.session, False, int(tab.session.now())
    heard = [(voice, revision, text, now - age) for voice, revision, text, age in rows]
    held, tab.live = tab.live.held, tab.live._replace(held=())
    for voice, revision, text, sent in (*held, *heard):
        # The rest were said at a table that has moved.
        if not (session.live and session.live.secret == secret):
            tab.live = tab.live._replace(held=())
            break
        hear = partial(hearing.hear, voice=voice, revision=revision, text=text, age=now - sent)
        before = session.store.size()
        if _quietly(tab, partial(hear, seals=tab.device.seals, room=tab.room)):
            changed = True
            tab.live = tab.live._replace(added=tab.live.added + session.store.size() - before)
        elif tab.live.trouble not in ("", _UPDATE):
            others = [each for each in tab.live.held if each[0] != voice][-_MOST_HELD:]
            tab.live = tab.live._replace(held=(*others, (voice, revision, text, sent)))
    return changed


def _make_a_key(session: Session) -> None:
    session.put(table_of(session).but(private=session.new_id(SECRET_LENGTH)))


def _quietly(tab: Tab, take_in: Callable[[Session], None]) -> bool:
    """One transaction. Says whether anything changed."""

    def follow_up(session: Session) -> None:
        if session.draft.records and session.live:
            events.follow_up(tab, session)
            speaking.absorb(session)
            # What news adds is known only once it is saved, so it is counted with the next.
            table = table_of(session)
            session.put(table.but(added=max(table.added + tab.live.added, 0)))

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
        if not news and not any(e.undone and e.text in tab.live.news for e in draft.moments):
            news = tab.live.news
        trouble = tab.live.trouble if tab.live.trouble == _UPDATE or tab.live.held else ""
        tab.live = tab.live._replace(news=news, trouble=trouble, added=0)
        tab.mark(draft.moments)
        if any(each.entry.topic == "refund" for each in draft.lines):
            tab.moment = None
        return True
    return False
