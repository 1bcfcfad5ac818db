"""The GM's tags on a fighter."""

from htpy import Node

from unshakable.core.words import effect
from unshakable.shell.actions import action, enter, finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.seat import shown
from unshakable.shell.screens.sheet import removable
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, choice, hint
from unshakable.storage.steps import Do
from unshakable.table import host

_USUAL = ("Prone", "Surprised", "In cover")


def tag(tab: Tab) -> Dialog:
    copy, seat_id = shown(tab), tab.route.detail
    held = [
        removable(each.label, host.tag(copy.id, seat_id, each.label, None), effect(each))
        for each in copy.encounter.tags.get(seat_id, ())
    ]
    label = tab.entered("tag")
    fields: Node = [
        choice("Usual tags", ((each, enter("tag", each), each == label) for each in _USUAL)),
        forms.text(tab, "Or any other", "tag"),
        forms.number(tab, "Dice", "dice", 0, -9, 9),
        hint("Everyone sees it. Its dice count on each action or defence until you remove it."),
    ]
    add = finish(_add(copy.id, seat_id))
    title = f"Tag {copy.encounter.name(seat_id)}"
    return Dialog(title, [held, forms.form(add, fields)], button("Add the tag", add, "primary"))


@action
def _add(tab: Tab, encounter_id: str, seat_id: str) -> Do:
    dice = forms.entered_number(tab, "dice", 0)
    return host.tag(encounter_id, seat_id, tab.entered("tag"), dice)
