"""Steps that change the phone, its journals or its storage, and no character."""

from unshakable.core import typed
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.refusal import Refused
from unshakable.core.words import clip
from unshakable.storage.journal import TEXT_LIMIT
from unshakable.storage.session import Session
from unshakable.storage.steps import step

TRIMMED = 200


@step
def set_option(session: Session, game: str, name: str, value: str | bool) -> None:
    options = session.options(game).but(**{name: value}).model_dump()
    session.put(session.phone.but(options={**session.phone.options, game: options}))


@step
def stay_awake(session: Session, on: bool) -> None:
    session.put(session.phone.but(stay_awake=on))


@step
def include(session: Session, character_id: str, included: bool) -> None:
    known = {each.id for each in session.characters()}
    others = [each for each in session.phone.left_out if each != character_id and each in known]
    session.put(session.phone.but(left_out=others + [character_id] * (not included)))


@step
def backed_up(session: Session) -> None:
    session.put(session.phone.but(backed_up=int(session.now())))
    session.say("Backed up. Keep it somewhere off this phone.")


@step
def seen_unreadable(session: Session, records: int) -> None:
    session.put(session.phone.but(unreadable_seen=records))


@step
def trim(session: Session, character_id: str) -> None:
    if not (pages := session.journal(character_id).oldest_pages(TRIMMED)):
        raise Refused("That journal is short already.")
    session.draft.erased += pages
    session.say("The journal is trimmed. Restoring a backup brings the older entries back.")


@step
def remove_unreadable(session: Session, key: str) -> None:
    """A character's journal goes with it, unless a sound copy of the character is using it."""
    if key.startswith("character:") and not session.find(key.rstrip("+")):
        session.draft.erased += session.journal(key.rstrip("+").partition(":")[2]).keys()
    session.draft.erased.append(key)
    session.say("Removed.")


@step
def add_note(session: Session, character_id: str, text: str) -> None:
    session.name_deed("A note")
    text = typed.text(text, "The note", TEXT_LIMIT, required=True)
    session.log(session.character(character_id), "note", text)


@step
def tell_deed(session: Session, character_id: str, tag: str, deed: str) -> None:
    """Adds what a point was earned for to its line in the journal."""
    deed = typed.text(deed, "The deed", LINE_LIMIT, required=True)
    session.draft.pages |= session.journal(character_id).amending(
        [tag],
        lambda entry: entry._replace(
            text=clip(f"{entry.text.partition(' — ')[0]} — {deed}", TEXT_LIMIT)
        ),
    )
    session.say("Written in the Log.")
