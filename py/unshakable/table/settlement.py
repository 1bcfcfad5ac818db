"""Keeping a sheet true to an encounter. What a copy merely lacks never heals or refunds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from unshakable.core.account import Account, Charged, Stage
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.ledger import Spend
from unshakable.core.marks import Marked, settled
from unshakable.core.moment import Moment, Purchase
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.table.chronicle import tag_of_spend
from unshakable.table.corrections import Correction


def can_tell(character: Character, encounter_id: str) -> bool:
    """Whether the sheet still knows what it has taken from an encounter."""
    return encounter_id in character.accounts or encounter_id not in character.taken


def paid_up(encounter: Encounter, seats: Sequence[str]) -> Account:
    """The account of a sheet that already shows all that the ledgers hold."""
    blows, spends = dict[str, Marked](), dict[str, Spend]()
    for seat_id in seats:
        ledger = encounter.ledger(seat_id)
        spends |= ledger.spends | encounter.spends_now(seat_id)
        blows |= encounter.hurt(seat_id).marks(ledger)
    charged = {name: Charged(spend, "paid") for name, spend in spends.items()}
    return Account(round=encounter.round, blows=blows, spends=charged)


def account_of(character: Character, encounter: Encounter, seats: Sequence[str]) -> Account:
    """A sheet that has forgotten an encounter which is still here has taken all that it says."""
    if can_tell(character, encounter.id):
        return character.accounts.get(encounter.id) or Account(round=encounter.round)
    account = paid_up(encounter, seats)
    hits = {name: blow for seat in seats for name, blow in encounter.hits(seat).items()}
    blows = settled(character.with_boxes({}), account.blows, hits.items())[1]
    early = {name: blow.round for name, blow in hits.items() if name not in account.blows}
    return account.but(blows=blows, early=early)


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
        has_left = any(known.seat(each).left for each in seated)
        self.is_joining = has_left or self.account.seats != self.seats

    def settle(self, strict: bool) -> None:
        """`strict` refuses a spend that the sheet cannot meet."""
        encounter, account, before = self.encounter, self.account, self.character
        spends = dict(account.spends)
        seats = self.seats if before.has_sheet else ()
        owed = {name: each for seat in seats for name, each in encounter.owed(seat).items()}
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
        blows, early = self._without_early_marks()
        for seat_id in self.seats:
            blows = self._take(seat_id, blows)
        kept = Account(
            seats=self.seats,
            round=max(account.round, encounter.round),
            stage=self._stage,
            blows=blows,
            spends=spends,
            early=early,
        )
        if kept != before.accounts.get(encounter.id):
            others = {name: each for name, each in before.accounts.items() if name != encounter.id}
            self.character = self.character.keeping(others | {encounter.id: kept})
        if self.character != before:
            self.session.put(self.character)

    @property
    def _stage(self) -> Stage:
        if not self.encounter.fight:
            return "contest"
        if self.encounter.ended or self.account.stage == "over":
            return "over"
        return "left" if all(self.encounter.seat(each).left for each in self.seats) else "running"

    def _keep_time(self) -> None:
        """Coming into a fight begins a turn, and so does coming out of it."""
        encounter, passed = self.encounter, self.encounter.round - self.account.round
        in_it = encounter.fight and any(not encounter.seat(each).left for each in self.seats)
        is_due = passed > 0 or (not passed and self.is_joining)
        if (self._stage == "running") != (self.account.stage == "running"):
            self.character, passed = self.character.in_a_new_turn(), max(passed - 1, 0)
        if in_it and is_due and self.account.stage != "over":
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
            text, bought = character.tell_spend(paid), self._bought(name)
            moment = character.spends(paid, bought)
            self._log(paying, "spend", f"{text}: {bought}", moment, self._told_as(name))
            if not strict:
                when = f"{self.encounter.ROUND} {spend.round}"
                self.session.say(f"{character.name}: {text}, which was played in {when}.")
            return Charged(paid, "paid")
        text = character.tell_spend(spend._replace(slot=""))
        self.session.say(f"{character.name} has no point for {text}, so none is taken.", stays=True)
        return Charged(spend, "lacking")

    def _bought(self, spend_id: str) -> Purchase:
        """A trial is spared the work."""
        for seat_id in () if self.session.draft.trial else self.seats:
            if spend_id in self.encounter.owed(seat_id):
                return self.encounter.changed_by(seat_id, spend_id)
        return Purchase("")

    def _told_as(self, spend_id: str) -> str | None:
        owing = (each for each in self.seats if spend_id in self.encounter.owed(each))
        return next((tag_of_spend(self.encounter, each, spend_id) for each in owing), None)

    def _refund(self, paid: Spend) -> Charged:
        what = self.character.tell_spend(paid._replace(slot=""))
        text = f"{self.character.name}'s {what} no longer counts"
        with suppress(Refused):
            refunded = self.character.refunded(paid, paid.round == self.account.round)
            self._log(refunded, "refund", f"{what} refunded")
            text += ", and its point is refunded"
        self.correction.clauses.append(text)
        return Charged(paid, "refunded")

    def _without_early_marks(self) -> tuple[dict[str, Marked], dict[str, int]]:
        """One is given back once its round has been decided without it."""
        encounter, blows, early = self.encounter, dict(self.account.blows), {}
        for name, round in self.account.early.items():
            if name not in blows or any(name in encounter.ledger(e).blows for e in self.seats):
                continue
            is_coming = encounter.awaited or any(name in encounter.hits(e) for e in self.seats)
            if encounter.is_over(round) or (round == encounter.round and not is_coming):
                self.character, blows = settled(self.character, blows, [(name, None)])
                del blows[name]
                self.correction.gone[self.seats[0]]["a hit that was marked too soon"] += 1
            else:
                early[name] = round
        return blows, early

    def _take(self, seat_id: str, before: dict[str, Marked]) -> dict[str, Marked]:
        encounter, ledger = self.encounter, self.encounter.ledger(seat_id)
        struck = ledger.blows.keys() & {*ledger.struck}
        self.character, marked = settled(self.character, before, ledger.course())

        def told(names: Iterable[str]) -> Counter[str]:
            return Counter(encounter.tell_blow(seat_id, ledger.blows[name]) for name in names)

        self.correction.gone[seat_id] |= told(
            e for e in sorted(struck) if e in before and before[e].boxes
        )
        if new := told(name for name in ledger.standing if name not in before):
            self._compare_armour(encounter.seat(seat_id))
        if self.character.role == "player":
            self.correction.new[seat_id] |= new
        return marked

    def _compare_armour(self, seat: Seat) -> None:
        worn = seat.as_on(self.character).protection
        is_here = seat.id == self.character.id or not self.character.has_sheet
        if seat.run_by == "gm" and not is_here and worn != seat.protection:
            name = self.character.name
            text = (
                f"The GM counted {seat.protection} for {name}, whose sheet has {worn}. Tell the GM."
            )
            self.session.say(text, stays=True)

    def _log(
        self,
        character: Character,
        topic: Topic,
        text: str,
        moment: Moment | None = None,
        told_as: str | None = None,
    ) -> None:
        self.character = character
        self.session.log(character, topic, text, opens=self.key, moment=moment, told_as=told_as)
