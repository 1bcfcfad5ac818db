"""A slot, tapped. An empty one can be earned. A full one has the spends of the Roll screen."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused
from unshakable.games.reign.play import rerolls
from unshakable.games.reign.play.roll import SPENDS, ReignRoll
from unshakable.games.reign.play.will import DEEDS, fill
from unshakable.games.reign.screens import EDIT_PASSIONS, SPOIL, spends
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.actions import action, arm, ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.own_fight import seat_in_a_fight, spend_there
from unshakable.shell.widgets.parts import PIP, button, named, row, why
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import rolls, throws

_EXAMPLES = {
    "mission": "How it was done",
    "duty": "Gave her horse to the refugees",
    "craving": "Left the wine untouched",
}


def dialog(tab: Tab) -> Dialog:
    character = playing(tab)
    passion = next((each for each in character.passions if each.kind == tab.route.detail), None)
    if passion is None:
        raise Refused("There is no such Passion.")
    slot, words = passion.kind, h.p(".own-words")[named(passion.text)]
    if not passion.full:
        earn = finish(forms.taking(partial(fill, slot), "deed"))
        field = forms.text(tab, "The deed", "deed", example=_EXAMPLES[slot])
        return Dialog(
            slot.title(),
            [words, forms.form(earn, field)],
            button("Earn the point", earn, "primary", note=DEEDS[slot]),
        )
    lifting = character.cannot_ignore(character.attempt(character.setup))
    do = _in_view(arm(slot), "")
    ignore = button(
        PIP + "Ignore penalties", do, "spend", refusal=lifting, note="On the coming roll"
    )
    elsewhere = ask(
        "Pay for dice rolled elsewhere",
        "The point goes, and no roll in the app changes.",
        [
            (f"Pay for {name}", finish(throws.pay_for_other_dice(what, slot)))
            for what, name in SPENDS.items()
        ],
    )
    return Dialog(
        slot.title(),
        [
            words,
            spend_there(tab),
            row(ignore, why("Ignore penalties", "ignore-penalties")),
            _after_the_dice(tab, slot),
            button("Pay for dice rolled elsewhere", elsewhere),
            button("Edit Passions", show(EDIT_PASSIONS), "quiet"),
        ],
    )


def _after_the_dice(tab: Tab, slot: str) -> Node:
    """For the latest roll, wherever it was made. The tap leads to where its dice are shown."""
    held = rolls.find(tab.session, tab.character.showing or "-")
    refusal: Refused | None = Refused("There is no roll to spend it on.", "reroll")
    reroll, note = Do(), ""
    if held:
        roll = narrow(ReignRoll, held.roll)
        refusal, note = refusal_of(tab.session, rerolls.reroll(roll.id, slot)), roll.what
        if not refusal:
            reroll = _in_view(spends.reroll_from(roll, slot), held.copy.id if held.copy else "")
            if rerolls.did_its_job(held):
                reroll = ask(
                    "Reroll", spends.REROLL_WARNING, [(f"Pay from {slot.title()}", reroll)]
                )
    seated = (held.copy.id, held.seat.id) if held and held.copy and held.seat else None
    seated = seated or seat_in_a_fight(tab)
    spoil = _open_spoils(*seated) if seated else Do()
    no_contest = (
        None if seated else Refused("Only in a contest. Tap Contest after your roll.", "spoil")
    )
    return [
        row(
            button(PIP + "Reroll", reroll, "spend", refusal=refusal, note=note),
            why("Reroll", "reroll"),
        ),
        row(button(PIP + "Spoil…", spoil, "spend", refusal=no_contest), why("Spoil", "spoil")),
    ]


@action
def _in_view(tab: Tab, do: Do, encounter_id: str) -> Do:
    tab.go("fight" if encounter_id else "roll", encounter_id)
    return do


@action
def _open_spoils(tab: Tab, encounter_id: str, seat_id: str) -> None:
    tab.go("fight", encounter_id)
    tab.open(SPOIL, seat_id)
