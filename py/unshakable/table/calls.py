"""What the GM sends to everyone: a call for a roll, or an award."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TypeVar

from unshakable.core.call import MOST_REPLIES, Against, Award, Call, must_be_for
from unshakable.core.campaign import Campaign
from unshakable.core.card import Card
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import AWARD, CALL, Kind
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import Asked, Setup
from unshakable.core.telling import Sentence
from unshakable.core.words import clip, listed, stopped
from unshakable.readers import typed
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.storage.steps import Do, refusal_of, step, try_out
from unshakable.table import (
    campaigns,
    chronicle,
    copies,
    gains,
    links,
    party,
    replies,
    rolls,
    throws,
)

MOST_KEPT = 30
_MOST_RECENT = 4

SentT = TypeVar("SentT", Call, Award)


@step
def call(session: Session, game: str, terms: Mapping[str, object], who: str) -> None:
    """With no `who` it is for everyone. A character on this phone has it set up at once."""
    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    fields = {**terms, **_from_the_gm(session, game, who), "reason": reason}
    made = session.games.load(game).call.of(fields)
    if made.against and not made.against.member:
        made = made.but(opposing=_opposing(session, made, made.against))
    if character := party.played_here(session, who):
        _set_up(session, made, character)
        session.show_next(character)
    else:
        _keep_and_send(session, made, f"Called for {made.title}")
        session.show_next(made)


def _opposing(session: Session, call: Call, against: Against) -> Roll:
    """They are thrown now, so that nobody waits for the GM. She sees them once she has rolled."""
    guest = session.guest(call.game)
    setup = call.setup.of({"dice": against.dice, "asked": Asked(call.id, "", is_opposed=True)})
    common = {"id": session.new_id(), "who": against.name, "what": setup.title}
    declared = guest.but(setup=setup).declare(common, session.options(call.game), "")
    return throws.throw(session, declared, None)


def recent(session: Session) -> list[Call]:
    """The latest few that differ, and whose players are still here."""
    found: dict[object, Call] = {}
    for each in kept(session, CALL):
        named = (each.only and each.only.id, each.against and each.against.member)
        if all(map(session.campaign.has, filter(None, named))):
            found.setdefault((each.title, each.only, each.secret), each)
    return [*found.values()][:_MOST_RECENT]


@step
def call_again(session: Session, call_id: str) -> None:
    old = session.get(CALL, call_id)
    call.run(session, old.game, old.bare.but(answered=()).fields, old.only.id if old.only else "")


@step
def award(session: Session, game: str, terms: Mapping[str, object], who: str) -> None:
    """With no `who` it is for all on other phones. A character on this one takes it at once."""
    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    fields = {**terms, **_from_the_gm(session, game, who), "reason": reason}
    made = session.games.load(game).award.of(fields)
    if character := party.played_here(session, who):
        _give(session, made, character)
    else:
        among = [who] if who else [each.id for each in session.campaign_of(made).playing]
        session.name_step(made.title)
        # Another phone may take it at any moment.
        session.draft.final = True
        line = f"Sent{f' to {made.only.name}' if made.only else ''}: {made.title}"
        # Whoever is live tells of her own point as she takes it.
        is_told = bool(among) and all(map(session.campaign_of(made).is_live, among))
        topic: Topic = "gain" if made.gives_points and not is_told else "note"
        _keep_and_send(session, made.but(among=among, waits_for=among), line, topic)


def _from_the_gm(session: Session, game: str, who: str) -> dict[str, object]:
    campaigns.must_be_the_gm(session, game)
    return {
        "game": game,
        "home": session.campaign_for(game).home,
        "campaign": campaigns.for_its_links(session, game),
        "id": session.new_id(),
        "only": party.addressee(session, who),
    }


def _keep_and_send(session: Session, made: Call | Award, line: str, topic: Topic = "note") -> None:
    """The latest are kept, so that the very same one can be sent again."""
    others = kept(session, CALL) if isinstance(made, Call) else kept(session, AWARD)
    keep(session, made.but(made=copies.after(session, [each.made for each in others])))
    session.log(session.guest(made.game), topic, line, opens=made.key)
    send_again.run(session, made.key)


def keep(session: Session, sent: Call | Award) -> None:
    """The campaign's oldest makes room, but never one that is still owed."""
    campaign = session.campaign_of(sent)
    alike = (
        session.every(CALL, campaign) if isinstance(sent, Call) else session.every(AWARD, campaign)
    )
    spare = [
        each for each in alike if each.key != sent.key and not _is_owed(session, campaign, each)
    ]
    for old in sorted(spare, key=lambda each: -each.made)[MOST_KEPT - 1 :]:
        session.draft.records[old.key] = None
    session.put(sent)


def _is_owed(session: Session, campaign: Campaign, sent: Call | Award) -> bool:
    if isinstance(sent, Award) and sent.heard:
        return any(who and sent.id not in who.taken for who in map(session.anyone, sent.among))
    return any(map(campaign.will_be_heard_from, sent.waits_for))


def kept(session: Session, kind: Kind[SentT]) -> list[SentT]:
    """Those that this phone sent, newest first."""
    return sorted((e for e in session.every(kind) if not e.heard), key=lambda each: -each.made)


@step
def send_again(session: Session, key: str) -> None:
    thing = session.at(key)
    if isinstance(thing, Call):
        late = yet_to_answer(session, thing) if thing.replies else []
        waiting = Sentence(f"Waiting for {listed(late)}." if late else "")
        session.send(thing.game, thing.bare.but(made=0), (*thing.telling().lines, waiting))
    else:
        award = narrow(Award, thing)
        session.send(award.game, award.for_link().but(made=0, among=()))


@step
def set_it_up(session: Session, link: str, character_id: str, stay: bool = False) -> None:
    """To `stay` is to leave the choice of screen to the tap."""
    _set_up(session, links.holding(session, link, Call)[1], session.character(character_id))
    if not stay:
        session.show_next(session.character(character_id))


def _set_up(session: Session, call: Call, character: Character) -> None:
    must_be_for(None if call.is_for(character.id) else call.only, character)
    if len(replies.made(session, character, call.id)) >= call.times:
        raise Refused(f"{character.name or 'This phone'} has already rolled for this.", "once")
    if not session.find(CALL, call.id):
        keep(session, call.bare.but(home=character.home, heard=True, made=int(session.now())))
    is_begun = character.setup.asked and character.setup.asked.id == call.id
    if not (is_begun or session.is_fighting(character)):
        character = character.in_a_new_turn()
    call = call.as_asked_of(character.id)
    setup, lacking = character.called_for(call.setup)
    title = clip(call.title + ", for the GM alone" * call.secret, LINE_LIMIT)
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


def yet_to_answer(session: Session, call: Call) -> list[str]:
    """Each by name, and with how far she has got if she has begun."""
    campaign, found = session.campaign_of(call), []
    for who in (e.id for e in campaign.playing if call.is_for(e.id)):
        if (due := call.due_from(who)) and who not in call.skipped:
            begun = f" ({len(due)} of {call.times} to go)" if len(due) < call.times else ""
            found.append(campaign.name_of(who) + begun)
    return found


def name_in(session: Session, call: Call, reply: Roll) -> str:
    campaign, who = session.campaign_of(call), call.by[reply.id]
    return campaign.name_of(who) if campaign.has(who) else reply.who or "Someone"


def call_answered(session: Session, roll: Roll) -> Call | None:
    """The call from this phone that a roll replies to."""
    call = session.find(CALL, roll.asked.id) if roll.asked and roll.has_landed else None
    return call if call and not call.heard else None


def is_news(session: Session, roll: Roll) -> bool:
    """Whether a call from this phone has yet to get this reply, as it now stands."""
    if not (call := call_answered(session, roll)) or roll.id in call.void:
        return False
    known = call.replies.get(roll.id)
    return not known or (known.revision, len(known.throws)) < (roll.revision, len(roll.throws))


def receive_reply(session: Session, who: str, roll: Roll) -> Call:
    call = narrow(Call, call_answered(session, roll))
    if not is_news(session, roll):
        raise Refused("This reply is already with its call.", "once")
    if call.closed:
        raise Refused("That call is closed. Open it again from the Log to take more replies.")
    if len(call.replies) == MOST_REPLIES and roll.id not in call.replies:
        raise Refused(f"A call holds {MOST_REPLIES} replies.")
    session.put(call := call.with_reply(who, roll))
    campaign = session.campaign_of(call)
    if not rolls.find(session, roll.id):
        name = name_in(session, call, roll)
        asked = call.as_asked_of(who)
        notes = filter(None, (asked.answered_by(roll), roll.aftermath, *asked.departures(roll)))
        more = f". {' '.join(notes)}".strip()
        chronicle.keep_roll(session, campaign, name, roll, call.key, more)
        if call.secret or not campaign.is_live(who):
            card = party.card_of(session, who) if campaign.has(who) else Card(who, name)
            chronicle.keep_points(session, campaign, name, roll, call.key, card.words)
        if not call.secret:
            party.pass_on(session, campaign, who, roll.id)
    chronicle.strike(
        session, campaign, *(e.id for e in call.replies.values() if call.is_replaced(e))
    )
    return call


def receive_void(session: Session, call_id: str, void: Collection[str]) -> None:
    call = session.get(CALL, call_id)
    session.put(call := call.voiding(void))
    chronicle.strike(session, session.campaign_of(call), *call.void)


def receive_part(session: Session, who: str, part: Call) -> None:
    """A player's own copy of a call, as the live table carries it."""
    for reply in part.replies.values():
        with suppress(Refused):
            receive_reply(session, part.by[reply.id], reply)
    receive_void(session, part.id, part.void)
    call = session.get(CALL, part.id)
    call = call.but(
        outcomes=call.outcomes | {e: o for e, o in part.outcomes.items() if e in call.by}
    )
    session.put(call.skipping(who, who in part.skipped) if who else call)


@step
def close_call(session: Session, call_id: str, closed: bool) -> None:
    session.name_step("Closing the call" if closed else "Opening the call again")
    call = session.get(CALL, call_id)
    session.put(
        call.but(closed=True) if closed else call.but(closed=False, made=int(session.now()))
    )


@step
def apply_award(session: Session, link: str, character_id: str) -> None:
    _give(session, links.holding(session, link, Award)[1], session.character(character_id))
    session.show_next(session.character(character_id))


@step
def take_award(session: Session, award_id: str, character_id: str) -> None:
    """From the live table, which leaves the player where they are."""
    _give(session, session.get(AWARD, award_id), session.character(character_id))


@step
def decline(session: Session, award_id: str, character_id: str) -> None:
    award = session.get(AWARD, award_id)
    session.name_step(f"Declining: {award.title}")
    session.put(session.character(character_id).taking(award.id))
    session.say("Declined. Undo offers it again.")


def _give(session: Session, award: Award, before: Character) -> None:
    must_be_for(award.only, before)
    session.draft.is_aside = not session.campaign_of(before).owns(award)
    character = award.given(before.taking(award.id))
    session.name_step(award.title)
    gains.log_award(session, award, before, character)
    gained = character.points > before.points
    session.say(f"{stopped(award.title)} {character.tally}{'' if gained else ', as before'}.")
