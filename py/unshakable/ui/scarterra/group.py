"""The Scarterra characters on this phone, and what the GM does to all of them at once."""

import htpy as h
from htpy import Node

from unshakable.app.scarterra import occasions, standing
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.occasions import Kind, Occasion
from unshakable.core.refusal import Refused
from unshakable.core.words import count
from unshakable.games.scarterra.rules.extras import Extra
from unshakable.games.scarterra.rules.state import RATING_NAMES
from unshakable.ui.actions import action, at_once, enter, show
from unshakable.ui.parts import Dialog, button, card, choice, hint, marks, row
from unshakable.ui.party import member
from unshakable.ui.scarterra.strip import conditions, effects, tally
from unshakable.ui.scarterra.will import award_fields, written_award
from unshakable.ui.sharing import share
from unshakable.ui.tab import Tab

_SHAREABLE: dict[Kind, str] = {
    "night": "A night's rest",
    "award": "An award",
    "story_end": "Story's end",
}
_EXTRAS: dict[Extra, str] = {
    "ordinary": "Ordinary person",
    "villain": "Villain",
    "creature": "Creature with no score",
}


def cards(tab: Tab) -> Node:
    everyone = _everyone(tab)
    return [
        card(
            "Scarterra",
            [_member(tab, each) for each in everyone],
            hint(
                "These steps apply to everyone who is ticked."
                if everyone
                else "Share one of these, and each player applies it."
            ),
            everyone
            and row(
                button("Next turn", step("next_turn")), button("Next scene", step("next_scene"))
            ),
            row([button(words, show("occasion", kind)) for kind, words in _SHAREABLE.items()]),
        ),
        card(
            "A quick Scarterra extra",
            row([button(words, add_extra(kind)) for kind, words in _EXTRAS.items()]),
        ),
    ]


def dialog(tab: Tab) -> Dialog:
    kind = _kind(tab)
    met = tab.entered("goals") != "none"
    goals = [
        ("Some goals met", enter("goals", "some"), met),
        ("None met", enter("goals", "none"), not met),
    ]
    body = {
        "night": hint("One point each, no fatigue, and a new scene."),
        "award": award_fields(tab),
        "story_end": [choice("Goals", goals), hint("With goals met, every point comes back.")],
    }[kind]
    group = _chosen(tab)
    here = group and button(f"Apply to {count(len(group), 'character')}", apply(), "primary")
    return Dialog(_SHAREABLE[kind], body, [button("Share", send(), note="For other phones"), here])


@action
def toggle(tab: Tab, character_id: str) -> None:
    tab.left_out ^= {character_id}


@action
def step(tab: Tab, kind: Kind) -> None:
    _apply(tab, Occasion(kind=kind))


@action
def apply(tab: Tab) -> None:
    _apply(tab, _written(tab))
    tab.done()


@at_once
def send(tab: Tab) -> None:
    share(tab, "scarterra", _written(tab).but(id=tab.session.new_id()))
    tab.done()


@action
def add_extra(tab: Tab, kind: Extra) -> None:
    extra = standing.add_extra(tab.session, kind)
    rating = extra.state.rating
    tab.say(
        f"{extra.name}: "
        + (f"Willpower {rating}, {RATING_NAMES[rating]}." if rating else "no score.")
    )


def _member(tab: Tab, character: Character) -> Node:
    state = character.state
    chosen = character.id not in tab.left_out
    marked = len(state.health.marks)
    boxes = [f"{marked}/{state.health.boxes} boxes"] * bool(marked)
    condition = (
        " · ".join(
            [*conditions(state), *boxes, *effects(state), *["Point spent"] * state.spent_this_turn]
        )
        or "Unhurt"
    )
    return h.div(".row")[
        button(
            "✓" * chosen,
            toggle(character.id),
            "check",
            pressed=chosen,
            name=f"Include {character.name}",
        ),
        member(
            character, [marks(state.points or 0, state.rating or 0, "box"), tally(state)], condition
        ),
    ]


def _everyone(tab: Tab) -> list[Character]:
    return [each for each in tab.session.playing() if isinstance(each, Character)]


def _chosen(tab: Tab) -> list[Character]:
    return [each for each in _everyone(tab) if each.id not in tab.left_out]


def _kind(tab: Tab) -> Kind:
    for kind in _SHAREABLE:
        if kind == tab.route.detail:
            return kind
    raise Refused("There is no such occasion.")


def _written(tab: Tab) -> Occasion:
    if _kind(tab) == "award":
        return written_award(tab)
    return Occasion(kind=_kind(tab), goals_met=tab.entered("goals") != "none")


def _apply(tab: Tab, occasion: Occasion) -> None:
    group = _chosen(tab)
    left_out = occasions.apply(tab.session, occasion, group)
    done = f"{occasion.title}, for {count(len(group) - len(left_out), 'character')}."
    tab.say(" ".join([done, *["Left out:"] * bool(left_out), *left_out]), stays=bool(left_out))
