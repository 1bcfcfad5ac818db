"""The Roll screen, where it is the same in both games."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.character import Character
from unshakable.core.frozen import as_data
from unshakable.core.kinds import ENCOUNTER
from unshakable.core.refusal import Refused
from unshakable.core.setup import Setup
from unshakable.core.words import effect
from unshakable.shell.actions import action, go, show, to_the_table
from unshakable.shell.game import ComingRoll
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import result
from unshakable.shell.widgets.parts import (
    PIP,
    button,
    empty,
    hint,
    icon,
    icon_button,
    named,
    stepper,
)
from unshakable.storage.journal import evening_of
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import campaigns, replies, setups, throws
from unshakable.table.rolls import share_roll

Change = Callable[[str, object], Do]
"""The step that sets one field of a roll's setup."""

# What rolling again changes, none of which the controls show.
_NOT_IN_THE_CONTROLS = {
    "changed",
    "rolls",
    "showing",
    "contest",
    "last_number",
    "after_void",
}


def screen(tab: Tab) -> Node:
    character = tab.character
    basis = [
        tab.session.campaign.options,
        tab.spend(),
        [each.id for each in character.with_a_witness],
        *(value for name, value in character.fields.items() if name not in _NOT_IN_THE_CONTROLS),
    ]
    if tab.controls[0] != basis:
        tab.controls = basis, Markup(h.div(".controls")[tab.screens.roll.controls(tab)])
    return h.div(".play")[_stage(tab, character), tab.controls[1]]


def _stage(tab: Tab, character: Character) -> Node:
    roll, asked = character.rolls.get(character.showing or ""), character.setup.asked
    if asked and roll is None:
        leave = button("Skip this call", _skip(asked.id))
        return _waiting(
            f"Roll {asked.text}", "Called for by the GM. Check your pool, and roll.", leave
        )
    if character.contest and tab.session.find(ENCOUNTER, character.contest):
        from unshakable.shell.screens.fight import contest_card

        if card := contest_card(tab, character.contest):
            return card
    if roll is None and character.evening and character.has_sheet:
        last = tab.session.journal(character.id).last()
        if last and (evening := evening_of(last.at)).toordinal() < tab.session.evening:
            from unshakable.shell.screens.last_time import last_time

            return last_time(tab, evening)
    if roll is None:
        is_new = character.is_guest and not (tab.is_the_gm or tab.is_a_player)
        return _nothing_yet(tab.screens.intro if is_new else "", character.game, tab.is_the_gm)
    dice, buttons = (None, None) if roll.waiting_for else tab.screens.roll.own_result(tab, roll)
    left = asked and len(replies.still_due(tab.session, character, asked))
    more = f"{left} more of " if asked and left and left < asked.times else ""
    due = asked and hint(f"Still to roll, for the call: {more}", named(asked.text))
    is_live = tab.hears_replies_to(roll.asked)
    is_private = is_live and (table := tab.session.live) and character.id != table.who
    is_told = is_live and not is_private and tab.needs_no_links(character.game)
    reveal = is_private and button("Show the table", to_the_table(share_roll(roll.id)), "accent")
    return result.own_card(roll, [dice, due, reveal], buttons, is_live, is_told)


@lru_cache(maxsize=4)
def _nothing_yet(intro: str, game: str, is_the_gm: bool) -> Markup:
    text = intro or "Pick traits or set the dice below, and roll."
    if is_the_gm:
        text = "Set the dice below, and roll. Your party, fights and opponents are under Table."
    gm = intro and button("I am the GM", _be_the_gm(game), "snug")
    return Markup(_waiting("Ready when you are", text, gm))


@action
def _be_the_gm(tab: Tab, game: str) -> Do:
    tab.go("table")
    return campaigns.play_without_a_character(game, True)


@action
def _skip(tab: Tab, call_id: str) -> Do:
    from unshakable.table import answering

    return answering.skip(call_id, tab.character.id)


def _waiting(title: str, text: str, *content: Node) -> h.Element:
    return h.div(".stage")[empty(title, text, content)]


def shortcuts(tab: Tab, describe: Callable[[Setup], tuple[str, str, int]], spend: str) -> Node:
    """Saved and recent rolls, with their dice and difficulty as the sheet now has them, and
    then the coming roll's terms.
    """
    character, chips = tab.character, []
    plain = character.setup.of({})
    pools = [plain.but(name=name.title(), dice=dice) for name, dice in character.pools.items()]
    every = (*pools, *character.saved, *character.recent)
    for setup in dict.fromkeys(
        throws.as_rolled(character, each) for each in map(character.fitting, every)
    ):
        name, size, difficulty = describe(setup)
        terms = (
            *setup.changing("difficulty", difficulty).terms,
            "for the call" if setup.asked else "",
        )
        note = ", ".join(filter(None, (size if size != name else "", *terms)))
        written = as_data(
            {n: each for n, each in setup.fields.items() if each != getattr(plain, n)}
        )
        spends = bool(spend) and not refusal_of(tab.session, throws.repeat(written, spend))
        sign = "★" if setup.name else "↻"
        label = f"{sign} Cast {name}" if setup.is_a_spell else f"{sign} {name}"
        do = throws.repeat(written, spend if spends else "")
        chips.append(button(PIP + label if spends else label, do, "chip throws", note=note))
    traits = character.has_sheet and button("Traits", go("sheet"), "chip accent")
    # The row keeps its place when empty, so that the first roll moves nothing.
    return h.div(".chip-rows")[
        h.div(".chips", role="group", aria_label="Shortcuts")[traits, chips],
        coming_terms(tab, has_steppers=True),
    ]


def terms(character: Character, setup: Setup, change: Change, own: Mapping[str, Node]) -> Node:
    """All that is switched on, each a tap from off, and what is often wanted. The game's `own`
    chips stand for their fields.
    """
    on = [
        button(f"{words} ✕", change(field, None), "chip", pressed=True, name=f"Clear {words}")
        for field, words in setup.set_apart.items()
        if field not in own
    ]
    chips = [*on, *filter(None, own.values()), *modifier_toggles(character, setup, change, "chip")]
    return bool(chips) and h.div(".chips", role="group", aria_label="Terms")[chips]


def coming_terms(tab: Tab, has_steppers: bool) -> Node:
    """The same on the Roll screen and the sheet, but that a stepper stands for the difficulty."""
    own = {**tab.screens.roll.toggles(tab), **({"difficulty": None} if has_steppers else {})}
    return terms(tab.character, tab.character.setup, setups.set_up, own)


def title_of(character: Character) -> str:
    """Of the coming roll. Plain dice have none, unless it names their kind."""
    setup = setups.coming(character)
    return setup.title if setup.traits or setup.name or setup.title.endswith(")") else ""


def modifier_toggles(
    character: Character, setup: Setup, change: Change, kind: str = ""
) -> list[Markup]:
    return [
        button(
            each.label,
            change("modifiers", sorted({*setup.modifiers} ^ {each.label})),
            kind,
            pressed=each.label in setup.modifiers,
            note=effect(each),
        )
        for each in character.modifiers
    ]


def steppers(dice: str | int, difficulty: Node) -> Node:
    more = button(icon("more") + Markup(h.small["More"]), show("more"), "captioned")
    less, plus = setups.step_dice(-1), setups.step_dice(1)
    return h.div(".steppers")[stepper("Dice", dice, less, plus), difficulty, more]


def advice(name: str, pool: str, sentence: Node, chart: Do | None = None) -> Node:
    """The pool, and one sentence. The whole takes a tap, and its button is for the keyboard."""
    words = h.div[h.p(".pool")[name and [named(name), ": "], pool], h.p[sentence]]
    button = chart and icon_button("chart", "Chart of the odds", chart)
    return h.div(".odds", data_do=chart)[words, button]


def roll_row(tab: Tab, odds: Node, spend: Node, coming: ComingRoll) -> Node:
    """What stays under the thumb. Roll keeps its place, whether or not there is a spend."""
    real_dice = real_dice_button(show("dice"), refusal_of(tab.session, throws.roll(coming.spend)))
    launch = h.div(".launch")[spend, real_dice, roll_buttons(tab, coming)]
    return h.div(".pinned")[odds, launch]


def roll_buttons(tab: Tab, coming: ComingRoll) -> Node:
    """Cast is a button of its own, so that whether a roll is a spell is never remembered."""
    do, cast = (throws.roll(coming.spend, None, "", each) for each in (False, True))
    casts = tab.character.as_a_spell(tab.character.setup)
    return [
        casts and roll_button(cast, coming, refusal_of(tab.session, cast), "Cast"),
        roll_button(do, coming, refusal_of(tab.session, do)),
    ]


def real_dice_button(do: Do, refusal: Refused | None) -> Markup:
    label = icon("keypad") + Markup(h.small["Real dice"])
    return button(label, do, "captioned terse", refusal=refusal)


def roll_button(do: Do, coming: ComingRoll, refusal: Refused | None, label: str = "Roll") -> Markup:
    """Whatever it will spend is written on it."""
    note = " · ".join(filter(None, (coming.size, coming.spend_note)))
    kind = ("accent cast" if label == "Cast" else "primary big") + " throws"
    kind += " spends" if coming.spend else ""
    return button(label, do, kind, refusal=refusal, name=label, note=note)
