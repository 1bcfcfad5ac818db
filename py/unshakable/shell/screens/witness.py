"""Declaring a roll to a witness, throwing as one, and taking the result."""

import htpy as h
from htpy import Node

from unshakable.core.roll import Roll
from unshakable.shell.actions import action, finish, to_the_table
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, hint
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import replies, rolls, witnesses


def witness(tab: Tab) -> Dialog:
    coming = tab.screens.roll.coming(tab)
    do, casts = finish(_declare(coming.spend)), tab.character.as_a_spell(tab.character.setup)
    text = "You declare the roll and pay for it now. Your witness's phone then throws the dice."
    is_live = tab.is_live(tab.character.game) and replies.is_in_the_open(
        tab.session, tab.character, tab.character.setup.asked
    )
    kind = "primary spends" if coming.spend else "primary"
    return Dialog(
        "A witnessed roll",
        [
            hint(text),
            h.p[coming.pool],
            casts and forms.tick(tab, "Cast it as a spell", "cast"),
            tab.screens.roll.spend_button(tab),
            forms.form(do, forms.text(tab, "Witness", "witness", tab.session.phone.witness)),
        ],
        [
            button("Declare and share", do, "" if is_live else kind, note=coming.spend_note),
            is_live
            and button("Declare to the table", to_the_table(do), kind, note=coming.spend_note),
        ],
    )


@action
def _declare(tab: Tab, spend: str) -> Do:
    cast = forms.is_ticked(tab, "cast") and bool(tab.character.as_a_spell(tab.character.setup))
    return witnesses.declare(spend, tab.entered("witness", tab.session.phone.witness), cast)


def offers(tab: Tab, link: str, roll: Roll) -> Node:
    """What this phone can do about a declaration, or about a witness's result."""
    session = tab.session
    ours = rolls.find(session, roll.id) or rolls.was_voided(session, roll.id)
    if roll.waiting_for and ours:
        text = f"This roll is yours. {roll.waiting_for} opens this link and throws the dice."
        return card("Your declaration", hint(text), rule="witness")
    is_live = session.live and link in session.live.links.values()
    if roll.waiting_for and witnesses.thrown_here(session, roll):
        if session.live and f"roll:{roll.id}" in session.live.shown:
            return card("You are the witness", hint("The table has these dice."), rule="witness")
        text = "These dice are thrown, and will stay the same. Post them in the chat."
        share = button("Share", witnesses.send_result(link), "primary big")
        return card("You are the witness", hint(text), share, rule="witness")
    if roll.waiting_for:
        text = f"Only {roll.waiting_for} should throw, since the result will carry that name."
        do = to_the_table(witnesses.send_result(link)) if is_live else witnesses.throw(link)
        throw = button("Throw the dice", do, "primary big")
        return card("For the witness", hint(text), throw, rule="witness")
    if ours and roll.sources[-1].kind == "witness":
        do = witnesses.take_result(link)
        take = button("Take this result", do, "primary", refusal=refusal_of(session, do))
        return card("Your witness has thrown", take, rule="once")
    return None
