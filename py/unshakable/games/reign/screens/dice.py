"""A REIGN throw, with its sets grouped and its waste dimmed."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.d10 import FACES
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.pool import pool
from unshakable.shell.widgets import dice
from unshakable.shell.widgets.parts import button, choice, titled, unseen
from unshakable.storage.steps import Do


def thrown(roll_id: str, roll: rules.Roll, choosing: Callable[[int], Do] | None = None) -> Node:
    """With several good sets and one action, each set is a button.

    On a stage, `roll_id` makes new dice tumble. Leave it blank where they could be drawn twice.
    """
    faces, good, chosen = rules.faces(roll), rules.good_sets(roll), rules.chosen_set(roll)
    kept, kept_face = pool(roll.attempt).kept or "", rules.kept_face(roll)
    single = roll.attempt.actions == 1 and not roll.attempt.mob
    groups: list[Node] = []
    for each in rules.all_sets(roll):
        leading = each in good and (each == chosen or not single)
        look = "hit" if leading else "set" if each in good else "low"
        last = dice.die(each.height, look, kept if each.height == kept_face else "")
        drawn = dice.die(each.height, look) * (each.width - 1) + last
        if choosing and single and len(good) > 1 and each in good:
            label = unseen(f"Use {each}") + drawn
            groups.append(button(label, choosing(each.height), "group", pressed=leading))
        else:
            group = Markup('<span class="group" role="group" aria-label="Set {}">{}</span>')
            groups.append(group.format(each, drawn))
    waste = sorted((face for face in faces if faces.count(face) == 1), reverse=True)
    loose = Markup("").join(
        dice.die(face, "miss", kept if face == kept_face else "") for face in waste
    )
    kinds = f"dice {dice.crowd(len(faces))}"
    return [
        h.div(id=f"dice-{roll_id}-{len(roll.throws)}" if roll_id else None, class_=kinds)[
            groups, loose
        ],
        len(roll.throws) == 2 and dice.small(roll.throws[0], "First throw"),
    ]


def master_die(roll: rules.Roll, place: Callable[[int], Do]) -> Node:
    """Only a face that was thrown can make a set."""
    if pool(roll.attempt).kept != "master":
        return None
    placed = rules.kept_face(roll)
    faces = [face for face in FACES if face in roll.throws[-1] or face == placed]
    options = ((str(face), place(face), face == placed) for face in faces)
    return titled("Master Die on", choice("Master Die on", options, "centred"))
