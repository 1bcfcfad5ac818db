"""Earning Will."""

from unshakable.core.frozen import narrow
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import PassionKind
from unshakable.storage.session import Session
from unshakable.storage.steps import step

DEEDS: dict[PassionKind, str] = {
    "mission": "Accomplished the Mission",
    "duty": "Sacrificed for the Duty",
    "craving": "Denied the Craving",
}


@step
def fill(session: Session, kind: PassionKind, deed: str = "") -> None:
    # The first screen does not wait for links to load.
    from unshakable.table import gains

    character = narrow(ReignCharacter, session.character())
    filled = character.but(passions=will.fill(character.passions, kind))
    session.name_step(f"Filling {kind.title()}")
    gains.earn(session, filled, DEEDS[kind], kind, deed)
    session.say(f"{DEEDS[kind]}. {filled.tally}.")
