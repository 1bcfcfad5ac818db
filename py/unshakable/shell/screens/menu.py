"""The menu, the table options, the rules in brief, and the credits."""

import htpy as h
from htpy import Node

from unshakable.core.frozen import as_data
from unshakable.shell.actions import action, show
from unshakable.shell.game import Dialog
from unshakable.shell.outbox import back_up, last_backup
from unshakable.shell.screens.imports import file_button
from unshakable.shell.screens.rule_notes import RULES
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint, titled_choice
from unshakable.storage.steps import Do
from unshakable.table import settings

_OFFLINE = {
    "ready": "The app is saved on this phone, so it works offline.",
    "preparing": "The app is still being saved, and does not work offline yet.",
    "failed": "Saving the app for offline use failed, and will be tried again.",
    "unavailable": "This browser cannot save the app for offline use.",
}


def menu(tab: Tab) -> Dialog:
    wanted, awake = tab.session.phone.stay_awake, tab.device.is_awake
    when_wanted = "On" if awake else "This browser will not allow it"
    state = when_wanted if wanted else "Off"
    return Dialog(
        "Menu",
        h.div(".list")[
            button("Paste a link", show("paste"), "item", note="Or a whole message, or several"),
            button("Back up everything", back_up(), "item", note=last_backup(tab)),
            # A phone with nobody on it is where a backup is wanted most.
            not tab.session.characters() and file_button(),
            button(
                "Storage", show("storage"), "item", note="Restore a backup, copy one, or make room"
            ),
            button(
                "Keep the screen awake", stay_awake(not wanted), "item", pressed=awake, note=state
            ),
            button("Table options", show("options"), "item"),
            button("The rules", show("rules"), "item"),
            not tab.device.installed and button("Install the app", show("move"), "item"),
            bool(tab.unreadable)
            and button("Records that cannot be opened", show("unreadable"), "item"),
            button("About", show("about"), "item"),
        ],
        hint(_OFFLINE.get(tab.device.offline, _OFFLINE["preparing"])),
    )


def options(tab: Tab) -> Dialog:
    game = tab.character.game
    chosen = as_data(tab.session.options(game))
    questions = [
        titled_choice(
            question,
            (
                (words, settings.set_option(game, name, e), e == chosen[name])
                for e, words in answers.items()
            ),
        )
        for name, (question, answers) in tab.screens.rule_notes.OPTIONS.items()
    ]
    note = "The sources leave these open. A link carries the options that it was rolled under."
    return Dialog("Table options", [hint(note), questions])


def rules(tab: Tab) -> Dialog:
    titles = tab.session.games.titles
    sections = {titles[tab.character.game]: tab.screens.rule_notes.RULES, "This app": RULES}
    return Dialog(
        "The rules",
        [
            [h.h2[title], h.dl(".rules")[[[h.dt[r.title], h.dd[r.text]] for r in each.values()]]]
            for title, each in sections.items()
        ],
    )


def about(tab: Tab) -> Dialog:
    credits: Node = [h.p[tab.screens_of(game).credit] for game in tab.session.games.titles]
    return Dialog(
        "About Unshakable",
        [
            h.p[
                "Characters are kept on this phone alone. There is no account, so a backup is the "
                "only other copy."
            ],
            credits,
            hint("This app is unofficial, and none of those authors has endorsed it."),
            hint("It is free software, under the MIT licence."),
            h.a(".button", href="NOTICES.txt", target="_blank")["Licences of what it uses"],
        ],
    )


@action
def stay_awake(tab: Tab, on: bool) -> Do:
    tab.device.stay_awake(on)
    return settings.stay_awake(on)
