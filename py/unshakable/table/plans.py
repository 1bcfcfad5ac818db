"""How a seat means to roll this round. It stays on its own phone until the dice are thrown."""

from collections.abc import Mapping

from unshakable.core.character import Armed, Character
from unshakable.core.copy import Copy
from unshakable.core.setup import Setup
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies


def plan_of(character: Character, copy: Copy, seat_id: str, action: str = "") -> Setup:
    """Each game names its own actions. A blank one has the terms of its usual roll."""
    plan = _plans(character, copy).get(action) or copy.encounter.proposed_setup(character)
    tags = copy.encounter.tags.get(seat_id, ())
    return plan if plan.tags == tags else plan.but(tags=tags)


def armed(character: Character, copy: Copy, action: str = "") -> str:
    """The spend that is switched on for that action, if any."""
    on = character.armed if character.plan_for == _round(copy) else None
    return on.spend if on and on.action == action else ""


@step
def plan(
    session: Session, encounter_id: str, seat_id: str, action: str, field: str, value: object
) -> None:
    copy = copies.current(session, encounter_id)
    character = _this_round(copies.fighter(session, copy, seat_id), copy)
    setup = plan_of(character, copy, seat_id, action).changing(field, value)
    session.put(character.but(plans={**character.plans, action: setup}))


@step
def arm(session: Session, encounter_id: str, seat_id: str, action: str, spend: str) -> None:
    copy = copies.current(session, encounter_id)
    character = _this_round(copies.fighter(session, copy, seat_id), copy)
    session.put(character.but(armed=Armed(action, spend) if spend else None))


def _plans(character: Character, copy: Copy) -> Mapping[str, Setup]:
    """A bonus or a called shot is gone in the next round. Someone with no sheet keeps her dice."""
    if character.plan_for == _round(copy):
        return character.plans
    old = character.plans if copy.encounter.fight and not character.has_sheet else {}
    return {action: each.of({"dice": each.dice}) for action, each in old.items()}


def _this_round(character: Character, copy: Copy) -> Character:
    on = character.armed if character.plan_for == _round(copy) else None
    return character.but(plans=_plans(character, copy), plan_for=_round(copy), armed=on)


def _round(copy: Copy) -> str:
    return f"{copy.id} {copy.encounter.round}"
