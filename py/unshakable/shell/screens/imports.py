"""Taking things in: the paste box, a backup file, a character's link."""

import re
from datetime import datetime

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.kinds import LIVE
from unshakable.core.refusal import Refused
from unshakable.core.words import clip, count, listed
from unshakable.formats import backup_file
from unshakable.readers.links import find_links
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, hint, named
from unshakable.storage import backup, restore
from unshakable.storage.backup import Backup, Incoming
from unshakable.storage.steps import Do
from unshakable.table import copies, inbox, party
from unshakable.table.concerns import is_news

_MOST_SHOWN = 8
_CHOICES = {"mine": "Keep only the one here", "theirs": "Replace the one here", "both": "Keep both"}


def paste(tab: Tab) -> Dialog:
    box = forms.long_text(tab, "Links, whole messages, or copied characters", "pasted")
    return Dialog("Paste a link", forms.form(open_pasted(), box, submit="Open"))


def file_button() -> Node:
    chooser = h.input(".unseen", type="file", data_limit=backup_file.FILE_LIMIT)
    return h.label(".button.item")[h.span["Restore from a backup"], chooser]


def preview(tab: Tab, content: bytes) -> None:
    tab.incoming = backup.read(tab.session.games, content)
    tab.done()
    tab.open("import")


def restoration(tab: Tab) -> Dialog:
    if tab.incoming is None:
        raise Refused("No backup is open.")
    bring = button("Bring them in", finish(bring_in("")), "primary")
    return Dialog("Restore", _contents(tab, tab.incoming), bring)


def from_link(tab: Tab, link: str, character: Character) -> Node:
    contents = _contents(tab, Backup((Incoming(character, None),)))
    add = button("Add to this phone", bring_in(link), "" if tab.is_the_gm else "primary")
    watch = (
        not tab.is_a_player
        and (tab.is_the_gm or not tab.session.anyone(character.id))
        and button(
            "Show in my party",
            _show_in_my_party(link),
            "primary" if tab.is_the_gm else "",
            note="For the GM",
        )
    )
    return card("A character", contents, add, watch)


@action
def _show_in_my_party(tab: Tab, link: str) -> Do:
    tab.go("table")
    return party.add(link)


@action
def open_pasted(tab: Tab) -> Do | None:
    """Replies that the host asked for are taken in at once."""
    pasted = tab.entered("pasted")
    if backup_file.is_in(pasted):
        preview(tab, pasted.encode(errors="replace"))
        return None
    found, replies = find_links(pasted), tab.route.detail == "replies"
    tab.done()
    if replies and all(is_news(tab.session, link) for link in found):
        return inbox.take_replies(found)
    tab.go("link", ",".join(found))
    return None


@action
def bring_in(tab: Tab, link: str) -> Do:
    choices = dict(tab.drafts)
    tab.drafts.clear()
    if link:
        return inbox.add_character(link, choices)
    if tab.incoming is None:
        raise Refused("No backup is open.")
    return restore.restore(tab.incoming.text, choices)


def _contents(tab: Tab, incoming: Backup) -> Node:
    fights = [e for e in incoming.table if isinstance(e, Copy) and not tab.session.at(e.key)]
    running = any(each.is_running for each in fights)
    text = "The fight in progress comes too."
    if any(each.is_running and copies.running(tab.session, each.game) for each in fights):
        text += " The one on this phone is kept, and returns when that one ends."
    return [
        [_arrival(tab, each) for each in incoming.arrivals],
        running and hint(text),
        any(LIVE.has(e.key) for e in incoming.table) and hint("Its live table comes too."),
        [h.p(".warning")[f"{reason} It stays in the file."] for reason in incoming.left_out],
    ]


def _arrival(tab: Tab, arrival: Incoming) -> Node:
    character, journal = arrival
    here, differences, mine, theirs, proposal = restore.compare(tab.session, arrival)
    news = len(tab.session.journal(character.id).news_in(journal or ()))
    if character.is_guest and not news:
        return None
    entries = count(news, "journal entry", "journal entries") + (" to add" if here else "")
    facts = [
        tab.session.games.titles[character.game],
        "A link carries no journal" if journal is None else entries,
    ]
    if not here:
        facts.append(
            "Will be added" + (", among the deleted" if character.status == "deleted" else "")
        )
    elif here.status != "playing" and character.status != "deleted":
        gone = "Deleted here" if here.status == "deleted" else "Locked here, as moved"
        facts.append(f"{gone}, and will be brought back")
    elif not character.is_guest:
        facts.append("Already here, " + ("but different" if differences else "and the same"))
    return h.div(".entry")[
        h.b["The table's Log" if character.is_guest else named(character.title)],
        hint(" · ".join(facts)),
        here
        and bool(differences)
        and [
            h.p[f"They differ in {listed(differences)}."],
            _version("Here", here, mine, mine > theirs, _only_in(tab, here, character)),
            _version("Arriving", character, theirs, theirs > mine, _only_in(tab, character, here)),
            forms.one_of(
                tab, f"What to do with {character.name}", character.id, _CHOICES, proposal
            ),
        ],
    ]


def _only_in(tab: Tab, one: Character, other: Character) -> list[str]:
    """What one sheet says, as text, that the other does not."""
    mine, theirs = (
        re.split(r"\n|, ", tab.screens_of(each.game).sheets.write(each)) for each in (one, other)
    )
    found = [clip(part, 60) for part in mine if part.strip() and part not in theirs]
    return found[:_MOST_SHOWN] + (["…"] if len(found) > _MOST_SHOWN else [])


def _version(label: str, character: Character, at: int, newer: bool, own: list[str]) -> Node:
    then = datetime.fromtimestamp(at)
    when = f"changed {then.day} {then:%b %Y, %H:%M}" if at else "no date"
    state = [character.tally if character.has_will else "", character.condition]
    state += ["deleted" if character.status == "deleted" else "", *own]
    return hint(
        h.b[label, ", the newer" if newer else ""], f": {when}. {' · '.join(filter(None, state))}"
    )
