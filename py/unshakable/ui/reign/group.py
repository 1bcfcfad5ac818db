"""The REIGN characters on this phone, at a glance."""

from htpy import Node

from unshakable.app.reign.character import Character
from unshakable.games.reign.rules.will import full_slots
from unshakable.ui.parts import card, marks
from unshakable.ui.party import member
from unshakable.ui.reign.strip import tally
from unshakable.ui.reign.wounds import in_short
from unshakable.ui.tab import Tab


def cards(tab: Tab) -> Node:
    group = [each for each in tab.session.playing() if isinstance(each, Character)]
    return group and card("REIGN", [_member(each) for each in group])


def _member(character: Character) -> Node:
    passions, full = character.passions, full_slots(character.passions)
    slots = f"Full: {', '.join(kind.title() for kind in full)} · " * bool(full)
    return member(
        character,
        [marks(len(full), len(passions)), tally(passions)],
        slots + in_short(character.wounds),
    )
