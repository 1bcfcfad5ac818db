"""Acting on another player's Scarterra link."""

from unshakable.app import replies
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.rolled import Rolled, Shown, in_words, plain_verdict, verdict
from unshakable.app.scarterra.setup import Call
from unshakable.app.session import Edit, Note, Session
from unshakable.core.refusal import Refused


def called(character: Character, call: Call) -> Character:
    text = f"Called: {call.setup.title} {call.reason}".strip()
    return character.prompted(call.id, text, call.setup).but(buying=False)


def answering(character: Character, theirs: Rolled) -> Character:
    """Set up the roll that resists theirs. A spell is met with Willpower, where there is any."""
    setup = character.setup
    if theirs.pool.kind == "spell" and character.state.rating:
        setup = type(setup)(kind="willpower")
    elif setup.kind in ("fatigue", "spell"):
        setup = type(setup)()
    text = f"Resisting {theirs.who or 'their roll'}: {plain_verdict(theirs)[0].lower()}"
    return character.prompted(theirs.id, text, setup, theirs)


def taking_reply(character: Character, reply: Shown) -> Character:
    assert reply.other is not None
    mine = replies.live_roll(character, reply.other.id)
    assert isinstance(mine, Shown)
    if mine.other:
        raise Refused("Already taken: the first reply is the one that counts.", "once")
    answered = mine.but(other=reply.alone, resisted_by=None, resisting=not reply.resisting)
    return character.showing(answered)


def take_reply(session: Session, character: Character, reply: Shown) -> None:
    taking_reply(character, reply)
    assert reply.other is not None
    taken = taking_reply(replies.bring_up(session, character, reply.other.id), reply)
    assert taken.shown is not None
    who = reply.who or "the opponent"
    note = Note(
        "note", f"Roll {taken.shown.number}, against {who}: {in_words(verdict(taken.shown))}"
    )
    session.commit(f"The answer from {who}", Edit(taken, (note,)), about=(taken.shown.id,))
