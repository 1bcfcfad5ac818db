"""Will gained and spent, with its line in the journal."""

from unshakable.app.reign.character import Character
from unshakable.app.reign.rolled import SPENDS, Spend
from unshakable.app.session import Edit, Note, Session
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import Kind

DEEDS: dict[Kind, str] = {
    "mission": "Accomplished the Mission",
    "duty": "Sacrificed for the Duty",
    "craving": "Denied the Craving",
}


def fill(session: Session, kind: Kind) -> None:
    character = session.character(Character)
    text = will.held(character.passions, kind).text
    note = Note("gain", f"{DEEDS[kind]}: {text}" if text else DEEDS[kind])
    filled = character.but(passions=will.fill(character.passions, kind))
    session.commit(f"Fill {kind.title()}", Edit(filled, (note,)))


def pay(character: Character, kind: Kind, spend: Spend, detail: str = "") -> tuple[Character, Note]:
    note = Note("spend", f"{SPENDS[spend]}{detail}, paid from {kind.title()}")
    return character.but(passions=will.spend(character.passions, kind)), note


def spend_at_the_table(session: Session, kind: Kind, spend: Spend) -> None:
    """For a player who rolls real dice and only tracks Will here."""
    character, note = pay(session.character(Character), kind, spend)
    session.commit(SPENDS[spend], Edit(character, (note,)))
