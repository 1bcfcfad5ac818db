"""The wound figure, the boxes of one location, and recovery."""

from functools import lru_cache, partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.kinds import ENCOUNTER
from unshakable.core.refusal import Refused
from unshakable.games.reign.play import fight
from unshakable.games.reign.play import sheet as edits
from unshakable.games.reign.play import wounds as wound_steps
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import harm
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.mobs import MOST_THREAT
from unshakable.games.reign.rules.pool import MOST_IN_A_MOB
from unshakable.games.reign.rules.wounds import (
    BOXES,
    HEIGHTS,
    MOST_BOXES,
    MOST_POINTS,
    Location,
    Wounds,
)
from unshakable.games.reign.screens import LOCATION, spends
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.actions import arm, ask, close, enter, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import (
    button,
    card,
    counter,
    folded,
    hint,
    row,
    stepper,
    titled,
    titled_choice,
    unseen,
)
from unshakable.storage.steps import refusal_of

_CONDITIONS = {
    "fine": ("On their feet", "╱ is Shock and ╳ is Killing. Tap a location to mark or heal it."),
    "dazed": ("Dazed: −1d on every roll", "Clearing one box of the torso ends it."),
    "unconscious": ("Unconscious", "Clearing one box of the head wakes them. Try the daily roll."),
    "dead": ("Dead", "If that is a mistake, tap Undo, or clear a box of the head or torso."),
}
# What a spend for the daily roll is armed under.
_REST = "rest"
# A bigger location is given in figures.
_MOST_DRAWN = 20


def screen(tab: Tab) -> Node:
    character = playing(tab)
    if character.mob:
        return sheet.page("wounds", card("The mob", mob_fields(character), rule="mobs"))
    title, advice = _CONDITIONS[wounds.condition(character.wounds)]
    figure = h.div(".figure")[[_part(character, each) for each in BOXES]]
    cards = [card(title, hint(advice), figure, rule="wounds"), _recovery(tab, character)]
    # The unconscious can do nothing but recover, so that comes first.
    return sheet.page("wounds", cards[::-1] if character.is_down else cards)


def mob_fields(character: ReignCharacter) -> Node:
    mob, who = character.standing, character.id
    return mob and row(
        counter(
            "Headcount", mob.count, 0, MOST_IN_A_MOB, lambda n: edits.set_mob(who, n, mob.threat)
        ),
        counter("Threat", mob.threat, 1, MOST_THREAT, partial(edits.set_mob, who, mob.count)),
    )


def dialog(tab: Tab) -> Dialog:
    at = next((each for each in BOXES if each.replace(" ", "-") == tab.route.detail), None)
    if at is None:
        raise Refused("There is no such location.")
    character = playing(tab)
    who, hurt = character.id, character.wounds
    shock, killing = hurt.at(at)
    set_to, armour = partial(wound_steps.set_marks, who, at), character.armour.get(at, 0)
    boxes = [
        button(
            Markup(h.span(class_=["box", kind])),
            wound_steps.tap_box(who, at, n),
            "quiet quick",
            name=f"{at.capitalize()} box {n + 1}: {kind}",
        )
        for n, kind in enumerate(_kinds(hurt, at))
    ]
    hit = [forms.entered_number(tab, kind, 0) for kind in ("shock", "killing")]
    size = counter("Boxes", hurt.size(at), 1, MOST_BOXES, partial(wound_steps.set_boxes, who, at))
    more = button(
        "Ten more", wound_steps.set_boxes(who, at, min(hurt.size(at) + 10, MOST_BOXES)), "quick"
    )
    return Dialog(
        at.capitalize(),
        [
            len(boxes) <= _MOST_DRAWN
            and h.div(".keys", role="group", aria_label=f"Boxes of the {at}")[boxes],
            row(
                stepper("Shock", shock, set_to(shock - 1, killing), set_to(shock + 1, killing)),
                stepper("Killing", killing, set_to(shock, killing - 1), set_to(shock, killing + 1)),
            ),
            titled(
                "Or take a hit here" + (f", less {armour} for armour" if armour else ""),
                row(
                    forms.number(tab, "Hit's Shock", "shock", 0, 0, MOST_POINTS),
                    forms.number(tab, "Hit's Killing", "killing", 0, 0, MOST_POINTS),
                ),
            ),
            folded(tab, "A creature's own boxes", row(size, more)),
        ],
        button("Take the hit", finish(wound_steps.take_hit(who, at, *hit)), "primary")
        if any(hit)
        else button("Done", close(), "primary"),
    )


def small_figure(hurt: Wounds) -> Markup:
    """For a seat's row. Each location darkens as it fills."""
    return _small_figure(tuple((hurt.size(at), *hurt.at(at)) for at in BOXES))


@lru_cache(maxsize=64)
def _small_figure(locations: tuple[tuple[int, int, int], ...]) -> Markup:
    # In the order of BOXES: x, y, width and height.
    places = (
        (9, 0, 10, 9),
        (8, 10, 12, 14),
        (1, 10, 6, 13),
        (21, 10, 6, 13),
        (7, 25, 6, 13),
        (15, 25, 6, 13),
    )
    rect = Markup('<rect class="{}" x="{}" y="{:.1f}" width="{}" height="{:.1f}" rx="{}"/>')
    drawn = Markup()
    for (x, y, width, height), (size, shock, killing) in zip(places, locations, strict=True):
        drawn += rect.format("whole", x, y, width, height, 2)
        for kind, marks in (("shock", shock + killing), ("killing", killing)):
            filled = max(height * marks / size, 2.5)
            if marks:
                drawn += rect.format(kind, x, y + height - filled, width, filled, 1)
    return Markup(h.svg(".body", viewBox="0 0 28 38", aria_hidden="true")[drawn])


def _recovery(tab: Tab, character: ReignCharacter) -> Node:
    who, hurt = character.id, character.wounds
    if not hurt.marks or wounds.condition(hurt) == "dead":
        return None
    shocked = [at for at in BOXES if hurt.at(at).shock]
    first = next((at for at in shocked if at == tab.entered("first")), None)
    firsts = [("Where it does most", enter("first", ""), not first)]
    firsts += [(f"The {at}", enter("first", at), at == first) for at in shocked]
    attempt = (resting := wound_steps.resting(character)).attempt(resting.setup)
    slot = resting.paying_to_ignore(resting.setup, tab.spend(_REST))
    daily = wound_steps.roll_to_rest(first, slot)
    widths = [(f"Width {n}", wound_steps.rest(who, n, first)) for n in range(2, 7)]
    places = [
        (f"Treat the {at}", wound_steps.first_aid(who, at)) for at in BOXES if hurt.at(at).killing
    ]
    aid = ask(
        "First aid",
        "If the healer made a set on Knowledge + Healing, one Killing becomes Shock.",
        [*places, ("Roll Knowledge + Healing myself", wound_steps.set_up_first_aid())],
    )
    refusal = refusal_of(tab.session, daily)
    note = "Body + Vigor removes Width Shock" + (f" · spends {slot.title()}" if slot else "")
    return card(
        "Recovery",
        _after_the_fight(tab, character),
        row(
            button("The daily roll", daily, "accent", refusal=refusal, note=note),
            not refusal
            and button("Real dice", ask("The daily roll", "How wide was the set?", widths), "snug"),
        ),
        not refusal and spends.ignore_button(character, attempt, slot, lambda e: arm(e, _REST)),
        len(shocked) > 1 and titled_choice("Rest removes Shock first from", firsts),
        places and button("First aid", aid, note="Turns one Killing into Shock"),
        rule="recovery",
    )


def _after_the_fight(tab: Tab, character: ReignCharacter) -> Node:
    """For the latest fight, until it is used."""
    fights = (tab.session.find(ENCOUNTER, each) for each in reversed(character.accounts))
    copy = next((each for each in fights if each and each.encounter.fight), None)
    if copy is None:
        return None
    steps = (fight.recover(copy.id, at) for at, who in copy.sheets.items() if who == character.id)
    do = next((each for each in steps if not refusal_of(tab.session, each)), None)
    return do and button("Recover", do, "accent", note="Half the Shock of the last fight")


def _kinds(hurt: Wounds, at: Location) -> list[str]:
    shock, killing = hurt.at(at)
    return (
        ["killing"] * killing + ["shock"] * shock + ["unhurt"] * (hurt.size(at) - shock - killing)
    )


def _part(character: ReignCharacter, at: Location) -> Node:
    hurt, armour = character.wounds, character.armour.get(at, 0)
    first, last = HEIGHTS[at][0], HEIGHTS[at][-1]
    boxes: Node = h.span(".marks")[[h.span(class_=["box", kind]) for kind in _kinds(hurt, at)]]
    if hurt.size(at) > _MOST_DRAWN:
        boxes = h.span[f"{hurt.at(at).killing}╳ {hurt.at(at).shock}╱ of {hurt.size(at)}"]
    label = h.fragment[
        h.b[at.capitalize(), unseen(harm(hurt.at(at)))],
        h.small[
            first if first == last else f"{first}–{last}", armour > 0 and f" · armour {armour}"
        ],
        boxes,
    ]
    return button(Markup(label), show(LOCATION, slug := at.replace(" ", "-")), slug)
