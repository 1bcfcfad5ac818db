"""Acting on another player's Scarterra link."""

from unshakable.app import replies
from unshakable.app.record import Prompt
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.rolled import Rolled, Shown, plain_verdict
from unshakable.app.scarterra.setup import Call, title
from unshakable.app.session import Edit, Note, Session
from unshakable.app.words import clip
from unshakable.rules.frozen import LINE_LIMIT
from unshakable.rules.refusal import Refused


def called(character: Character, call: Call) -> Character:
    character.taking(call.id)
    text = " ".join(filter(None, (f"Called: {title(call.setup)}", call.reason)))
    prompt = Prompt(call.id, clip(text, LINE_LIMIT))
    return character.but(setup=call.setup, prompt=prompt, answering=None, buying=False)


def answering(character: Character, theirs: Rolled) -> Character:
    """Set up the roll that resists theirs. A spell is met with Willpower, where there is any."""
    character.taking(theirs.id)
    if character.own_roll(theirs.id):
        raise Refused("This is your own roll.")
    setup = character.setup
    if theirs.pool.kind == "spell" and character.state.rating:
        setup = type(setup)(kind="willpower")
    elif setup.kind in ("fatigue", "spell"):
        setup = type(setup)()
    text = f"Resisting {theirs.who or 'their roll'}: {plain_verdict(theirs)[0].lower()}"
    prompt = Prompt(theirs.id, clip(text, LINE_LIMIT))
    return character.but(setup=setup, prompt=prompt, answering=theirs)


def taking_reply(character: Character, reply: Shown) -> Character:
    assert reply.other is not None
    mine = replies.live_roll(character, reply.other.id)
    assert isinstance(mine, Shown)
    if mine.other:
        raise Refused("Already taken: the first reply is the one that counts.", "once")
    answered = mine.but(other=reply.alone, resisted_by=None, resisting=not reply.resisting)
    return character.showing(answered)


def take_reply(session: Session, character: Character, reply: Shown) -> None:
    taken = taking_reply(character, reply)
    assert taken.shown is not None
    who = reply.who or "the opponent"
    note = Note("note", f"Took {who}'s answer to roll {taken.shown.number}")
    session.commit(f"The answer from {who}", Edit(taken, (note,)), about=(taken.shown.id,))
    session.switch(character.id)
