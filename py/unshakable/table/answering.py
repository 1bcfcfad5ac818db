"""A player's side of a call: setting it up, rolling for it or skipping it."""

from unshakable.core.call import Call, must_be_for
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import CALL
from unshakable.core.refusal import Refused
from unshakable.core.setup import Asked, Setup
from unshakable.core.words import clip, listed
from unshakable.storage.session import Session
from unshakable.storage.steps import Do, refusal_of, step, try_out
from unshakable.table import links, replies, sent, throws


@step
def set_it_up(session: Session, link: str, character_id: str, stay: bool = False) -> None:
    """To `stay` is to leave the choice of screen to the tap."""
    set_up(session, links.holding(session, link, Call)[1], session.character(character_id))
    if not stay:
        session.show_next(session.character(character_id))


def set_up(session: Session, call: Call, character: Character) -> None:
    must_be_for(None if call.is_for(character.id) else call.only, character)
    if len(replies.made(session, character, call.id)) >= call.times:
        raise Refused(f"{character.name or 'This phone'} has already rolled for this.", "once")
    if not session.find(CALL, call.id):
        sent.keep(session, call.bare.but(home=character.home, heard=True, made=int(session.now())))
    is_begun = character.setup.asked and character.setup.asked.id == call.id
    if not (is_begun or session.is_fighting(character)):
        character = character.in_a_new_turn()
    call = call.as_asked_of(character.id)
    setup, lacking = character.called_for(call.setup)
    title = clip(f"{call.title}, for the GM alone" if call.secret else call.title, LINE_LIMIT)
    asked = Asked(call.id, title, call.times, 1, not setup.traits, bool(call.against))
    setup = setup.but(asked=asked, dice=character.setup.dice, modifiers=character.setup.modifiers)
    session.put(character.but(setup=setup, stage="picking", showing=None, contest=None))
    session.pass_over(seal=False)
    if lacking:
        session.say(f"{character.name} has no {listed(lacking)}, so it adds no dice.", stays=True)
    session.switch(character.id)


@step
def roll_for_it(session: Session, link: str, character_id: str, spend: str = "") -> None:
    set_it_up.run(session, link, character_id)
    throws.roll.run(session, spend)


def pool_for(session: Session, link: str, character: Character) -> str:
    """What one tap would throw for a call. Empty if she must count her dice, or cannot roll."""
    if not (character.has_sheet and _asked_of(session, link, character).traits):
        return ""
    if isinstance(tried := try_out(session, roll_for_it(link, character.id)), Refused):
        return ""
    rolled = narrow(Character, tried.records[character.key])
    return ". ".join([rolled.rolls[rolled.showing or ""].pool_line, *tried.said]).removesuffix(".")


def with_a_point(session: Session, link: str, character: Character) -> tuple[str, Do] | None:
    """The words and the tap that roll for it with a spend, if there is one to make."""
    if not (spend := character.spend_before(_asked_of(session, link, character))):
        return None
    do = roll_for_it(link, character.id, spend[1])
    return None if refusal_of(session, do) else (spend[0], do)


def _asked_of(session: Session, link: str, character: Character) -> Setup:
    call = links.holding(session, link, Call)[1].as_asked_of(character.id)
    return character.called_for(call.setup)[0].but(modifiers=character.setup.modifiers)


@step
def skip(session: Session, call_id: str, character_id: str) -> None:
    """At a live table the GM then stops waiting."""
    character = session.character(character_id)
    if character.setup.asked and character.setup.asked.id == call_id:
        character = character.but(setup=character.setup.afresh())
    session.put(character)
    if (call := session.find(CALL, call_id)) and call.heard:
        session.name_step("Skipping the call")
        session.put(call.skipping(character_id, True))
