"""Coming into an encounter and leaving it, and what any seat can do in either game."""

from collections.abc import Mapping

from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.document import MOST_FIGHTERS, MOST_SEATS
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.kinds import EXTRA
from unshakable.core.refusal import Refused
from unshakable.core.seat import RunBy, Seat
from unshakable.core.words import clip
from unshakable.readers import typed
from unshakable.storage.session import ID_LENGTH, Session, must_have_room
from unshakable.storage.steps import step
from unshakable.table import campaigns, copies, host, party
from unshakable.table.newcomers import new_character
from unshakable.table.settlement import paid_up

PLAYERS, OPPONENTS = 0, 1


def seat_for(session: Session, character: Character, run_by: RunBy = "player") -> Seat:
    """A seat has its character's id, so that any phone with that character can find it."""
    side = PLAYERS if character.role in ("player", "called") else OPPONENTS
    model = session.games.load(character.game).seat
    seat_id = session.new_id() if character.is_guest else character.id
    return model(id=seat_id, side=side, run_by="opponent" if side else run_by).as_on(character)


def seated(session: Session, copy: Copy, character: Character, seat: Seat) -> Copy:
    """Someone who has been in it before, from any phone, takes the same seat again."""
    encounter, phone = copy.encounter, copy.phones[0]
    known = [e for e, who in copy.sheets.items() if who == character.id] + [seat.id]
    known += [e.id for e in encounter.seats if (e.player, e.run_by) == (character.id, "player")]
    old = next((each for name in known for each in encounter.seats if each.id == name), None)
    if encounter.ended:
        raise Refused("The fight is over.")
    if old and old.id in copy.mine and not old.left:
        raise Refused(f"{character.title} is already in it.")
    if encounter.fight and old and old.owner == encounter.owner and not copy.hosting:
        how = "was taken out of this fight" if old.left else "is being run"
        raise Refused(f"{character.title} {how} by the GM, who can hand the seat back.", "seats")
    _must_have_a_seat(encounter, old)
    session.name_step(f"{character.title} joining")
    seat = (old or seat.but(round=encounter.round)).but(owner=phone, left=False)
    if copy.hosting and encounter.fight and seat.id not in encounter.order:
        encounter = encounter.but(order=(*encounter.order, seat.id))
    if encounter.fight and character.showing:
        # Otherwise a slot would go on offering a roll from before the fight.
        session.put(session.character(character.id).but(showing=None, contest=None))
    copy = copy.writing(encounter.with_seats(seat))
    home = copy.home if copy.hosting or copy.sheets else character.home
    return copy.but(sheets={**copy.sheets, seat.id: character.id}, put_away=False, home=home)


def fight_here(session: Session, game: str) -> Copy:
    """The fight that is running, or else a new one."""
    if running := copies.running(session, game):
        return running
    campaigns.must_be_the_gm(session, game)
    fight = copies.blank(session, game, True, campaigns.for_its_links(session, game))
    return copies.begin(session, session.campaign_for(game), fight, True)


@step
def open_fight(session: Session, game: str) -> None:
    session.name_step("Opening a fight")
    copies.share.run(session, copies.save(session, fight_here(session, game)).id)


@step
def add_fighter(session: Session, character_id: str) -> None:
    """An opponent who is in the fight already, or has fallen, comes as a fresh copy."""
    character = session.character(character_id)
    copy = fight_here(session, character.game)
    taken = any(c == character.id and copy.encounter.is_present(s) for s, c in copy.sheets.items())
    if character.role == "opponent" and (taken or character.is_down):
        sheet = character.as_new().for_link(notes=False).but(role="extra", accounts={}, taken=())
        character = new_character(
            session, copy.game, _free_name(session, copy, sheet.name), sheet.fields
        )
    _add(session, copy, character)


@step
def send_to_fight(session: Session, character_id: str) -> None:
    add_fighter.run(session, character_id)
    session.say(session.draft.announced)


@step
def add_extra(session: Session, game: str, name: str, sheet: Mapping[str, object]) -> None:
    copy = fight_here(session, game)
    name = typed.text(name, "The name", NAME_LIMIT, required=sheet["role"] == "called") or "Extra"
    _add(session, copy, new_character(session, game, _free_name(session, copy, name), sheet))


@step
def keep_a_seat(session: Session, game: str, member_id: str, name: str) -> None:
    """For a player who has yet to join, so that foes can aim at them. Their phone takes it from
    the next link. Until then it has the arms of its last encounter here, and Party's wounds.
    """
    copy, name = fight_here(session, game), typed.text(name, "The name", NAME_LIMIT, required=True)
    encounter, seat_id = copy.encounter, member_id or session.new_id(ID_LENGTH)
    twins = (
        e for e in encounter.seats if e.is_kept and not member_id and typed.same_name(e.name, name)
    )
    if any(twins) or any(each.member == seat_id for each in encounter.seats):
        raise Refused(f"{name} already has a seat in this fight.", "once")
    if not copy.hosting:
        raise Refused("That is for the phone that opened this.", "seats")
    _must_have_a_seat(encounter, None)
    earlier = (seat for each in copies.everything(session) for seat in each.encounter.seats)
    sheet = next((seat.sheet for seat in earlier if seat.member == seat_id), {})
    played = session.games.load(game)
    is_a_member = session.campaign.has(seat_id)
    boxes = dict(party.card_of(session, seat_id).boxes if is_a_member else ())
    known = played.character.blank(game, seat_id, name=name, **sheet).with_boxes(boxes)
    seat = played.seat(id=seat_id, round=encounter.round, is_kept=not member_id).as_on(known)
    session.name_step(f"A seat for {name}")
    changed = encounter.with_seats(seat).but(order=(*encounter.order, seat_id))
    copies.save(session, copy.writing(changed))
    session.draft.announced = f"{name} has a seat."


@step
def keep_as_opponent(session: Session, character_id: str) -> None:
    extra = session.character(character_id)
    must_have_room(session, 1)
    session.draft.records[extra.key] = None
    name = _numbered(extra.name, {each.name for each in session.players(extra.game, "opponent")})
    session.put(extra.but(role="opponent", name=name))
    session.say(f"{name} is among your opponents, wounds and all.")


@step
def leave(session: Session, encounter_id: str, seat_id: str) -> None:
    """The GM sends a player away by taking their seat over."""
    copy = copies.current(session, encounter_id)
    encounter = copy.encounter
    aimed_at = any(seat_id in encounter.targets(seat) for seat in encounter.present)
    if encounter.now(seat_id).rolls or aimed_at:
        raise Refused(f"These dice involve them. Start the next {encounter.ROUND} first.", "seats")
    session.name_step(f"{encounter.name(seat_id)} leaving")
    if seat_id not in copy.mine:
        take_over.run(session, encounter_id, seat_id)
        copy = copies.current(session, encounter_id)
    copies.fighter(session, copy, seat_id)
    changed = copy.encounter.with_seats(copy.encounter.seat(seat_id).but(left=True))
    if copy.hosting:
        changed = changed.but(order=[each for each in changed.order if each != seat_id])
    copies.save(session, copy.writing(changed))


@step
def take_over(session: Session, encounter_id: str, seat_id: str) -> None:
    """For a player whose phone has gone. The GM enters their dice, and they settle afterwards."""
    copy = host.hosted(session, encounter_id)
    encounter, name = copy.encounter, copy.encounter.name(seat_id)
    if seat_id in copy.mine:
        raise Refused(f"{name} is already run from this phone.", "once")
    session.name_step(f"Taking over {name}")
    caller = stand_in(session, copy, seat_id)
    changed = encounter.with_seats(encounter.seat(seat_id).but(owner=copy.phones[0]))
    copies.save(session, copy.writing(changed).but(sheets={**copy.sheets, seat_id: caller.id}))


def stand_in(session: Session, copy: Copy, seat_id: str) -> Character:
    """For a seat whose sheet is on another phone. Its dice are tapped in."""
    encounter = copy.encounter
    sheet = {**encounter.hurt(seat_id).sheet, "role": "called"}
    caller = new_character(session, copy.game, encounter.name(seat_id), sheet)
    session.put(caller := caller.but(accounts={copy.id: paid_up(encounter, [seat_id])}))
    return caller


@step
def hand_back(session: Session, encounter_id: str, seat_id: str) -> None:
    """Also lets in someone who was sent away. Their phone takes the seat from the next link."""
    copy = host.hosted(session, encounter_id)
    seat = copy.encounter.seat(seat_id)
    if seat.run_by != "player" or seat_id not in copy.mine:
        raise Refused("That seat is not one that you took over.", "seats")
    session.name_step(f"Handing back {seat.name}")
    session.draft.records[EXTRA.key(copy.sheets.get(seat_id, ""))] = None
    copy = copy.writing(copy.encounter.with_seats(seat.but(owner="", left=False)))
    copies.save(session, copy.but(sheets={e: c for e, c in copy.sheets.items() if e != seat_id}))
    session.say(f"Share the fight, and {seat.name} can play on from their own phone.")


@step
def sit_out(session: Session, encounter_id: str, seat_id: str, out: bool) -> None:
    copy = copies.current(session, encounter_id)
    session.name_step(f"{copy.encounter.name(seat_id)} {'sitting out' if out else 'acting'}")
    copies.change_seat(session, copy, seat_id, lambda seat: seat.but(passed=out))


@step
def show_to_players(session: Session, encounter_id: str, seat_id: str, shown: bool) -> None:
    copy = host.hosted(session, encounter_id)
    seat = copy.encounter.seat(seat_id)
    session.name_step(f"{'Showing' if shown else 'Hiding'} {seat.name}'s boxes")
    copies.save(session, copy.writing(copy.encounter.with_seats(seat.but(shown=shown))))


@step
def take_side(session: Session, encounter_id: str, seat_id: str, side: int) -> None:
    copy = copies.current(session, encounter_id)
    session.name_step(f"{copy.encounter.name(seat_id)}'s side")
    copies.change_seat(session, copy, seat_id, lambda seat: seat.but(side=side))


def _must_have_a_seat(encounter: Encounter, old: Seat | None) -> None:
    if len(encounter.present) >= MOST_FIGHTERS and not (old and encounter.is_present(old.id)):
        raise Refused(f"A fight holds {MOST_FIGHTERS} fighters at once. A mob counts as one.")
    if len(encounter.seats) >= MOST_SEATS - MOST_FIGHTERS and not old:
        raise Refused(
            f"{len(encounter.seats)} fighters have been through this fight. Start another."
        )


def _add(session: Session, copy: Copy, character: Character) -> None:
    seat = seat_for(session, character, "gm" if copy.hosting else "player")
    copies.save(session, seated(session, copy, character, seat))
    session.draft.announced = f"{character.name} joins the fight."


def _free_name(session: Session, copy: Copy, name: str) -> str:
    """A number passes over the saved opponents too, since any of them may be brought in."""
    saved = {each.name for each in session.players(copy.game, "opponent")} - {name}
    return _numbered(name, saved | {seat.name for seat in copy.encounter.seats})


def _numbered(name: str, taken: set[str]) -> str:
    # A second "Villain 1" is not "Villain 1 2".
    stem, _, last = name.rpartition(" ")
    stem = stem if stem and last.isdigit() else name
    names = (name, *(f"{clip(stem, NAME_LIMIT - 4)} {n}" for n in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)
