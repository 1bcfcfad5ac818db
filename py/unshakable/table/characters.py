"""Making, deleting and bringing back characters."""

from collections.abc import Mapping

from unshakable.core.refusal import Refused
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table.campaigns import must_be_the_gm
from unshakable.table.newcomers import new_character


@step
def make(session: Session, game: str, name: str, sheet: Mapping[str, object]) -> None:
    if sheet.get("role", "player") != "player":
        must_be_the_gm(session, game)
    character = new_character(session, game, name, sheet)
    session.name_step(f"Making {character.name}")
    if character.role == "player":
        session.switch(character.id)
    if character.role == "player" and session.campaign.role == "player" and session.live:
        from unshakable.table.live.membership import join_if_nobody_has

        join_if_nobody_has(session, character)
    session.draft.announced = f"{character.name} is ready."


@step
def switch(session: Session, character_id: str) -> None:
    session.switch(session.character(character_id).id)


@step
def play_as(session: Session, character_id: str) -> None:
    session.show_next(session.character(character_id))


@step
def delete(session: Session, character_id: str) -> None:
    character = session.character(character_id)
    session.name_step(f"Deleting {character.name}")
    session.put(character.but(status="deleted"))
    session.say(f"{character.name} is deleted. Undo brings them back.")


@step
def bring_back(session: Session, character_id: str) -> None:
    character = session.character(character_id)
    session.name_step(f"Bringing back {character.name}")
    session.put(character.but(status="playing"))
    if character.role == "player":
        session.switch(character.id)


@step
def erase(session: Session, character_id: str) -> None:
    """For good, and only after deletion."""
    character = session.character(character_id)
    if character.status != "deleted":
        raise Refused(f"{character.name} is not among the deleted.")
    session.draft.erased += session.journal(character.id).keys()
    session.draft.erased.append(session.records.place(character.key))
    session.say(f"{character.name} is erased.")


@step
def mark_moved(session: Session) -> None:
    session.put(*(c.but(status="moved") for c in session.characters() if c.status == "playing"))
    session.say("Copied. Now paste it in the app.")


@step
def play_here(session: Session) -> None:
    session.put(*(c.but(status="playing") for c in session.characters() if c.status == "moved"))
    session.say("Every character is unlocked.")


@step
def restore(session: Session, character_id: str) -> None:
    character = session.character(character_id)
    session.name_step(f"Restoring {character.name}")
    healed = character.as_new().healed_from(character)
    now = f"healed, but cannot fight ({healed.condition})" if healed.is_down else "at full strength"
    session.log(healed, "wound", f"Restored: {now}")
    session.say(f"{character.name} is {now}.")
