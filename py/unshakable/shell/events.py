"""Everything that reaches the app from outside comes through here, and nothing escapes."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pydantic import ValidationError

from unshakable.core.character import Character
from unshakable.core.errors import Malformed, cause
from unshakable.core.kinds import (
    CALL,
    CAMPAIGN,
    ENCOUNTER,
    LIVE,
    OPEN_ENCOUNTERS,
    SECRET_CALLS,
    id_in,
)
from unshakable.core.refusal import Refused
from unshakable.core.words import stopped
from unshakable.shell.actions import act, action, ask, dismiss, show
from unshakable.shell.tab import Live, Offers, Question, Route, Tab, Toast
from unshakable.storage.draft import Draft
from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.storage.steps import Do, perform, run, step
from unshakable.table import replies


@contextmanager
def guarded(tab: Tab, thoroughly: bool = False, do: Do | None = None) -> Iterator[None]:
    """Starts from what storage holds now. If anything goes wrong, the tab is left as it was."""
    tab.session.refresh(thoroughly)
    route, drafts = tab.route, {key: dict(each) for key, each in tab.all_drafts.items() if each}
    try:
        yield
        return
    except Refused as refusal:
        tab.toast = Toast(refusal.reason, refusal.rule, stays=True, refused=do)
    except Malformed as error:
        tab.toast = Toast(str(error), stays=True)
    except ValidationError as error:
        tab.toast = Toast(f"That cannot be saved ({cause(error)}).", stays=True)
    except Exception as error:
        traceback.print_exc()
        tab.toast = Toast(mishap(error), stays=True)
    tab.route, tab.all_drafts, tab.announcement = route, drafts, tab.toast.text


def mishap(error: Exception) -> str:
    return f"Something went wrong ({type(error).__name__}). Your characters are safe."


def tap(tab: Tab, do: Do) -> None:
    seen, was = tab.character.id, tab.route
    tab.toast = tab.question = None
    tab.taps += 1
    tab.to_the_table = False
    tab.moment = None
    with guarded(tab, do=do):
        if tab.character.id != seen:
            raise Refused("That character was changed in another tab, so nothing was done.")
        _take(tab, do)
    if was.screen == "link" and tab.route.screen != "link":
        pasted = [each for each in was.subject.split(",") if each.startswith("u")]
        if any(each in do for each in pasted):
            tab.unread = [each for each in dict.fromkeys(tab.unread + pasted) if each not in do]
    _arrive(tab)


def too_early(tab: Tab) -> None:
    tab.say("Things have changed since that screen, so your tap did nothing.", stays=True)


def typed(tab: Tab, name: str, text: str) -> None:
    tab.drafts[name] = text
    tab.typed_in |= {name} - {"search"}


def navigate(tab: Tab, fragment: str) -> None:
    tab.toast = tab.question = None
    tab.moment = None
    with guarded(tab):
        tab.route = Route.of(fragment)
    _arrive(tab)


def look_around(tab: Tab) -> None:
    """After the start, and whenever another tab has written."""
    with guarded(tab, thoroughly=True):
        store = tab.session.store
        store.save({})
        tab.unreadable = tab.session.records.unreadable(thoroughly=False)
        tab.nearly_full = store.size() > 0.8 * tab.room
    _arrive(tab)


def chose_file(tab: Tab, content: bytes) -> None:
    from unshakable.shell.screens.imports import preview

    tab.toast = None
    with guarded(tab):
        preview(tab, content)


def handed(tab: Tab, outcome: str, text: str) -> None:
    """How sharing, copying or saving a file ended. Only `gone` means that it left the phone."""
    then, tab.after_sending = tab.after_sending, None
    with guarded(tab):
        if outcome == "unable":
            answers = [("I have copied it", then)] if then else []
            tab.question = Question("Copy this", "This browser cannot copy for you.", answers, text)
        elif outcome == "cancelled":
            # Browsers say the same when there is no app to share to.
            instead = ("Copy it" if text else "Download it", _otherwise(then))
            tab.say("Not shared.", offers=[instead])
        elif outcome == "doubtful" and then:
            answers = [("Yes, I have the file", then), ("No, nothing happened", show("menu"))]
            act(tab, ask("Did the file arrive?", "If not, copy the backup as text.", answers))
        elif outcome in ("gone", "copied"):
            if outcome == "copied" and not (tab.toast and tab.toast.stays):
                tab.say("Copied. Now paste it where you want it.")
            _take(tab, then or dismiss())


@action
def _otherwise(tab: Tab, then: Do | None) -> None:
    tab.after_sending = then
    tab.device.hand_over_otherwise()


def at_risk(tab: Tab) -> str:
    """What a reload would lose."""
    return "Your latest play is not saved, and would be lost." if tab.session.store.trouble else ""


def _take(tab: Tab, do: Do) -> None:
    armed = tab.armed
    if next_step := act(tab, do):
        draft = perform(tab.session, next_step, partial(follow_up, tab))
        if tab.armed is armed and (draft.label or draft.playing or draft.passed_over):
            tab.armed = None
        _present(tab, draft)
        tab.place = tab.route[:2]


def follow_up(tab: Tab, session: Session) -> None:
    """What any step may mean for the encounters, the calls and the live tables here. Each is
    imported only if there is one.
    """
    draft = session.draft
    for copy in (session.get(ENCOUNTER, each) for each in sorted(draft.received)):
        is_ours = copy.hosting and copy.is_running
        if is_ours and (do := tab.screens_of(copy.game).fight.by_itself(copy)):
            run(session, do)
    playing = session.character()
    if replied := [e for e in playing.rolls.values() if e.asked and e.asked.is_opposed]:
        from unshakable.table import opposed

        replies.follow(session)
        opposed.follow(session, playing, replied[-1])
    changed = [each for each in draft.records.values() if isinstance(each, Character)]
    found = session.anywhere(OPEN_ENCOUNTERS)
    for extra in (each for each in changed if each.role == "called"):
        found += session.anywhere(ENCOUNTER.mentioning(extra.id))
    if ids := sorted({*draft.settled, *(each.id for each in found)}):
        from unshakable.table import copies, takeover

        takeover.follow(session)
        copies.follow_up(
            session, ids, id_in(draft.shown_next.key) if draft.shown_next else tab.route.subject
        )
    replies.follow(session)
    if any(not e.entry.number and session.find(CAMPAIGN, e.character_id) for e in draft.lines):
        from unshakable.table import chronicle

        chronicle.note_names(session)
    if draft.lines and session.anywhere(SECRET_CALLS):
        from unshakable.table import secrets

        secrets.follow(session)
    if session.store.keys(LIVE.key()):
        from unshakable.table.live import marking, membership

        marking.follow(session)
        if draft.sends and tab.to_the_table:
            membership.show_roll(session, draft.sends)


def _arrive(tab: Tab) -> None:
    """Leaving a contest's screen marks its hit, and so does closing the page."""
    if tab.live.campaign not in ("", tab.session.campaign.id):
        tab.live = Live()
    if tab.campaign != tab.session.campaign.id:
        _leave_the_campaign(tab)
    place, tab.place = tab.place, tab.route[:2]
    if place != tab.place and any(
        not e.encounter.fight for e in tab.session.anywhere(OPEN_ENCOUNTERS)
    ):
        with guarded(tab):
            _take(tab, catch_up())


def _leave_the_campaign(tab: Tab) -> None:
    """Its fight or its call must not stay on the screen, or under the Table tab."""
    session, route = tab.session, tab.route
    shown = session.find(ENCOUNTER, route.subject) or session.find(CALL, route.subject)
    if tab.campaign and shown and session.campaign_of(shown).id != session.campaign.id:
        tab.route = Route("table", "", *route[2:])
    tab.campaign, tab.table_page = session.campaign.id, "table"


@step
def catch_up(session: Session) -> None:
    """It does nothing itself, so only what follows every step is done."""


def _present(tab: Tab, draft: Draft) -> None:
    if draft.label:
        tab.undid = None
    if draft.label or draft.passed_over:
        # Once she has acted, the bar's news is old.
        tab.live = tab.live._replace(news="")
    if draft.erased:
        look_around(tab)
    if isinstance(record := draft.shown_next, Character):
        tab.go("roll")
    elif record:
        tab.go_to(record.key)
    tab.to_top |= bool(record)
    if any(isinstance(each, Character) and not each.is_guest for each in draft.records.values()):
        tab.device.persist()
    own = [line.entry for line in draft.lines if line.character_id == tab.character.id]
    if draft.said and not draft.saved:
        tab.say("That is not saved: it lasts only while this page is open.", stays=True)
    elif draft.said:
        offers = [] if draft.stays or len(own) != 1 else _about_a_point(tab, own[0])
        tab.say(" ".join(draft.said), draft.stays, [*offers, *tab.screens.follow_up(own)])
    tab.announcement = " ".join(filter(None, (draft.announced, tab.announcement)))
    if draft.sends and tab.to_the_table:
        what = f"{stopped(draft.label)} " if draft.label else ""
        tab.say(tab.toast.text if tab.toast else f"{what}It goes to the live table.")
    elif draft.sends:
        from unshakable.shell.outbox import send

        send(tab, draft.sends)
    tab.mark(draft.moments)


def _about_a_point(tab: Tab, line: Entry) -> Offers:
    """One that has its step needs only telling, and the live table does that."""
    if not (line.moment and line.moment.is_earned):
        return []
    if not line.moment.deed:
        return [("Say what for", show("entry", f"{tab.character.id}.{line.tag}"))]
    from unshakable.table import gains

    is_told = tab.is_live(tab.character.game)
    return [] if is_told else [("Tell the group", gains.share(tab.character.id, line.tag, ""))]
