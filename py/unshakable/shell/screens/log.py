"""The Log: one character's journal or everyone's, by evening."""

from datetime import date
from functools import lru_cache, partial
from itertools import groupby, islice

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.kinds import AWARD
from unshakable.core.refusal import Refused
from unshakable.shell.actions import action, ask, enter, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.awaited import waiting
from unshakable.shell.widgets.journal import journal_line
from unshakable.shell.widgets.parts import button, choice, empty, hint, named, row
from unshakable.storage.journal import day
from unshakable.storage.log import Line, lines
from unshakable.storage.steps import Do
from unshakable.table import settings

_AT_FIRST = 30
_FILTERS: dict[str, tuple[str, ...]] = {
    "All": (),
    "Will": ("spend", "gain", "refund"),
    "Wounds": ("wound", "blow", "fall", "fight"),
    "Rolls": ("roll",),
}


def screen(tab: Tab) -> Node:
    character, topic = tab.character, tab.entered("filter", "All")
    everyone = bool(tab.entered("everyone", "on" if character.is_guest else ""))
    wanted, text = forms.entered_number(tab, "entries", _AT_FIRST), tab.entered("search").strip()
    who = "" if everyone else character.id
    found = list(islice(lines(tab.session, who, text, _FILTERS[topic]), wanted + 1))
    evenings = [
        _evening(evening, who, [_line(each, everyone) for each in group])
        for evening, group in groupby(found[:wanted], lambda line: line.evening)
    ]
    # Only where the list ends, since it takes reading every page.
    at_the_end = len(found) <= wanted and who and not text
    damaged = bool(at_the_end and tab.session.journal(who).damaged())
    whose = [
        (tab.title, enter("everyone", ""), not everyone),
        ("Everyone", enter("everyone", "on"), everyone),
    ]
    nothing: Node = empty(
        "Nothing yet", "Every roll, spend and gain will be written here, with its reason."
    )
    if text or _FILTERS[topic]:
        nothing = hint("Nothing matches.")
    return h.div(".stack.narrow")[
        not text and waiting(tab),
        h.div(".stack.tight")[
            row(choice("Whose", whose), button("Add a note", show("note"), "snug")),
            choice("Show", ((name, enter("filter", name), name == topic) for name in _FILTERS)),
            h.input(
                id="field-search",
                name="search",
                type="search",
                value=tab.entered("search"),
                placeholder="Search",
                aria_label="Search",
                autocomplete="off",
                data_live=forms.REDRAW,
            ),
        ],
        evenings or nothing,
        len(found) > wanted and button("Earlier entries", enter("entries", str(wanted + 100))),
        damaged and button("Part of this journal cannot be opened", show("unreadable"), "danger"),
    ]


def entry(tab: Tab) -> Dialog:
    """A point that was earned: its deed can be told, and it can be shared."""
    from unshakable.table import gains

    who, _, tag = tab.route.detail.partition(".")
    gain = gains.find(tab.session, who, tag)
    save = forms.taking(partial(gains.tell_deed, who, tag), "deed")
    field = forms.text(tab, "The deed", "deed", example="Gave her horse to the refugees")
    offers = tab.screens.follow_up([gain]) if who == tab.character.id else ()
    body = [h.p[named(gain.text)], forms.form(save, field, submit="Write it down")]
    share = button("Share", forms.taking(partial(gains.share, who, tag), "deed"))
    return Dialog("A point earned", body, [[button(*each) for each in offers], share])


def note(tab: Tab) -> Dialog:
    add = finish(forms.taking(partial(settings.add_note, tab.character.id), "note"))
    return Dialog(
        "A note in the Log", forms.form(add, forms.text(tab, "Note", "note"), submit="Add it")
    )


@action
def share_recap(tab: Tab, evening: str, who: str) -> None:
    from unshakable.table.recap import recap

    tab.after_sending = None
    tab.device.share(recap(tab.session, date.fromisoformat(evening), who))


@action
def reopen(tab: Tab, key: str, roll_id: str) -> Do | None:
    from unshakable.table import rolls, sent

    if not (tab.session.at(key) if key else rolls.find(tab.session, roll_id)):
        raise Refused("Only recent ones can be opened again.")
    if not key:
        return rolls.reopen(roll_id)
    if AWARD.has(key):
        return ask(
            "Send it again?",
            "Anyone who has taken it will not get it twice.",
            [("Share again", sent.send_again(key))],
        )
    tab.go_to(key)
    return None


def _evening(evening: date, who: str, entries: list[Markup]) -> Node:
    title = day(evening)
    share = share_recap(evening.isoformat(), who)
    recap = button("Share a recap", share, "snug", name=f"Share a recap of {title}")
    return h.section(".card")[
        h.div(".heading")[h.h2[title], recap], h.ol(".journal")[Markup("").join(entries)]
    ]


@lru_cache(maxsize=200)
def _line(line: Line, with_name: bool) -> Markup:
    entry, do = line.entry, None
    if entry.topic == "gain" and not entry.opens and line.who:
        do = show("entry", f"{line.character_id}.{entry.tag}")
    elif entry.opens or (entry.topic == "roll" and entry.number):
        do = reopen(entry.opens, entry.tag)
    return journal_line(line if with_name else line._replace(who=""), None if entry.undone else do)
