"""A roll that meets opposition becomes an encounter: tapped in, answered, or brought to a fight."""

from unshakable.core.account import Account
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.kinds import ENCOUNTER, LIVE
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies, links, replies, rolls, seats, witnesses
from unshakable.table.newcomers import new_character


@step
def oppose(session: Session, roll_id: str) -> None:
    """Against an opponent whose dice will be tapped in."""
    character, roll, copy, _ = rolls.held(session, roll_id)
    if copy is None:
        if not roll.has_landed:
            raise Refused("No dice have been thrown yet.")
        mine = rolls.in_a_seat(session, character, roll).as_on(character)
        campaign = session.campaign_of(character)
        is_open = session.find(LIVE, campaign.id) and replies.is_in_the_open(
            session, character, roll.asked
        )
        named = campaign.known_as if is_open else ""
        opponent = new_character(session, character.game, "Opponent", {"role": "called"})
        theirs = seats.seat_for(session, opponent).but(side=1, run_by="opponent")
        encounter = copies.blank(session, character.game, False, named).between(mine, theirs, False)
        copy = copies.begin(session, campaign, encounter, True)
        session.name_step("The contest")
        session.draft.about.append(roll_id)
        session.put(character.without_roll(roll_id).but(showing=roll_id, contest=copy.id))
        owned = [seat.but(owner=copy.phones[0]) for seat in encounter.seats]
        sheets = {mine.id: character.id, theirs.id: opponent.id}
        copy = copy.but(encounter=copy.encounter.with_seats(*owned), sheets=sheets, has_news=True)
        copy = copies.save(session, copy)
    session.show_next(copy)


@step
def answer(session: Session, link: str, character_id: str) -> None:
    """The roller's seat has no owner until their phone takes this answer."""
    game, theirs = links.holding(session, link, Seat)
    character, roll = session.character(character_id), theirs.rolls[-1]
    if rolls.find(session, roll.id) or theirs.id == character.id:
        raise Refused("This is your own roll.")
    if answered(session, roll.id):
        raise Refused("This phone has already answered this.", "once")
    session.switch(character.id)
    campaign, table = session.campaign, session.live
    # A roll's link names no campaign, so its roller or the table that offers it must.
    is_a_members = campaign.has(theirs.id) and theirs.count and not roll.asked
    is_open = table and (is_a_members or link in table.links.values())
    mine = seats.seat_for(session, character).but(side=1)
    theirs = theirs.but(rolls=[roll], owner="", handovers=0, revision=0, side=0, round=1)
    encounter = copies.blank(session, game, False, campaign.known_as if is_open else "").between(
        theirs, mine, True
    )
    alone = encounter.but(seats=[encounter.seat(theirs.id)])
    # The roller may have taken an answer that was withdrawn, so this one goes in its place.
    withdrawn = (each for each, _ in holding(session, roll.id) if each.hosting)
    copy = next(withdrawn, None) or copies.begin(session, campaign, alone, True).but(put_away=True)
    session.put(copy, character.keeping({copy.id: Account(round=1)} | character.accounts))
    session.pass_over()
    session.name_step(f"Answering {encounter.name(theirs.id)}")
    # The sheet remembers too, since it may move to a phone that has not seen this.
    session.put(character := session.character(character.id).taking(roll.id))
    copy = seats.seated(session, copy, character, encounter.seat(mine.id))
    session.show_next(copies.save(session, copy))


@step
def bring_to_fight(session: Session, link: str, target: str, seat_id: str = "") -> None:
    """The GM runs the roller's seat from then on, and the roller can settle from it.

    If none is hers by her id, `seat_id` is the one that the GM says is, or blank for a new one.
    """
    game, sent = links.holding(session, link, Seat)
    copy = copies.running(session, game)
    if not (copy and copy.hosting):
        raise Refused("No fight is running on this phone.")
    roll = sent.rolls[-1]
    if answered(session, roll.id):
        raise Refused("This roll is already in an encounter.", "once")
    name = sent.name or "Someone"
    seat = next((e for e in copy.encounter.present if sent.id == e.member or seat_id == e.id), None)
    player = sent.id if sent.run_by == "player" and sent.id != roll.id else None
    session.name_step(f"{name}'s roll")
    if seat is None:
        character = new_character(session, game, name, {**sent.sheet, "role": "called"})
        seat = seats.seat_for(session, character, "gm")
        copy = seats.seated(session, copy, character, seat)
    elif seat.id not in copy.mine:
        raise Refused(f"{name} has joined from their phone, and rolls on the fight's screen.")
    elif seat.rolls:
        raise Refused(f"{name} has already rolled this {copy.encounter.ROUND}.", "once")
    elif (caller := copies.fighter(session, copy, seat.id)).role == "called" and roll.is_combat:
        # The link knows the weapon and the armour, and the fight knows the wounds.
        session.put(caller := caller.but(**sent.sheet).with_boxes(caller.boxes))
        seat = seat.as_on(caller)
    aimed = copy.encounter.aimed(seat, roll, target)
    hers = {"passed": False, "player": seat.player if seat.id == player else player}
    session.show_next(
        copies.change_seat(session, copy, seat.id, lambda e: e.holding(aimed).but(**hers))
    )


def holding(session: Session, roll_id: str) -> list[tuple[Copy, Seat]]:
    """Each seat on this phone that has a roll, with its encounter."""
    found = session.anywhere(ENCOUNTER.mentioning(roll_id))
    seated = ((copy, seat) for copy in found for seat in copy.encounter.seats)
    return [(copy, seat) for copy, seat in seated if any(e.id == roll_id for e in seat.rolls)]


def answered(session: Session, roll_id: str) -> Copy | None:
    """The encounter here that holds another phone's roll, unless its answer was taken back."""
    found = (copy for copy, _ in holding(session, roll_id))
    return next((copy for copy in found if not (copy.hosting and copy.is_unanswered)), None)


def taking_the_answer(session: Session, copy: Copy) -> Copy:
    """A roll of this phone's moves into its seat, and the first answer to do that counts."""
    for seat in copy.encounter.seats:
        if seat.side or not seat.rolls or (seat.id in copy.mine and not copy.put_away):
            continue
        sent = seat.rolls[0]
        held = rolls.find(session, sent.id)
        if held and held.copy and held.copy.id != copy.id:
            if copy.is_unanswered:
                continue
            if not held.copy.is_unanswered:
                raise Refused(
                    "Another answer was taken first, and is the one that counts.", "first"
                )
            session.put(held.copy.but(put_away=True, is_open=False))
        elif held and not held.copy and witnesses.is_result_for(held.roll, sent):
            witnesses.land(session, held, sent)
            held = rolls.held(session, sent.id)
        if held:
            character = held.character
            seat = seat.holding(rolls.in_a_seat(session, character, held.roll).rolls[0])
        elif voider := rolls.was_voided(session, sent.id):
            session.say("The roll that this answers was voided.", stays=True)
            character, seat = voider, seat.voiding([sent.id])
        else:
            continue
        session.put(character.without_roll(sent.id).but(showing=sent.id, contest=copy.id))
        copy = copy.writing(copy.encounter.with_seats(seat.but(owner=copy.phones[0])))
        copy = copy.but(sheets={**copy.sheets, seat.id: character.id})
    return copy


def beaten_by(session: Session, sent: Encounter) -> list[Copy]:
    """This phone's answers to a roll whose roller has taken another answer, the one `sent`."""
    if sent.fight or sum(not seat.left for seat in sent.seats) < 2:
        return []
    taken = [
        roll.id for seat in sent.seats if seat.handovers and not seat.side for roll in seat.rolls
    ]
    return [
        copy
        for roll_id in taken
        for copy, seat in holding(session, roll_id)
        if copy.id != sent.id and copy.hosting and not copy.encounter.fight
        if seat.id not in copy.mine and not seat.handovers and not copy.is_unanswered
    ]


def withdraw(session: Session, copy: Copy) -> None:
    own = [copy.encounter.seat(each) for each in copy.mine]
    gone = [seat.voiding([roll.id for roll in seat.rolls]).but(left=True) for seat in own]
    session.say("Another answer was taken first, so yours does not count.", stays=True)
    copies.save(session, copy.writing(copy.encounter.with_seats(*gone)).but(put_away=True))
    copies.make_final(session, copy, session.history.steps)
