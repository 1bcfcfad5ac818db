"""Who is playing: switching character or campaign, and bringing back the deleted."""

from functools import partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.kinds import CAMPAIGN
from unshakable.shell.actions import ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, choice, hint, icon_button, named, row
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import campaigns, party
from unshakable.table.characters import bring_back, erase, switch


def characters(tab: Tab) -> Dialog:
    """Campaigns are shown only once there are two to tell apart."""
    session, titles = tab.session, tab.session.games.titles
    groups = campaigns.in_use(session)
    is_grouped = len({each.game for each in groups}) < len(groups) or any(
        e.name for e in groups[1:]
    )
    seats = {each.game: each for each in reversed(groups) if each.role == "gm"}
    if is_grouped:
        here: list[Node] = [_campaign(tab, each) for each in groups]
    else:
        here = [_character(tab, each) for each in session.characters() if _is_a_player(each)]

    def option(words: str, game: str, as_the_gm: bool) -> tuple[str, Do, bool]:
        is_so = tab.character.is_guest and (tab.character.game, tab.is_the_gm) == (game, as_the_gm)
        if as_the_gm and game in seats:
            return (
                f"GM of {campaigns.title(session, seats[game])}",
                finish(switch(seats[game].id)),
                is_so,
            )
        return words, finish(campaigns.play_without_a_character(game, as_the_gm)), is_so

    gms = [
        option(f"GM of {e}", game, True)
        for game, e in titles.items()
        if not (is_grouped and game in seats)
    ]
    deleted = [deleted_row(each) for each in session.characters() if each.status == "deleted"]
    return Dialog(
        "Who is playing?",
        [
            here or hint("A character keeps your points, your wounds and a journal of every roll."),
            h.h2["The GM"],
            bool(gms) and choice("The GM", gms),
            bool(seats) and button("Run another group", show("campaign"), "quiet"),
            h.h2["Just dice, with no character"],
            choice("Just dice", [option(title, game, False) for game, title in titles.items()]),
            deleted and [h.h2["Deleted"], deleted],
        ],
        button("New character", show("new"), "primary"),
    )


def campaign(tab: Tab) -> Dialog:
    """The route names one to rename. Otherwise it is a new one."""
    found = tab.session.find(CAMPAIGN, tab.route.detail or "-")
    if not found:
        game = tab.entered("game", tab.character.game)
        fields = [
            forms.one_of(tab, "Game", "game", tab.session.games.titles, game),
            forms.text(tab, "Its name", "name", example="Thursdays"),
            hint("It has its own party, opponents, Log and live table."),
        ]
        start = finish(forms.taking(partial(campaigns.start_another, game), "name"))
        return Dialog("A new campaign", forms.form(start, fields, submit="Start it"))
    rename = finish(forms.saving(partial(campaigns.rename, found.id), "name"), "characters")
    name = campaigns.title(tab.session, found)
    remove = campaigns.remove_unused(found.id)
    return Dialog(
        name,
        [
            forms.form(rename, forms.text(tab, "Its name", "name", name), submit="Rename it"),
            not refusal_of(tab.session, remove)
            and button("Remove it", finish(remove, "characters"), "quiet danger"),
        ],
    )


def _is_a_player(character: Character) -> bool:
    return character.status != "deleted" and character.role == "player"


def _campaign(tab: Tab, group: Campaign) -> Node:
    session, title = tab.session, campaigns.title(tab.session, group)
    here = (e for e in session.characters() if _is_a_player(e) and session.campaign_of(e) == group)
    seat = group.role == "gm" and button(
        Markup(named(f"GM of {title}")),
        finish(switch(group.id)),
        "item",
        pressed=tab.character.id == group.id,
        note=session.games.titles[group.game],
    )
    return h.section(".stack.tight", aria_label=title)[
        h.div(".heading")[
            h.h2[named(title)], icon_button("more", f"Change {title}", show("campaign", group.id))
        ],
        seat,
        [_character(tab, each) for each in here],
    ]


def _character(tab: Tab, character: Character) -> Node:
    notes = [tab.session.games.titles[character.game]]
    if character.status == "moved":
        notes.append("moved to the installed app")
    elif not party.played_here(tab.session, character.id):
        notes.append("a copy: the player has their own")
    return button(
        Markup(named(character.name)),
        finish(switch(character.id)),
        "item",
        pressed=character.id == tab.character.id,
        note=" · ".join(notes),
    )


def deleted_row(character: Character) -> Node:
    name, text = character.name, "The sheet and the journal go for good. This cannot be undone."
    sure = ask(f"Erase {name}?", text, [("Erase for good", erase(character.id))])
    return row(
        h.p(".grows")[named(name)],
        button("Bring back", finish(bring_back(character.id)), "snug", name=f"Bring back {name}"),
        button("Erase", sure, "snug danger", name=f"Erase {name}"),
    )
