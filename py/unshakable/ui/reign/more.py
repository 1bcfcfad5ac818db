"""Everything else about a REIGN roll: special dice, Passions, several actions, a called shot."""

from htpy import Node

from unshakable.app.reign.character import Character
from unshakable.app.reign.setup import Setup, base_pool
from unshakable.core.d10 import FACES
from unshakable.games.reign.rules.pool import MOST_ACTIONS
from unshakable.games.reign.rules.traits import SKILLS, Traits
from unshakable.games.reign.rules.will import Passion
from unshakable.games.reign.rules.wounds import location_of
from unshakable.ui.more import Change, more_dialog, rulings
from unshakable.ui.parts import Dialog, button, choice, counter, picker, row, titled, why
from unshakable.ui.reign.roll import described
from unshakable.ui.roll import set_up
from unshakable.ui.tab import Tab

_SPECIALS = {None: "None", "expert": "Expert", "master": "Master"}


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    setup = character.setup
    actions = counter("Actions", setup.actions, 1, MOST_ACTIONS, lambda n: set_up("actions", n))
    controls = [
        modifiers(character, setup, set_up, row(actions, why("Several actions", "actions")))
    ]
    return more_dialog(tab, controls, described(character, setup, character.ignoring)[0])


def modifiers(character: Character, setup: Setup, change: Change, actions: Node = None) -> Node:
    sheet = character.sheet
    specials = [
        (words, change("special", each), each == setup.special) for each, words in _SPECIALS.items()
    ]
    aimed = setup.called_shot or base_pool(setup, sheet)[1] == "expert"
    faces = (
        (f"{face} · {location_of(face)}", change("face", face), face == setup.face)
        for face in FACES
    )
    return [
        rulings(setup, change),
        [_passion(each, setup, change) for each in character.passions],
        not (sheet and setup.by_traits)
        and titled("A special die, on top of the others", choice("Special die", specials)),
        row(
            button(
                "Called shot",
                change("called_shot", not setup.called_shot),
                pressed=setup.called_shot,
            ),
            why("Special dice", "special"),
        ),
        aimed and picker("Face of the Expert Die or called shot", faces),
        actions,
        actions
        and sheet
        and [_other_skill(sheet, setup, n, change) for n in range(setup.actions - 1)],
    ]


def every_skill(traits: Traits) -> list[str]:
    return sorted(skill for stat in SKILLS for skill in traits.under(stat))


def _passion(passion: Passion, setup: Setup, change: Change) -> Node:
    kind = passion.kind
    label = f"This action and the {kind.title()}"
    now = (kind in setup.serves) - (kind in setup.against)
    words = {1: "Serves +1d", 0: "Neither", -1: "Against −1d"}
    return titled(
        label, choice(label, ((text, change(kind, way), way == now) for way, text in words.items()))
    )


def _other_skill(traits: Traits, setup: Setup, index: int, change: Change) -> Node:
    others = [*setup.others, *[""] * MOST_ACTIONS][: setup.actions - 1]
    options = (
        (
            skill or "The same",
            change("others", [*others[:index], skill, *others[index + 1 :]]),
            skill == others[index],
        )
        for skill in ["", *every_skill(traits)]
    )
    return picker(f"Skill of action {index + 2}", options)
