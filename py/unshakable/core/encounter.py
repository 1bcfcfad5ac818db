"""An encounter: its document, and the words that tell it."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from unshakable.core.document import Document, in_order
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.ledger import Blow, Spend
from unshakable.core.moment import Moment, Purchase
from unshakable.core.recall import worked_out_once
from unshakable.core.roll import AFTER_A_VOID, Roll
from unshakable.core.seat import Seat
from unshakable.core.telling import LONG_MESSAGE, SHORT_MESSAGE, Facts, Sentence, Summary, Telling
from unshakable.core.words import clip, count, effect, listed


class ToldAttack(NamedTuple):
    """With the ids of its rolls, and of its victim and its blow."""

    text: str
    rolls: tuple[str, ...]
    blow: tuple[str, str]


class Encounter(Document):
    ROUND: ClassVar[str] = "round"
    SPENDS: ClassVar[Mapping[str, str]] = {}
    # What a blow's amounts are called.
    AMOUNTS: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def headline(self, you: str = "") -> str:
        """The round in a sentence. `you` is the reader's seat."""

    @property
    @abstractmethod
    def figures(self) -> frozenset[str]: ...

    @abstractmethod
    def sentences(self, you: str = "") -> list[Sentence]:
        """This round's story so far."""

    @abstractmethod
    def tell_wound(self, blow: Blow) -> str: ...

    def attempts(self) -> list[Sentence]:
        """What each fighter is trying to do, where the `sentences` tell only of what lands."""
        return []

    def attacks_told(self) -> dict[str, ToldAttack]:
        """By id, in a game where an attack is several rolls."""
        return {}

    def tell_dropped(self) -> str:
        """What is lost if the round ends without the seats that are awaited."""
        return "They take no action."

    def due_from(self, seat_id: str) -> str:
        """What an awaited seat is to do."""
        return "roll"

    def as_logged(self, roll: Roll) -> Roll:
        """Named so that it makes sense away from its seat."""
        return roll

    def changed_by(self, seat_id: str, spend_id: str) -> Purchase:
        """What a point did, as far as its dice are still here."""
        for roll in self.now(seat_id).rolls:
            if spend := roll.spends_by_id.get(spend_id):
                return self.as_logged(roll).purchase(spend)
        spend = self.ledger(seat_id).spends.get(spend_id)
        return Purchase(f"in {self.ROUND} {spend.round if spend else self.round}")

    def moment(self, seat_id: str, spend_id: str, spend: Spend) -> Moment:
        title, words = self.SPENDS.get(spend.what, "A point"), self.seat(seat_id).words
        bought = self.changed_by(seat_id, spend_id)
        return Moment.spent(
            clip(self.name(seat_id), NAME_LIMIT), title, words.get(spend.slot, ""), bought
        )

    def name(self, seat_id: str) -> str:
        return _names(self).get(seat_id, "?")

    def names(self, seat_ids: Iterable[str]) -> str:
        return listed(map(self.name, seat_ids))

    def is_plural(self, seat_id: str) -> bool:
        return any(each.id == seat_id and each.is_plural for each in self.seats)

    def tell_tags(self, seat_id: str) -> str:
        return ", ".join(f"{e.label} {effect(e)}".strip() for e in self.tags.get(seat_id, ()))

    def tell_blow(self, seat_id: str, blow: Blow) -> str:
        """A wound, with who dealt it."""
        return self.tell_wound(blow) + ("" if blow.by == seat_id else f" from {self.name(blow.by)}")

    def blow_sentence(self, seat_id: str, blow: Blow) -> str:
        """It names both fighters, so that it can stand alone in the Log or the chat."""
        victim, wound = self.name(seat_id), self.tell_wound(blow)
        if blow.by == seat_id:
            ending = {"": "", "fells": ", and falls", "kills": ", and dies"}[blow.ends]
            return f"{victim} takes {wound} by a ruling{ending}."
        verb: str = blow.ends or "hits"
        if self.is_plural(blow.by):
            verb = verb.removesuffix("s")
        return f"{self.name(blow.by)} {verb} {victim}, {'with' if blow.ends else 'for'} {wound}."

    @property
    def voided(self) -> list[Sentence]:
        """A line for this round's story, if any roll in it was voided."""
        seats = tuple(seat.id for seat in self.present if self.round in seat.void.values())
        line = Sentence(f"Voided: an earlier roll by {self.names(seats)}.", "spent", seats)
        return [line] if seats else []

    @property
    def rulings(self) -> list[Sentence]:
        """This round's blows that no dice dealt."""
        return [
            Sentence(self.blow_sentence(at, blow), "blow")
            for at, name, blow in self.blows
            if (blow.round, blow.by) == (self.round, at) and name not in self.ledger(at).struck
        ]

    def trust(self, seat: Seat, roll: Roll) -> str:
        """All that is known of where a seat's dice came from, and what was spent on them."""
        phone = "the GM's phone" if self.fight and seat.owner == self.owner else seat.phone
        sources = (
            each.in_words()
            if self.fight and throw < roll.thrown_elsewhere
            else each.in_words(phone)
            for throw, each in enumerate(roll.sources)
        )
        origin = "; reroll: ".join(dict.fromkeys(sources))
        voided = AFTER_A_VOID if roll.after_void else ""
        return "; ".join(filter(None, (origin, roll.spent_line, voided)))

    @property
    def title(self) -> str:
        ids = [seat.id for seat in (self.everyone if self.ended else self.present)]
        who = self.names(ids) if 0 < len(ids) < 3 else count(len(ids), "fighter")
        if self.ended:
            return f"A fight of {count(self.round - 1, self.ROUND)}: {who}"
        return f"{self.ROUND.title()} {self.round}: {who}" if self.fight else f"Contest: {who}"

    def telling(self) -> Telling:
        """Its message depends on who sends it, and is in table/chat_lines.py."""
        verdict, few = "The fight is over" if self.ended else self.headline(), len(self.present) < 3
        summary = Summary("", self.title.partition(":")[0], "", clip(verdict, 48 if few else 90))
        facts = Facts(self.figures, tuple(self.name(seat.id) for seat in self.seats))
        limit = SHORT_MESSAGE if few else LONG_MESSAGE
        return Telling(summary, (Sentence(f"{verdict}."),), facts, limit)


@worked_out_once
def _names(encounter: Encounter) -> dict[str, str]:
    """A second fighter of the same name is told apart."""
    names: dict[str, str] = {}
    for seat in sorted(in_order(encounter), key=lambda seat: seat.left):
        name = seat.name or ("Second player" if seat.side else "First player")
        numbered = (name, *(f"{name} ({n})" for n in range(2, len(names) + 2)))
        names[seat.id] = next(each for each in numbered if each not in names.values())
    return names
