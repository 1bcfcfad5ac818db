"""What must hold of phones that have played together."""

import sys
from collections import Counter, defaultdict

from tests.table.accounts import WORST_FIRST
from tests.table.players import story
from unshakable.games.registry import GAMES
from unshakable.table import copies


def has_failed():
    return sys.exception() is not None


def copies_on(phone):
    return copies.everything(phone.session)


def documents(phone):
    return {copy.id: copy.outgoing for copy in copies_on(phone)}


def every_phone_tells_the_same_story(phones, of=lambda copy: True):
    """The ledgers, the words of the message, and each seat's row as its link shows it."""
    told = defaultdict(list)
    for phone in phones:
        for copy in filter(of, copies_on(phone)):
            encounter, screens = copy.encounter, GAMES.screens(copy.game).fight
            rows = [screens.row_of(encounter, seat, False) for seat in encounter.present]
            ledgers = {seat.id: encounter.ledger(seat.id) for seat in encounter.present}
            told[copy.id].append((encounter.sentences(), rows, ledgers))
    for first, *others in told.values():
        assert all(each == first for each in others)


class Facts(dict):
    """Each throw and each blow as it was first seen, on any phone."""

    def stay(self, name, value):
        assert self.setdefault(name, value) == value, f"{name} has changed"

    def check(self, phone):
        for character in phone.session.characters():
            for roll in character.rolls.values():
                if character.game == "reign" and roll.is_combat and (roll.id, "weapon") not in self:
                    self[roll.id, "weapon"] = (
                        character.wielded.name if character.wielded else "Punch"
                    )
        for copy in copies_on(phone):
            encounter = copy.encounter
            for seat_id, ledger in encounter.ledgers.items():
                for name, blow in ledger.blows.items():
                    # An unshared one can be undone, and dealt again in another place.
                    self.stay((copy.id, seat_id, name), blow._replace(place=0, ends=""))
            (self._reign if copy.game == "reign" else self._scarterra)(encounter)

    def _reign(self, encounter):
        """As the story uses it, and not merely as it is stored."""
        for seat, fighter in zip(
            encounter.fighters, encounter.resolved.round.fighters, strict=True
        ):
            if (roll := seat.roll) and roll.kinds:
                self.stay((roll.id, "pool"), roll.called_from or roll.dice.attempt)
                self.stay((roll.id, "kinds"), [each.kind for each in fighter.actions])
                if encounter.fight:
                    self.stay((roll.id, "targets"), [each.target for each in fighter.actions])
                if roll.is_combat:
                    self.stay((roll.id, "weapon"), fighter.weapon.name)

    def _scarterra(self, encounter):
        for attack in encounter.attacks:
            self.stay(attack.id, (attack.attacker.id, attack.target.id, attack.blow[:3]))
            for roll in attack.rolls.values():
                self.stay((roll.id, "ahead"), roll.ahead)
                self.stay((roll.id, "pool"), (roll.pool, roll.faces))


def the_sheet_is_as_its_book_says(phone, book):
    assert +Counter(phone.character.boxes) == +book.boxes


def the_points_are_as_the_book_says(phone, book):
    """A point that the sheet lacked was said to be lacking, and not taken."""
    character = phone.character
    charges = (
        (charged, name in book.spends.get(encounter_id, ()))
        for encounter_id, account in character.accounts.items()
        for name, charged in account.spends.items()
    )
    lacking = sum(charged.state == "lacking" and stands for charged, stands in charges)
    assert character.points == book.points_left() + lacking


def each_row_stands_as_its_sheet_does(phone):
    """Between rounds, for everyone whom this phone plays, the GM's opponents among them."""
    for copy in copies_on(phone):
        encounter = copy.encounter
        for seat in encounter.present if copy.is_running and not encounter.closed else ():
            character = copies.character_of(phone.session, copy, seat.id)
            if (
                seat.id in copy.mine
                and character
                and not (seat.left or encounter.holds_still(seat))
            ):
                assert seat.as_on(character).condition == seat.condition


def _fight_on(phone):
    return next((each.encounter for each in copies_on(phone) if each.encounter.fight), None)


def _marks(hurt):
    """Of REIGN's wounds or Scarterra's health, as a book writes them."""
    if hasattr(hurt, "track"):
        return +Counter({kind: getattr(hurt, kind) for kind in ("dead", *WORST_FIRST)})
    kinds = ((at, kind, n) for at, e in hurt.marks.items() for kind, n in e._asdict().items())
    return +Counter({f"{at} {kind}": n for at, kind, n in kinds})


def _shown(fight, seat_id):
    seat = fight.at_end(seat_id) if fight.closed else fight.standing(seat_id)
    return _marks(seat.health if hasattr(seat, "health") else seat.wounds)


def players_as_the_books_say(gm, books):
    """By seat, the phones of those whom the GM knows all about. Anyone who is playing must be."""
    fight, known = _fight_on(gm), {}
    for phone, book in books.items():
        own = next((each for each in copies_on(phone) if each.id == fight.id), None)
        seats = [seat for seat in fight.seats if seat.name == book.name]
        if own and len(seats) == 1 and seats[0].id in own.sheets:
            is_playing = seats[0].id in own.mine and not (seats[0].left or fight.ended)
            if is_playing or _shown(fight, seats[0].id) == +book.boxes:
                known[seats[0].id] = phone
    every_fighter_is_as_the_books_say(gm, known, books)
    return known


def every_fighter_is_as_the_books_say(phone, known, books):
    """In what the rows are drawn from, and in what the rules are given."""
    fight = _fight_on(phone)
    for seat_id, owner in known.items() if fight else ():
        assert _shown(fight, seat_id) == +books[owner].boxes
        if hasattr(fight, "race") and fight.is_present(seat_id) and not fight.closed:
            round = fight.resolved.round
            assert _marks(round.fighters[round.place(seat_id)].wounds) == +books[owner].boxes


def a_contradiction_is_said(phone, before):
    """Dice that were shown have gone or changed, or a blow has been struck out."""
    for encounter_id, now in documents(phone).items():
        if (was := before.get(encounter_id)) is None:
            continue
        lost = now.round == was.round and not now.ended and _dice(was) - _dice(now)
        if lost or _blows(was) - _blows(now):
            assert any(
                e in phone.said for e in ("changes the story", "no longer", "does not count")
            )


def _dice(encounter):
    return {(r.id, r.throws) for seat in encounter.present for r in seat.rolls if r.has_landed}


def _blows(encounter):
    return {(at, name) for at, ledger in encounter.ledgers.items() for name in ledger.standing}


def note_rolls(phone, thrown):
    """Remembers the encounter and the round of each roll that this phone's seats have made."""
    for copy in copies_on(phone):
        for seat in copy.encounter.present:
            for roll in seat.rolls if seat.id in copy.mine else ():
                thrown.setdefault(roll.id, (copy.id, copy.encounter.round))


def every_roll_can_be_reached(phone, thrown):
    """Each line of the Log opens. A round still being played has every roll but the void ones."""
    here = documents(phone)
    for entry in phone.session.journal(phone.character.id).entries():
        encounter_id, round = thrown.get(entry.tag, ("", 0))
        encounter = here.get(encounter_id)
        playing = encounter and encounter.round == round and not encounter.ended
        if entry.topic == "roll" and not entry.undone and playing:
            seats = encounter.seats
            assert any(entry.tag in (*e.void, *(roll.id for roll in e.rolls)) for e in seats)
    phone.open("#/log")
    lines = [e for ol in phone.page.root.having("class", "journal") for e in ol.all("button")]
    for do in list(dict.fromkeys(each["data-do"] for each in lines))[:6]:
        phone.do(do)
        assert phone.tab.route.screen != "log", phone.said
        assert story(phone) or "No fight yet" not in phone.text
        phone.open("#/log")
