"""The buttons that send what the GM asks or gives: to the chat, the live table or this phone."""

from htpy import Node

from unshakable.shell.actions import to_the_table
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button
from unshakable.storage.steps import Do
from unshakable.table import party


def sending(tab: Tab, label: str, do: Do, who: str = "") -> tuple[Do, Node]:
    """The main way to send it, and a button for each way. `who` is blank for everyone."""
    if tab.session.anyone(who or "-"):
        return do, button(label, do, "primary")
    member = party.addressee(tab.session, who)
    is_in_the_chat = member and member.name not in party.at_the_live_table(tab.session)
    if is_in_the_chat or not tab.is_live(tab.character.game):
        return do, button("Share", do, "primary")
    return to_the_table(do), [button("Share", do), button(label, to_the_table(do), "primary")]


def call_dialog(tab: Tab, send: Do, fields: Node) -> Dialog:
    """The route names any one player whom it is for."""
    member = party.addressee(tab.session, tab.route.detail)
    do, buttons = sending(tab, "Call", send, tab.route.detail)
    title = f"Call for a roll from {member.name}" if member else "Call for a roll"
    return Dialog(title, forms.form(do, fields), buttons)
