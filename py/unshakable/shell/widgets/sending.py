"""The buttons that send what the GM asks or gives: to the chat, the live table or this phone."""

from htpy import Node

from unshakable.core.words import listed
from unshakable.shell.actions import to_the_table
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button
from unshakable.storage.steps import Do
from unshakable.table import party


def sending(tab: Tab, label: str, do: Do, who: str = "") -> tuple[Do, Node]:
    """The main way to send it, and a button for each way. `who` is blank for everyone."""
    if party.played_here(tab.session, who):
        return do, button(label, do, "primary")
    campaign = tab.session.campaign
    if (who and not campaign.is_live(who)) or not tab.is_live(tab.character.game):
        return do, button("Share", do, "primary")
    return to_the_table(do), [
        share_for_the_chat(tab, do, who),
        button(label, to_the_table(do), "primary"),
    ]


def share_for_the_chat(tab: Tab, do: Do, who: str = "") -> Node:
    """At a live table, it lights up for whoever is not live."""
    if tab.needs_no_links(tab.character.game):
        return None
    away = "" if who else not_live(tab)
    return button("Share", do, "accent" if away else "", note=away and f"For {away}")


def not_live(tab: Tab) -> str:
    campaign = tab.session.campaign
    return listed(campaign.name_of(each.id) for each in campaign.members if not each.is_live)
