"""Keeping a sheet true to an encounter. What a copy merely lacks never heals or refunds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress

from unshakable.core.account import Account, Charged, Marked
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.ledger import Blow, Spend
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.table.corrections import Correction


def can_tell(character: Character, encounter_id: str) -> bool:
    """Whether the sheet still knows what it has taken from an encounter."""
    return encounter_id in character.accounts or encounter_id not in character.taken


def paid_up(character: Character, encounter: Encounter, seats: Sequence[str]) -> Account:
    """The account of a sheet that already shows all that the ledgers hold."""
    hurt, blows, spends = character.with_boxes({}), {}, dict[str, Spend]()
    for seat_id in seats:
        spends |= encounter.ledger(seat_id).spends | encounter.spends_now(seat_id)
        for name, blow in encounter.ledger(seat_id).standing.items():
            hurt, blows[name] = _mark(hurt, blow)
    charged = {name: Charged(spend, "paid") for name, spend in spends.items()}
    return Account(round=encounter.round, blows=blows, spends=charged)


def account_of(character: Character, encounter: Encounter, seats: Sequence[str]) -> Account:
    """A sheet that has forgotten an encounter which is still here has taken all that it says."""
    if can_tell(character, encounter.id):
        return character.accounts.get(encounter.id) or Account(round=encounter.round)
    account = paid_up(character, encounter, seats)
    hits = {name: blow for seat in seats for name, blow in encounter.hits(seat).items()}
    early = {
        n: _mark(character.with_boxes({}), e)[1]._replace(early=e.round) for n, e in hits.items()
    }
    return account.but(blows=early | account.blows)


class Settlement:
    """Of one character, for each seat that they stand for."""

    def __init__(
        self, session: Session, copy: Copy, character: Character, correction: Correction
    ) -> None:
        self.session = session
        self.correction = correction
        self.key = copy.key
        self.encounter = copy.encounter
        self.character = character
        self.seats = tuple(seat for seat, who in copy.sheets.items() if who == character.id)
        before = session.stored(copy.key)
        known = before.encounter if isinstance(before, Copy) else copy.encounter
        seated = [each.id for each in known.seats if each.id in self.seats]
        self.account = account_of(character, known if seated else copy.encounter, seated)

    def settle(self, strict: bool) -> None:
        """`strict` refuses a spend that the sheet cannot meet."""
        encounter, account, before = self.encounter, self.account, self.character
        spends, blows = dict(account.spends), dict(account.blows)
        seats = self.seats if before.has_sheet else ()
        owed = {name: each for seat in seats for name, each in encounter.owed(seat).items()}
        if account.seats is None:
            spends = _renamed(spends, owed)
        for name, (spend, state) in [*spends.items()]:
            lapsed = any(encounter.has_lapsed(seat, name, spend.round) for seat in self.seats)
            if state == "paid" and name not in owed and lapsed and before.has_sheet:
                spends[name] = self._refund(spend)
        self._keep_time()
        for name, spend in owed.items():
            # A refund stands against an old link, but not against the round as it was closed.
            if name not in spends or (
                spends[name].state == "refunded" and encounter.is_over(spend.round)
            ):
                spends[name] = self._pay(name, spend, strict)
        self._give_back(blows)
        self._take(blows)
        is_over = encounter.ended or account.stage == "over"
        settled = Account(
            seats=self.seats,
            round=max(account.round, encounter.round),
            stage=("over" if is_over else "running") if encounter.fight else "contest",
            blows=blows,
            spends=spends,
        )
        if settled != before.accounts.get(encounter.id):
            others = {name: each for name, each in before.accounts.items() if name != encounter.id}
            self.character = self.character.keeping(others | {encounter.id: settled})
        if self.character != before:
            self.session.put(self.character)

    def _keep_time(self) -> None:
        encounter, passed = self.encounter, self.encounter.round - self.account.round
        in_it = encounter.fight and any(not encounter.seat(each).left for each in self.seats)
        is_upgraded = self.account.seats is None and not passed
        if in_it and passed >= 0 and self.account.stage != "over" and not is_upgraded:
            self.character = self.character.in_turn(encounter.round, passed)

    def _pay(self, name: str, spend: Spend, strict: bool) -> Charged:
        character = self.character
        ways = [(spend, spend.round == self.encounter.round), (spend._replace(slot=""), False)]
        for way in ways:
            try:
                paying, paid = character.paying(*way)
            except Refused:
                if strict:
                    raise
                continue
            text = character.tell_spend(paid)
            self._log(paying, "spend", f"{text}: {self._changed_by(name) or 'in a fight'}")
            if not strict:
                when = f"{self.encounter.ROUND} {spend.round}"
                self.session.say(f"{character.name}: {text}, which was played in {when}.")
            return Charged(paid, "paid")
        text = character.tell_spend(spend._replace(slot=""))
        self.session.say(f"{character.name} has no point for {text}, so none is taken.", stays=True)
        return Charged(spend, "lacking")

    def _changed_by(self, spend_id: str) -> str:
        """A trial is spared the work."""
        seats = () if self.session.draft.trial else self.seats
        return "".join(self.encounter.changed_by(seat_id, spend_id) for seat_id in seats)

    def _refund(self, paid: Spend) -> Charged:
        what = self.character.tell_spend(paid._replace(slot=""))
        text = f"{self.character.name}'s {what} no longer counts"
        with suppress(Refused):
            refunded = self.character.refunded(paid, paid.round == self.account.round)
            self._log(refunded, "refund", f"{what} refunded")
            text += ", and its point is refunded"
        self.correction.clauses.append(text)
        return Charged(paid, "refunded")

    def _give_back(self, marked: dict[str, Marked]) -> None:
        encounter, gone = self.encounter, defaultdict[str, Counter[str]](Counter)
        ledgers = {seat_id: encounter.ledger(seat_id) for seat_id in self.seats}
        for seat_id, ledger in ledgers.items():
            for name in (each for each in ledger.struck if each in ledger.blows):
                if name in marked and marked[name].boxes:
                    _forget_worsened(marked, name, self.character)
                    self.character = _unmark(self.character, marked[name])
                    gone[seat_id][encounter.tell_blow(seat_id, ledger.blows[name])] += 1
                marked[name] = Marked({}, {})
        for name, mark in [*marked.items()]:
            if mark.early and not any(name in each.blows for each in ledgers.values()):
                coming = any(name in encounter.hits(seat_id) for seat_id in self.seats)
                decided = mark.early == encounter.round and not (encounter.awaited or coming)
                if decided or encounter.is_over(mark.early):
                    self.character = _unmark(self.character, marked.pop(name))
                    gone[self.seats[0]]["a hit that was marked before its round closed"] += 1
        for seat_id, wounds in gone.items():
            self.correction.gone[seat_id] |= wounds

    def _take(self, marked: dict[str, Marked]) -> None:
        for seat_id in self.seats:
            new = Counter[str]()
            for name, blow in self.encounter.ledger(seat_id).standing.items():
                if name not in marked:
                    self.character, marked[name] = _mark(self.character, blow)
                    new[self.encounter.tell_blow(seat_id, blow)] += 1
                    self._compare_armour(self.encounter.seat(seat_id))
            if self.character.role == "player":
                self.correction.new[seat_id] |= new

    def _compare_armour(self, seat: Seat) -> None:
        worn = seat.as_on(self.character).protection
        is_here = seat.id == self.character.id or not self.character.has_sheet
        if seat.run_by == "gm" and not is_here and worn != seat.protection:
            name = self.character.name
            text = (
                f"The GM counted {seat.protection} for {name}, whose sheet has {worn}. Tell the GM."
            )
            self.session.say(text, stays=True)

    def _log(self, character: Character, topic: Topic, text: str) -> None:
        self.character = character
        self.session.log(character, topic, text, opens=self.key)


def _renamed(charged: dict[str, Charged], owed: dict[str, Spend]) -> dict[str, Charged]:
    """An upgraded account does not know the ids of the spends in a round that was still open."""
    renamed = dict(charged)
    for name, spend in owed.items():
        unknown = (e for e in charged if e in renamed and e not in owed and name not in renamed)
        same = (e for e in unknown if charged[e].spend._replace(slot=spend.slot) == spend)
        if old := next(same, None):
            renamed[name] = renamed.pop(old)
    return renamed


def _mark(character: Character, blow: Blow) -> tuple[Character, Marked]:
    hurt = character.wounded(blow)
    change = Counter(hurt.boxes)
    change.subtract(character.boxes)
    boxes = {box: each for box, each in change.items() if each}
    return hurt, Marked(boxes, {box: each for box, each in boxes.items() if each > 0})


def _forget_worsened(marked: dict[str, Marked], struck: str, character: Character) -> None:
    """If other blows made a struck one's marks worse, striking them must not bring those back."""
    missing = Counter(marked[struck].left) - Counter(character.boxes)
    for name, each in marked.items():
        worsened = missing & -Counter(each.boxes)
        missing -= worsened
        marked[name] = each._replace(boxes={at: n + worsened[at] for at, n in each.boxes.items()})


def _unmark(character: Character, marked: Marked) -> Character:
    """As far as it is still there. A lighter mark that the blow made worse comes back."""
    boxes = Counter(character.boxes)
    still_there = boxes & Counter(marked.left)
    boxes -= still_there
    for box, change in marked.boxes.items():
        boxes[box] += min(max(-change, 0), still_there.total())
    return character.with_boxes(boxes)
