"""Saved opponents, between fights."""

from unshakable.storage.session import Session
from unshakable.storage.steps import step


@step
def restore(session: Session, character_id: str) -> None:
    character = session.character(character_id)
    session.name_deed(f"Restoring {character.name}")
    session.log(character.as_new(), "wound", "Restored to full strength")
    session.say(f"{character.name} is at full strength.")
