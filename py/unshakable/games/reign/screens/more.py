"""Everything else about a REIGN roll: special dice, Passions, several actions, a called shot."""

from functools import partial

from htpy import Node

from unshakable.core.d10 import FACES
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.setup import ReignSetup, base_pool
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.pool import MOST_ACTIONS
from unshakable.games.reign.rules.sets import Measure
from unshakable.games.reign.rules.traits import SKILLS, Traits
from unshakable.games.reign.rules.will import PassionKind
from unshakable.games.reign.rules.wounds import location_of
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.game import Dialog
from unshakable.shell.screens.more import more_dialog, rulings
from unshakable.shell.screens.roll import Change, modifier_toggles
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, counter, picker, row, titled_choice, why
from unshakable.table.setups import set_up

ACTIONS: dict[ActionKind, str] = {
    "attack": "Attack",
    "parry": "Parry",
    "dodge": "Dodge",
    "other": "Other",
}
RACES: dict[Measure, str] = {"width": "Widest set wins", "height": "Highest set wins"}
_SPECIALS = {None: "None", "expert": "Expert", "master": "Master"}


def dialog(tab: Tab) -> Dialog:
    character = playing(tab)
    setup = character.setup
    actions = counter("Actions", setup.actions, 1, MOST_ACTIONS, partial(set_up, "actions"))
    meanings = (
        (words, set_up("meant_as", kind), (kind,) == setup.kinds[:1])
        for kind, words in ACTIONS.items()
    )
    measures = ((words, set_up("measure", e), e == setup.measure) for e, words in RACES.items())
    others = range(setup.actions - 1) if character.has_sheet and setup.traits else ()
    return more_dialog(
        tab,
        [
            modifiers(character, setup, set_up),
            row(actions, why("Several actions", "actions")),
            [_other_skill(character.traits, setup, n) for n in others],
            titled_choice("In a contest, this roll is", meanings),
            set(setup.kinds) <= {"other"} and titled_choice("In a race", measures),
        ],
    )


def modifiers(character: ReignCharacter, setup: ReignSetup, change: Change) -> Node:
    if character.mob:
        return rulings(setup, change)
    sheet = character.traits if character.has_sheet and setup.traits else None
    specials = [(words, change("special", e), e == setup.special) for e, words in _SPECIALS.items()]
    aimed = setup.called_shot or base_pool(setup, sheet)[1] == "expert"
    faces = ((f"{n} · {location_of(n)}", change("face", n), n == setup.face) for n in FACES)
    called = button(
        "Called shot", change("called_shot", not setup.called_shot), pressed=setup.called_shot
    )
    return [
        rulings(setup, change),
        bool(character.modifiers) and row(modifier_toggles(character, setup, change)),
        [_passion(each.kind, setup, change) for each in character.passions],
        not sheet and titled_choice("A special die, on top of the others", specials),
        row(called, why("Special dice", "special")),
        aimed and picker("Face of the Expert Die or called shot", faces),
    ]


def every_skill(traits: Traits) -> list[str]:
    return sorted(skill for stat in SKILLS for skill in traits.under(stat))


def _passion(kind: PassionKind, setup: ReignSetup, change: Change) -> Node:
    now = (kind in setup.serves) - (kind in setup.against)
    words = {1: "Serves +1d", 0: "Neither", -1: "Against −1d"}
    options = ((text, change(kind, way), way == now) for way, text in words.items())
    return titled_choice(f"This action and the {kind.title()}", options)


def _other_skill(traits: Traits, setup: ReignSetup, index: int) -> Node:
    others = [*setup.others, *[""] * MOST_ACTIONS][: setup.actions - 1]
    options = (
        (
            skill or "The same",
            set_up("others", [*others[:index], skill, *others[index + 1 :]]),
            skill == others[index],
        )
        for skill in ["", *every_skill(traits)]
    )
    return picker(f"Skill of action {index + 2}", options)
