"""Picking the traits of a Scarterra roll. Willpower is one of them."""

from collections.abc import Callable

from unshakable.core.frozen import narrow
from unshakable.games.scarterra.play.setup import KINDS, ScarterraSetup
from unshakable.games.scarterra.rules.traits import Attribute, pairing
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import setups


@step
def pick_attribute(session: Session, attribute: Attribute) -> None:
    """Willpower keeps a trait that it can be paired with, and lets it go on a second tap."""

    def with_it(lit: ScarterraSetup) -> ScarterraSetup:
        if lit.kind == "fatigue" or pairing(lit.kind, attribute, "")[0] != attribute:
            lit = _as_an_action(session, lit)
        lets_go = lit.kind == "willpower" and attribute == lit.attribute
        return lit.changing("attribute", None if lets_go else attribute)

    _pick(session, attribute, with_it)


@step
def pick_ability(session: Session, ability: str) -> None:
    """A second tap lets it go."""

    def with_it(lit: ScarterraSetup) -> ScarterraSetup:
        if lit.kind in ("willpower", "fatigue"):
            lit = _as_an_action(session, lit)
        return lit.changing("ability", "" if ability == lit.ability else ability)

    _pick(session, ability, with_it)


@step
def pick_willpower(session: Session) -> None:
    """A second tap lets it go."""
    _pick(
        session,
        KINDS["willpower"],
        lambda lit: lit.changing("kind", "action" if lit.kind == "willpower" else "willpower"),
    )


@step
def set_up_fatigue_check(session: Session) -> None:
    character = session.character()
    setups.change_setup(session, character.setup.afresh().changing("kind", "fatigue"))
    session.show_next(character)


def _pick(session: Session, trait: str, change: Callable[[ScarterraSetup], ScarterraSetup]) -> None:
    setups.pick(session, trait, lambda lit: change(narrow(ScarterraSetup, lit)))


def _as_an_action(session: Session, setup: ScarterraSetup) -> ScarterraSetup:
    session.say(f"{KINDS[setup.kind]} cannot use that trait, so this is now an action.")
    return setup.changing("kind", "action")
