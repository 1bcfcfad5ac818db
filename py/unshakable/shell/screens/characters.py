"""Who is playing: switching, and bringing back the deleted."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.character import Character
from unshakable.shell.actions import ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import Options, button, choice, hint, named, row
from unshakable.table.characters import bring_back, erase, switch
from unshakable.table.settings import play_without_a_character


def characters(tab: Tab) -> Dialog:
    everyone, titles = tab.session.characters(), tab.session.games.titles
    current = tab.character.id
    here = [
        button(
            Markup(named(each.name)),
            finish(switch(each.id)),
            "item",
            pressed=each.id == current,
            note=titles[each.game]
            + (" · moved to the installed app" if each.status == "moved" else ""),
        )
        for each in everyone
        if each.status != "deleted" and each.role == "player"
    ]

    def without(words: str, as_the_gm: bool) -> Options:
        is_so = tab.session.phone.is_gm == as_the_gm
        return [
            (
                words.format(title),
                finish(play_without_a_character(game, as_the_gm)),
                is_so and game == current,
            )
            for game, title in titles.items()
        ]

    deleted = [deleted_row(each) for each in everyone if each.status == "deleted"]
    return Dialog(
        "Who is playing?",
        [
            here or hint("A character keeps your points, your wounds and a journal of every roll."),
            h.h2["The GM"],
            choice("The GM", without("GM of {}", True)),
            h.h2["Just dice, with no character"],
            choice("Just dice", without("{}", False)),
            deleted and [h.h2["Deleted"], deleted],
        ],
        button("New character", show("new"), "primary"),
    )


def deleted_row(character: Character) -> Node:
    name, text = character.name, "The sheet and the journal go for good. This cannot be undone."
    sure = ask(f"Erase {name}?", text, [("Erase for good", erase(character.id))])
    return row(
        h.p(".grows")[named(name)],
        button("Bring back", finish(bring_back(character.id)), "snug", name=f"Bring back {name}"),
        button("Erase", sure, "snug danger", name=f"Erase {name}"),
    )
