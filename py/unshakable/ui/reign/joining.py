"""Adding fighters: stored characters, or extras made up on the spot."""

import json

import htpy as h

from unshakable.app.reign import rounds, table
from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import Declared, Fighter
from unshakable.app.reign.setup import Setup
from unshakable.core import typed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.games.reign.rules.wounds import Weapon
from unshakable.ui import forms
from unshakable.ui.actions import action, close, enter
from unshakable.ui.parts import Dialog, button, hint
from unshakable.ui.reign import weapons
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
    round = table.current(tab.session)
    fighters = round.fighters if round else ()
    present = {each.id for each in fighters}
    stored = [
        button(f"Add {each.name}", add_character(each.id), "item")
        for each in tab.session.playing("reign")
        if each.id not in present
    ]
    own = forms.is_ticked(tab, "own")
    extra = forms.form(
        add_extra(),
        forms.text(tab, "Name", "name", example="Guard"),
        forms.number(tab, "Pool", "pool", 4, 2, 20),
        weapons.fields(tab)
        if own
        else weapons.weapon_picker("Weapon", _picked(tab), (), lambda each: enter("picked", each)),
        forms.tick(tab, "Write another weapon", "own"),
        submit="Add the extra",
    )
    so_far = hint(f"In the fight: {', '.join(each.name for each in fighters) or 'nobody yet'}")
    return Dialog(
        "Add fighters",
        [stored, h.h2["An extra"], extra],
        [so_far, button("Done", close(), "primary")],
    )


@action
def add_character(tab: Tab, character_id: str) -> None:
    _join(tab, table.fighter_for(tab.session.character(Character, character_id)))


@action
def add_extra(tab: Tab) -> None:
    """The form stays filled in, and a name that is taken gets a number, so a mob is quick."""
    name = typed.text(tab.entered("name"), "The name", NAME_LIMIT - 3) or "Extra"
    round = table.current(tab.session)
    taken = {each.name for each in round.fighters} if round else set()
    name = next(
        each for each in (name, *(f"{name} {n}" for n in range(2, 20))) if each not in taken
    )
    weapon = weapons.written(tab) if forms.is_ticked(tab, "own") else _picked(tab)
    setup = Setup(dice=forms.entered_number(tab, "pool", 4))
    _join(
        tab,
        Fighter(
            id=tab.session.new_id(4),
            name=name,
            setup=setup,
            weapon=weapon,
            declared=(Declared("attack"),),
        ),
    )


def _picked(tab: Tab) -> Weapon | None:
    picked = json.loads(tab.entered("picked", "null"))
    return Weapon.model_validate(picked) if picked else None


def _join(tab: Tab, fighter: Fighter) -> None:
    rounds.save(tab.session, "table", f"{fighter.name} joins", table.joining(tab.session, fighter))
    tab.announcement = f"{fighter.name} joins the fight."
