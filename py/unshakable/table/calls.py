"""What the GM sends to everyone: a call for a roll, or an award."""

from collections.abc import Mapping
from typing import TypeVar

from unshakable.core.call import MOST_REPLIES, Award, Call, must_be_for
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import AWARD, CALL, ENCOUNTER, Kind
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import Asked
from unshakable.core.telling import Sentence
from unshakable.core.words import clip, listed
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import chronicle, copies, links, party, rolls, throws

MOST_KEPT = 30

SentT = TypeVar("SentT", Call, Award)


@step
def call(
    session: Session, game: str, setup: Mapping[str, object], reason: str, who: str, times: int = 1
) -> None:
    """With no `who` it is for everyone. A character on this phone has it set up at once."""
    made = session.games.load(game).call(
        game=game,
        id=session.new_id(),
        setup=session.character(game).setup.of(setup),
        times=times,
        only=party.addressee(session, who),
        reason=typed.text(reason, "The reason", LINE_LIMIT),
    )
    if character := session.anyone(who or "-"):
        _set_up(session, made, character)
    else:
        keep_and_send(session, made, f"Called for {made.title}")
        session.show_next(made)


@step
def award(session: Session, game: str, terms: Mapping[str, object], who: str) -> None:
    """With no `who` it is for all on other phones. A character on this one takes it at once."""
    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    fields = {"game": game, "id": session.new_id(), "only": party.addressee(session, who)}
    made = session.games.load(game).award.of({**terms, **fields, "reason": reason})
    if character := session.anyone(who or "-"):
        _give(session, made, character)
    else:
        made = made.but(among=[each.card.id for each in party.members(session, game)])
        session.name_deed(made.title)
        # Another phone may take it at any moment.
        session.draft.final = True
        keep_and_send(session, made, f"Sent: {made.telling().summary.verdict}")


def keep_and_send(session: Session, made: Call | Award, line: str) -> None:
    """The latest are kept, so that the very same one can be sent again."""
    others = kept(session, CALL) if isinstance(made, Call) else kept(session, AWARD)
    for old in others[MOST_KEPT - 1 :]:
        session.draft.records[old.key] = None
    session.put(made.but(made=copies.after(session, [each.made for each in others])))
    session.log(session.character(made.game), "note", line, opens=made.key)
    send_again.run(session, made.key)


def kept(session: Session, kind: Kind[SentT]) -> list[SentT]:
    """Newest first."""
    return sorted(session.every(kind), key=lambda each: -each.made)


@step
def send_again(session: Session, key: str) -> None:
    thing = session.at(key)
    if isinstance(thing, Call):
        late = yet_to_answer(session, thing) if thing.replies else []
        waiting = Sentence(f"Waiting for {listed(late)}." if late else "")
        bare = thing.but(replies={}, made=0, closed=False)
        session.send(thing.game, bare, (*thing.telling().lines, waiting))
    else:
        award = narrow(Award, thing)
        session.send(award.game, award.but(made=0, among=()))


@step
def set_it_up(session: Session, link: str, character_id: str) -> None:
    _set_up(session, links.holding(session, link, Call)[1], session.character(character_id))


def _set_up(session: Session, call: Call, character: Character) -> None:
    must_be_for(call.only, character)
    if has_replied(session, character, call):
        raise Refused(f"{character.name or 'This phone'} has already rolled for this.", "once")
    setup, lacking = character.called_for(call.setup)
    setup = setup.but(asked=Asked(call.id, clip(call.title, LINE_LIMIT), call.times))
    session.put(character.but(setup=setup, picked=(), showing=None, contest=None))
    session.pass_over(seal=False)
    if lacking:
        session.say(f"{character.name} has no {listed(lacking)}, so it adds no dice.", stays=True)
    session.show_next(character)


def has_replied(session: Session, character: Character, call: Call) -> bool:
    contests = session.every(ENCOUNTER.mentioning(call.id))
    seats = (
        e.encounter.seat(at) for e in contests for at in e.mine if e.sheets.get(at) == character.id
    )
    made = (*character.rolls.values(), *(roll for seat in seats for roll in seat.rolls))
    return sum(bool(each.asked and each.asked.id == call.id) for each in made) >= call.times


@step
def roll_for_it(session: Session, link: str, character_id: str) -> None:
    set_it_up.run(session, link, character_id)
    throws.roll.run(session)


def yet_to_answer(session: Session, call: Call) -> list[str]:
    """Those of the party whom this phone has heard from before."""
    answered = {each.who for each in call.replies.values()}
    asked = (
        e.card
        for e in party.members(session, call.game)
        if not call.only or call.only.id == e.card.id
    )
    return [each.name for each in asked if each.name not in answered]


def call_answered(session: Session, roll: Roll) -> Call | None:
    """The call from this phone that a roll replies to."""
    return session.find(CALL, roll.asked.id) if roll.asked and roll.has_landed else None


def is_news(session: Session, roll: Roll) -> bool:
    """Whether a call from this phone has yet to get this reply, as it now stands."""
    if not (call := call_answered(session, roll)):
        return False
    known = call.replies.get(roll.id)
    return not known or (known.revision, len(known.throws)) < (roll.revision, len(roll.throws))


def receive_reply(session: Session, roll: Roll) -> Call:
    call = narrow(Call, call_answered(session, roll))
    if not is_news(session, roll):
        raise Refused("This reply is already with its call.", "once")
    if call.closed:
        raise Refused("That call is closed. Open it again from the Log to take more replies.")
    if len(call.replies) == MOST_REPLIES and roll.id not in call.replies:
        raise Refused(f"A call holds {MOST_REPLIES} replies.")
    session.put(call := call.but(replies={**call.replies, roll.id: roll}))
    if not rolls.find(session, roll.id):
        who = roll.who or "Someone"
        more = " ".join([f". For {call.title}.", roll.aftermath, *call.departures(roll)]).strip()
        chronicle.keep_roll(session, call.game, who, roll, call.key, more)
        if who not in party.at_the_live_table(session):
            chronicle.keep_points(session, call.game, who, roll, call.key)
    for each in filter(call.is_replaced, call.replies.values()):
        chronicle.strike(session, call.game, each.id)
    return call


@step
def close_call(session: Session, call_id: str, closed: bool) -> None:
    session.name_deed("Closing the call" if closed else "Opening the call again")
    session.put(session.get(CALL, call_id).but(closed=closed))


@step
def apply_award(session: Session, link: str, character_id: str) -> None:
    take_award.run(session, link, character_id)
    session.show_next(session.character(character_id))


@step
def take_award(session: Session, link: str, character_id: str) -> None:
    """From the live table, which leaves the player where they are."""
    _give(session, links.holding(session, link, Award)[1], session.character(character_id))


def _give(session: Session, award: Award, before: Character) -> None:
    must_be_for(award.only, before)
    character = award.given(before.taking(award.id))
    session.name_deed(award.title)
    gained = character.points > before.points
    session.log(character, "gain" if gained else "note", award.title)
    session.say(f"{award.title}. {character.tally}{'' if gained else ', as before'}.")
