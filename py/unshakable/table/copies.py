"""This phone's copies of encounters. Every change to one passes through `save`, which settles."""

from collections.abc import Callable, Sequence

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.kinds import ENCOUNTER, EXTRA, RUNNING_FIGHTS, id_in
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.history import PastStep
from unshakable.storage.phone import MOST_FINISHED
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import chronicle, party
from unshakable.table.chat_lines import chat_lines
from unshakable.table.corrections import Correction
from unshakable.table.settlement import Settlement, account_of

MOST_KEPT = 30


def everything(session: Session) -> list[Copy]:
    """The campaign's, newest first."""
    return sorted(session.every(ENCOUNTER), key=lambda each: -each.made)


def running(session: Session, game: str) -> Copy | None:
    """The fight that this phone is in."""
    fights = session.every(RUNNING_FIGHTS, session.campaign_for(game))
    return max(fights, key=lambda each: each.made, default=None)


def current(session: Session, encounter_id: str) -> Copy:
    return session.get(ENCOUNTER, encounter_id)


def character_of(session: Session, copy: Copy, seat_id: str) -> Character | None:
    """Whoever pays and bleeds for a seat, if they are still on this phone."""
    found = session.anyone(copy.sheets[seat_id]) if seat_id in copy.sheets else None
    return found if found and (found.game, found.status) == (copy.game, "playing") else None


def fighter(session: Session, copy: Copy, seat_id: str) -> Character:
    """The character of a seat that this phone may act for."""
    if copy.encounter.ended:
        raise Refused("The fight is over.")
    if seat_id not in copy.mine or not (character := character_of(session, copy, seat_id)):
        raise Refused(f"That is for {copy.encounter.name(seat_id)}'s own phone to do.", "seats")
    return character


def begin(session: Session, campaign: Campaign, encounter: Encounter, hosting: bool) -> Copy:
    """The campaign's oldest copy makes room, but never one that is running or that is owed, or
    that Party needs.
    """
    others = sorted(session.every(ENCOUNTER, campaign), key=lambda each: -each.made)
    spare = [
        each
        for each in others
        if not (each.is_running or any(map(campaign.will_be_heard_from, each.waits_for)))
        if not any(member.hurt_in == each.id for member in campaign.members)
    ]
    for old in spare[MOST_KEPT - 1 :]:
        session.draft.records[old.key] = None
        extras = [EXTRA.key(each) for each in old.sheets.values()]
        session.draft.records |= {key: None for key in extras if session.at(key)}
        if old.encounter.ended:
            finished = (*session.phone.finished, old.id)[-MOST_FINISHED:]
            session.put(session.phone.but(finished=finished))
    model, phone = session.games.load(campaign.game).copy, session.new_id(4)
    encounter = encounter.but(owner=phone) if hosting else encounter
    made = after(session, [each.made for each in others])
    return model(
        game=campaign.game, home=campaign.home, encounter=encounter, phones=(phone,), made=made
    )


def after(session: Session, earlier: list[int]) -> int:
    """The time, but later than all of these even if the clock has been set back."""
    return max(int(session.now()), max(earlier, default=0) + 1)


def blank(session: Session, game: str, fight: bool, campaign: str) -> Encounter:
    model, options = session.games.load(game).encounter, session.options(game)
    return model(id=session.new_id(), campaign=campaign, options=options, fight=fight)


def change_seat(session: Session, copy: Copy, seat_id: str, change: Callable[[Seat], Seat]) -> Copy:
    fighter(session, copy, seat_id)
    if (encounter := copy.encounter).closed:
        raise Refused(f"This {encounter.ROUND} is closed. Wait for the next.", "seats")
    changed = encounter.with_seats(change(encounter.now(seat_id)))
    return save(session, copy.writing(changed), seat_id)


def save(
    session: Session,
    copy: Copy,
    acting: str = "",
    mark: bool = False,
    correction: Correction | None = None,
) -> Copy:
    """`mark` records the hits of a contest on this phone's own sheets. Whatever the sheets take
    or give back is said together with the `correction` that a message has brought.
    """
    if not (copy.encounter.fight or session.draft.trial):
        # What a contest's hit comes to depends on the wounds that are on the sheet by now.
        copy = _as_on_the_sheets(session, copy)
    encounter, correction = copy.encounter.mended(), correction or Correction()
    for seat_id in () if encounter.fight else copy.mine:
        if (character := character_of(session, copy, seat_id)) and character.has_sheet:
            encounter = _recording(encounter, seat_id, mark)
    session.put(copy := copy.writing(encounter))
    session.draft.settled.add(copy.id)
    # Only the seat that acts can be refused, so a trial need settle no other.
    for seat_id in [acting] if acting and session.draft.trial else copy.sheets:
        if (character := character_of(session, copy, seat_id)) and not character.is_guest:
            Settlement(session, copy, character, correction).settle(seat_id == acting)
    if text := correction.in_words(encounter):
        session.say(text, stays=correction.changes_the_story)
    return copy


def _recording(contest: Encounter, seat_id: str, mark: bool) -> Encounter:
    """Once a hit is marked, a later spend strikes it out, and whatever lands instead is marked."""
    recorded = contest.blows_of_the_round(seat_id)
    hits = {} if contest.awaited else contest.hits(seat_id)
    ledger = contest.ledger(seat_id).striking(recorded.keys() - hits.keys())
    return contest.with_ledger(seat_id, ledger).dealing(seat_id, hits if mark or recorded else {})


def has_hits_to_mark(session: Session, copy: Copy) -> bool:
    encounter = copy.encounter
    if encounter.awaited or encounter.closed or encounter.ended:
        return False
    if encounter.fight:
        return copy.hosting and any(encounter.hits(seat.id) for seat in encounter.present)
    here = ((seat, character_of(session, copy, seat)) for seat in copy.mine)
    return any(
        encounter.hits(seat).keys() - account_of(who, encounter, [seat]).blows.keys()
        for seat, who in here
        if who and who.has_sheet
    )


@step
def share(session: Session, encounter_id: str, narration: str = "") -> None:
    copy = save(session, retold(session, current(session, encounter_id)), mark=True)
    session.send(copy.game, copy.outgoing, chat_lines(copy), narration)
    let_go(session, copy, to_the_chat=True)


def let_go(session: Session, copy: Copy, to_the_chat: bool) -> None:
    """It leaves the phone, so no round that it has closed can be opened again."""
    session.put(copy.sending(to_the_chat))
    steps = session.history.steps
    closing = [place for place, past in enumerate(steps) if past.closes == copy.key]
    make_final(session, copy, steps[: closing[-1] + 1] if closing else ())


def make_final(session: Session, copy: Copy, steps: Sequence[PastStep]) -> None:
    """Those of the steps that changed this encounter can no longer be undone."""
    if final := [past for past in steps if any(patch.key == copy.key for patch in past.patches)]:
        session.put(session.history.barring(final))


def follow_up(session: Session, encounter_ids: Sequence[str], in_view: str) -> None:
    """At the end of any step, this phone's seats are made to say what their sheets now say.

    A player who has left a contest's screen has had their chance to spend, so its hit is marked.
    """
    for copy in filter(None, (session.find(ENCOUNTER, each) for each in encounter_ids)):
        mark = copy.id != in_view and not copy.encounter.fight and has_hits_to_mark(session, copy)
        if mark or (_is_touched(session, copy) and copy.id not in session.draft.settled):
            save(session, copy, mark=mark)
    for copy in filter(None, (session.find(ENCOUNTER, each) for each in encounter_ids)):
        if _is_touched(session, copy) and not copy.is_borrowed:
            encounter = (copy := _as_on_the_sheets(session, copy)).encounter
            is_open = encounter.fight or bool(encounter.awaited) or has_hits_to_mark(session, copy)
            session.put(copy.but(is_open=is_open and not (encounter.ended or copy.put_away)))
    # A backup brings its own journals.
    for record in () if session.draft.must_fit else [*session.draft.records.values()]:
        if isinstance(record, Copy):
            before = session.stored(record.key)
            was = before.encounter if isinstance(before, Copy) else None
            chronicle.follow(session, was, record)
            party.follow(session, was, record)


def _is_touched(session: Session, copy: Copy) -> bool:
    changed = {id_in(key) for key in session.draft.records}
    return not changed.isdisjoint({copy.id, *copy.sheets.values()})


def _as_on_the_sheets(session: Session, copy: Copy) -> Copy:
    seats = [] if copy.encounter.ended else [_following(session, copy, e) for e in copy.mine]
    return copy.writing(copy.encounter.with_seats(*seats))


def retold(session: Session, copy: Copy) -> Copy:
    """A seat stops following its sheet when its part in a fight ends. Until the sheet's next
    encounter, it can still tell of what has healed since.
    """
    encounter, seats = copy.encounter, []
    for seat in map(encounter.seat, copy.mine if encounter.fight else ()):
        who = character_of(session, copy, seat.id)
        is_over = encounter.ended or seat.left
        if is_over and who and who.has_sheet and [*who.accounts][-1:] == [copy.id]:
            told = seat.as_on(who).marking(who.accounts[copy.id].blows, encounter.ledger(seat.id))
            count = who.count_after(session.stored(who.key)) if seat.run_by == "player" else 0
            if told.boxes != encounter.hurt(seat.id).boxes:
                seats.append(told.but(count=count))
    return copy.writing(encounter.with_seats(*seats))


def _following(session: Session, copy: Copy, seat_id: str) -> Seat:
    """The sheet's count is no news by itself, and goes along with any other."""
    seat = _as_on_its_sheet(session, copy, seat_id)
    character = character_of(session, copy, seat_id)
    was = _stored_seat(session, copy, seat_id)
    is_news = seat != copy.encounter.seat(seat_id) or not was or was.rank != seat.rank
    if character and seat.run_by == "player" and is_news:
        return seat.but(count=character.count_after(session.stored(character.key)))
    return seat


def _stored_seat(session: Session, copy: Copy, seat_id: str) -> Seat | None:
    """As it was before this step."""
    stored = session.stored(copy.key)
    seats = stored.encounter.seats if isinstance(stored, Copy) else ()
    return next((each for each in seats if each.id == seat_id), None)


def _as_on_its_sheet(session: Session, copy: Copy, seat_id: str) -> Seat:
    encounter, seat = copy.encounter, copy.encounter.seat(seat_id)
    character = session.anyone(copy.sheets[seat_id]) if seat_id in copy.sheets else None
    if character is None or character.status == "deleted":
        return seat.but(left=True)
    was = session.stored(character.key)
    if seat.left and copy.is_running and isinstance(was, Character) and was.status == "deleted":
        session.say(f"{character.name} is back in the fight.")
        seat = seat.but(left=False)
    if seat.left or character.is_guest or character.game != copy.game:
        return seat
    account = account_of(character, encounter, [seat_id])
    paid = sum(each.state == "paid" for each in account.spends.values())
    will = character.points if character.has_will else None
    spends = (*seat.spends.values(), *(each for roll in seat.rolls for each in roll.spends))
    words = character.words_behind(spends)
    seat = seat.but(will=will, paid=paid if seat.run_by == "player" else 0, words=words)
    is_settled = not encounter.fight and not copy.is_open and character.has_sheet
    if is_settled or not encounter.can_wound:
        return seat
    fixed = {field: getattr(seat, field) for field in _fixed(session, copy, seat)}
    told = seat.as_on(character).but(**fixed).marking(account.blows, encounter.ledger(seat_id))
    if told == seat:
        return seat
    # There is no news if the sheet is just what the blows make it, in whatever order it heard.
    known = encounter.hurt(seat_id)
    is_plain = all(each == seat.marked.get(name) for name, each in told.marked.items())
    is_known = known.as_on(character).but(**fixed) == known and known.marked == told.marked
    return seat if is_plain and is_known else told


def _fixed(session: Session, copy: Copy, seat: Seat) -> tuple[str, ...]:
    """The fields that this round's dice depend on. A kept seat's armour was only the GM's guess."""
    if copy.holds_still(seat):
        return (*seat.ARMS, *seat.ARMOUR)
    was = _stored_seat(session, copy, seat.id)
    is_hers = was and was.owner
    return seat.ARMOUR if is_hers and copy.encounter.is_thrown_at(seat.id) else ()
