"""Steps that change the phone, its journals or its storage, and no character."""

from unshakable.core.frozen import as_data
from unshakable.core.kinds import LIVE
from unshakable.core.refusal import Refused
from unshakable.readers import typed
from unshakable.storage.journal import TEXT_LIMIT
from unshakable.storage.session import Session
from unshakable.storage.steps import step


@step
def set_option(session: Session, game: str, name: str, value: str | bool) -> None:
    options = as_data(session.options(game).but(**{name: value}))
    session.put(session.campaign_for(game).but(options=options))


@step
def stay_awake(session: Session, on: bool) -> None:
    session.put(session.phone.but(stay_awake=on))


@step
def include(session: Session, character_id: str, included: bool) -> None:
    known, phone = {each.id for each in session.characters()} - {character_id}, session.phone
    left_out, ticked = ([e for e in each if e in known] for each in (phone.left_out, phone.ticked))
    (ticked if included else left_out).append(character_id)
    session.put(phone.but(left_out=left_out, ticked=ticked))


@step
def backed_up(session: Session) -> None:
    session.put(session.phone.but(backed_up=int(session.now())))
    session.draft.only_notes = True
    session.say("Backed up. Keep it somewhere off this phone.")
    if any(each.secret for each in session.anywhere(LIVE)):
        session.say("It keeps your live table too, so anyone who has it can join.", stays=True)


@step
def seen_unreadable(session: Session, mark: int) -> None:
    session.put(session.phone.but(unreadable_seen=mark))


@step
def trim(session: Session, character_id: str, keep: int) -> None:
    journal = session.journal(character_id)
    damaged = journal.damaged()
    if not (pages := [key for key in journal.oldest_pages(keep) if key not in damaged]):
        raise Refused("That journal is short already.")
    session.draft.erased += pages
    session.say("The journal is trimmed. Restoring a backup brings the older entries back.")


@step
def add_note(session: Session, character_id: str, text: str) -> None:
    session.name_step("A note")
    text = typed.text(text, "The note", TEXT_LIMIT, required=True)
    session.log(session.character(character_id), "note", text)
