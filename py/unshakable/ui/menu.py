"""The menu, the table options, and the credits."""

from datetime import datetime

import htpy as h
from htpy import Node

from unshakable.core.words import count
from unshakable.ui.actions import action, show
from unshakable.ui.importing import file_button
from unshakable.ui.parts import Dialog, button, choice, hint, titled
from unshakable.ui.sharing import back_up
from unshakable.ui.tab import Tab

_OPTIONS: dict[str, tuple[str, dict[str | bool, str]]] = {
    "ties": (
        "REIGN: sets of equal Width",
        {"together": "Land together", "height": "The higher lands first"},
    ),
    "split": (
        "REIGN: a set of Width 4 or more, with several actions",
        {False: "Serves one action", True: "May be split"},
    ),
    "specialty": (
        "Scarterra: a specialty that applies",
        {"die": "Adds one die", "tens": "Makes each 10 two hits"},
    ),
}


def dialog(tab: Tab) -> Dialog:
    phone = tab.session.phone
    return Dialog(
        "Menu",
        [
            button(
                "Paste a link",
                show("paste"),
                "item",
                note="From a chat, with its message or without",
            ),
            button("Back up everything", back_up(), "item", note=last_backup(tab)),
            file_button(),
            button(
                "Keep the screen awake",
                stay_awake(not phone.stay_awake),
                "item",
                pressed=phone.stay_awake,
                note="On" if phone.stay_awake else "Off",
            ),
            button("Table options", show("options"), "item"),
            button("The rules", show("rules"), "item"),
            not tab.device.installed
            and button("Install the app", show("move"), "item", note="Works with no signal"),
            bool(tab.unreadable)
            and button("Records that cannot be opened", show("unreadable"), "item"),
            button("About", show("about"), "item"),
        ],
    )


def last_backup(tab: Tab) -> str:
    if not (at := tab.session.phone.backed_up):
        return "Last backup: never"
    today, then = datetime.fromtimestamp(tab.session.now()), datetime.fromtimestamp(at)
    days = (today.date() - then.date()).days
    return (
        f"Last backup: {count(days, 'day')} ago"
        if days > 0
        else f"Last backup: today, {then:%H:%M}"
    )


def options(tab: Tab) -> Dialog:
    current = tab.session.phone.options

    def option(name: str, label: str, values: dict[str | bool, str]) -> Node:
        chosen = getattr(current, name)
        answers = [
            (words, set_option(name, value), value == chosen) for value, words in values.items()
        ]
        return titled(label, choice(label, answers))

    note = hint(
        "The sources leave these open. A shared link carries the options that it was rolled under."
    )
    return Dialog("Table options", [note, [option(name, *rest) for name, rest in _OPTIONS.items()]])


def about(tab: Tab) -> Dialog:
    return Dialog(
        "About Unshakable",
        [
            h.p[
                "Characters are kept on this phone alone. There is no server and no account, "
                "so a backup is the only other copy."
            ],
            h.p[
                "REIGN is by Greg Stolze, and the Destiny house rule comes from the campaign "
                "“REIGN: The Line”. Scarterra is by Scalenex."
            ],
            hint("This app is unofficial, and none of those authors has endorsed it."),
        ],
    )


@action
def set_option(tab: Tab, name: str, value: str | bool) -> None:
    phone = tab.session.phone
    tab.session.keep(phone.but(options=phone.options.but(**{name: value})))


@action
def stay_awake(tab: Tab, on: bool) -> None:
    tab.device.stay_awake(on)
    tab.session.keep(tab.session.phone.but(stay_awake=on))
