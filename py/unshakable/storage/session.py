"""One open tab: who is playing, and the one door for every change."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar, cast

from pydantic import ValidationError

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT, Frozen, narrow
from unshakable.core.game import Games
from unshakable.core.kinds import (
    CAMPAIGN,
    CHARACTER,
    ENCOUNTER,
    EXTRA,
    LIVE,
    PHONE,
    UNDO,
    Kind,
    id_in,
)
from unshakable.core.moment import Moment
from unshakable.core.record import InCampaign, Record
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.telling import Sentence
from unshakable.core.words import clip
from unshakable.readers import typed
from unshakable.storage.commit import changes_in, commit
from unshakable.storage.draft import Draft, Logged, Outgoing, Sendable
from unshakable.storage.history import History
from unshakable.storage.journal import TEXT_LIMIT, Entry, Journal, Topic, evening_of
from unshakable.storage.phone import Phone
from unshakable.storage.records import Records
from unshakable.storage.store import Storage, Store

if TYPE_CHECKING:
    from unshakable.core.live import LiveTable

# No I, L, O or U, since a roll's id is read aloud and compared by eye.
_ID_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

RecordT = TypeVar("RecordT", bound=Record)
KeptT = TypeVar("KeptT", bound=InCampaign)


class Session:
    """Anyone may read. Only a step may write, because writes go into the step's draft."""

    def __init__(
        self,
        storage: Storage,
        games: Games,
        draw: Callable[[int], int] = secrets.randbelow,
        now: Callable[[], float] = time.time,
        id_bits: Callable[[int], int] = secrets.randbits,
    ) -> None:
        self.store = Store(storage)
        self.games = games
        self.records = Records(self.store, games)
        self.now = now
        self._draw = draw
        self._id_bits = id_bits
        self._draft: Draft | None = None
        self._blanks: dict[str, Record] = {}
        self._begun: dict[str, tuple[Character, Character]] = {}
        self.evening = evening_of(now()).toordinal()
        self.records.upgrade()
        self._current = self.phone.current or next(iter(games.titles))
        # Steps that appear from now on without passing through here are another tab's.
        self.own_steps = {past.id for past in self.history.steps}

    def refresh(self, thoroughly: bool = False) -> None:
        self.store.refresh()
        self.evening = evening_of(self.now()).toordinal()
        if thoroughly or self.store.upgraded:
            self.records.upgrade()

    def begin_with(self, game: str) -> None:
        """For a first visit, which starts in the game of the link that brought it."""
        self._current = game

    def draw(self, lots: int) -> int:
        """A trial draws nothing, so that it does not use up the dice that a test has scripted."""
        return lots // 2 if self.draft.trial else self._draw(lots)

    def throw(self, dice: int) -> tuple[int, ...]:
        return tuple(self.draw(10) + 1 for _ in range(dice))

    def new_id(self, length: int = 6) -> str:
        bits = self._id_bits(5 * length)
        return "".join(_ID_SIGNS[bits >> 5 * place & 31] for place in range(length))

    def at(self, key: str) -> Record | None:
        if self._draft and key in self._draft.records:
            return self._draft.records[key]
        return self.stored(key)

    def _this_evening(self, character: Character) -> Character:
        """A new evening is a new turn, with no roll on show. It is saved with her next change."""
        last = character.evening or (
            character.changed and evening_of(character.changed).toordinal()
        )
        if not 0 < last < self.evening or character.status != "playing":
            return character
        stored, begun = self._begun.get(character.id, (None, character))
        if stored is not character or begun.evening != self.evening:
            begun = character.but(evening=self.evening, rolled_before=character.last_number)
            if not self.is_fighting(character):
                setup = character.setup.afresh() if character.setup.asked else character.setup
                begun = begun.in_a_new_turn().but(showing=None, contest=None, setup=setup)
            self._begun[character.id] = character, begun
        return begun

    def is_fighting(self, character: Character) -> bool:
        """If so, her turns are the fight's."""
        running = (name for name, each in character.accounts.items() if each.stage == "running")
        return any(copy and copy.is_running for copy in (self.find(ENCOUNTER, e) for e in running))

    def stored(self, key: str) -> Record | None:
        """As it was before this step."""
        record = self.records.find(key) or self._blank(key)
        return self._this_evening(record) if isinstance(record, Character) else record

    def find(self, kind: Kind[RecordT], record_id: str) -> RecordT | None:
        # A record is read with the model that its key names.
        return cast("RecordT | None", self.at(kind.key(record_id)))

    def get(self, kind: Kind[RecordT], record_id: str) -> RecordT:
        if (found := self.find(kind, record_id)) is None:
            raise Refused("That is no longer here.")
        return found

    def anywhere(self, kind: Kind[RecordT]) -> list[RecordT]:
        """In all campaigns. It is for finding what an id or a link means, and never for a list."""
        keys = self.store.mentioning(kind.key(), kind.clue)
        keys += filter(kind.has, self._draft.records if self._draft else ())
        found = (self.find(kind, each) for each in dict.fromkeys(map(id_in, keys)))
        return [each for each in found if each and kind.test(each)]

    def every(self, kind: Kind[KeptT], campaign: Campaign | None = None) -> list[KeptT]:
        """In one campaign: the one being played, unless another is given."""
        home = (campaign or self.campaign).id
        return [each for each in self.anywhere(kind) if self.campaign_of(each).id == home]

    @property
    def campaign(self) -> Campaign:
        return self.campaign_of(self.character())

    def campaign_of(self, record: InCampaign) -> Campaign:
        return self.campaign_at(record.home, record.game)

    def campaign_at(self, home: str, game: str) -> Campaign:
        """Whatever has lost its own campaign turns up in its game's first."""
        found = self.find(CAMPAIGN, home) if home else None
        return found if found and found.game == game else self.get(CAMPAIGN, game)

    def campaign_for(self, game: str) -> Campaign:
        """The one being played, unless that is of the other game."""
        return current if (current := self.campaign).game == game else self.get(CAMPAIGN, game)

    def campaigns(self) -> list[Campaign]:
        firsts = [self.get(CAMPAIGN, game) for game in self.games.titles]
        return firsts + [
            each for each in self.anywhere(CAMPAIGN) if each.id not in self.games.titles
        ]

    def guest(self, game: str) -> Character:
        return self.character(self.campaign_for(game).id)

    def anyone(self, character_id: str) -> Character | None:
        return self.find(CHARACTER, character_id) or self.find(EXTRA, character_id)

    @property
    def phone(self) -> Phone:
        return narrow(Phone, self.at(PHONE) or Phone())

    @property
    def live(self) -> "LiveTable | None":
        """The table at which this phone sits in the campaign being played."""
        table = self.find(LIVE, self.campaign.id)
        return table if table and table.secret else None

    @property
    def history(self) -> History:
        return narrow(History, self.at(UNDO) or History())

    def options(self, game: str) -> Frozen:
        model = self.games.load(game).options
        try:
            return model.of(self.campaign_for(game).options)
        except ValidationError:
            return model()

    def character(self, character_id: str = "") -> Character:
        """The one named, or else whoever is playing in this tab."""
        if character_id:
            return narrow(Character, self.anyone(character_id))
        found = self.anyone((self._draft and self._draft.playing) or self._current)
        if found and found.status != "deleted":
            return found
        campaign = self.campaign_of(found) if found else self.campaigns()[0]
        others = self.players_in(campaign) or ([] if campaign.role else self.everyone())
        return others[0] if others else self.character(campaign.id)

    def characters(self) -> list[Character]:
        """In all campaigns, by name, whatever their status. No guest or extra is among them."""
        named = (each for each in self.anywhere(CHARACTER) if not each.is_guest)
        return sorted(named, key=lambda each: (each.name.casefold(), each.id))

    def everyone(self, game: str = "") -> list[Character]:
        """The players' characters in all campaigns, since any of them may act on a link."""
        here = (each for each in self.characters() if game in ("", each.game))
        return [each for each in here if (each.status, each.role) == ("playing", "player")]

    def players(self, game: str = "", role: str = "player") -> list[Character]:
        return self.players_in(self.campaign_for(game) if game else self.campaign, role)

    def players_in(self, campaign: Campaign, role: str = "player") -> list[Character]:
        here = (e for e in self.characters() if self.campaign_of(e).id == campaign.id)
        return [each for each in here if (each.status, each.role) == ("playing", role)]

    def journal(self, character_id: str) -> Journal:
        return Journal(self.store, character_id)

    @contextmanager
    def drafting(self, trial: bool = False) -> Iterator[Draft]:
        assert self._draft is None, "one step cannot start another"
        self._draft = Draft("TRIAL" if trial else self.new_id(), trial)
        try:
            yield self._draft
        finally:
            self._draft = None

    @property
    def draft(self) -> Draft:
        assert self._draft is not None, "only a step may write"
        return self._draft

    @property
    def is_hearing(self) -> bool:
        """Whether this is the live table's news, and no tap."""
        return bool(self._draft and self._draft.is_live_news)

    def name_step(self, label: str) -> None:
        """Makes the step one that Undo can take back, under that name."""
        self.draft.label = self.draft.label or label

    def pass_over(self, seal: bool = True) -> None:
        """What the step has done so far is no part of its step, and so is there to stay."""
        if seal:
            self.put(self.history.sealing(changes_in(self.draft, self.stored)))
        self.draft.passed_over = dict(self.draft.records)

    def put(self, *records: Record) -> None:
        for record in records:
            if isinstance(record, Character) and record.status == "moved":
                before = self.at(record.key)
                if isinstance(before, Character) and before.status == "moved" and before != record:
                    raise Refused(f"{record.name} has moved to the installed app.", "moved")
            self.draft.records[record.key] = record

    def log(
        self,
        character: Character,
        topic: Topic,
        text: str,
        roll: Roll | None = None,
        opens: str = "",
        moment: Moment | None = None,
        told_as: str | None = None,
    ) -> None:
        """Puts the character, with a line in its journal that counts any change in its points."""
        before = self.at(character.key)
        points = character.points - before.points if isinstance(before, Character) else 0
        self.put(character)
        if not character.is_temporary:
            tag, number = (roll.id, roll.number) if roll else (self.draft.id, 0)
            faces = roll.faces if roll and roll.has_landed else ()
            text = clip(text, TEXT_LIMIT)
            entry = Entry(int(self.now()), topic, text, tag, number, faces, False, points, opens)
            entry = entry._replace(moment=moment, told_as=told_as)
            self.draft.lines.append(Logged(character.id, entry))
            if moment:
                self.draft.moments.append(entry)

    def say(self, text: str, stays: bool = False) -> None:
        """Shown only once the step is saved. One that `stays` waits to be read."""
        if text not in self.draft.said:
            self.draft.said.append(text)
        self.draft.stays |= stays

    def send(
        self, game: str, thing: Sendable, lines: Iterable[Sentence] = (), narration: str = ""
    ) -> None:
        """Shared only once the step is saved."""
        narration = typed.text(narration, "The line", LINE_LIMIT)
        self.draft.sends = Outgoing(game, thing, tuple(lines), narration)

    def switch(self, character_id: str) -> None:
        self.draft.playing = character_id
        if self.phone.current != character_id:
            self.put(self.phone.but(current=character_id))

    def show_next(self, record: Record) -> None:
        """Shows the record next: a character on the Roll screen, anything else on its own."""
        self.draft.shown_next = record
        if isinstance(record, Character):
            self.switch(record.id)
        elif isinstance(record, InCampaign):
            self.enter(self.campaign_of(record))

    def enter(self, campaign: Campaign) -> None:
        if campaign.id != self.campaign.id:
            players = [] if campaign.role == "gm" else self.players_in(campaign)
            self.switch(players[0].id if players else campaign.id)

    def commit(self) -> None:
        draft = self.draft
        commit(draft, self.store, self.records, changes_in(draft, self.stored), int(self.now()))
        self._current = draft.playing or self._current
        self.own_steps = {past.id for past in self.history.steps} & (self.own_steps | {draft.id})

    def _blank(self, key: str) -> Record | None:
        """Each game's first campaign, and each campaign's guest, is there before it is stored."""
        if key not in self._blanks:
            home = id_in(key)
            if CAMPAIGN.has(key) and home in self.games.titles:
                self._blanks[key] = Campaign(game=home, id=home)
            elif CHARACTER.has(key) and (campaign := self.find(CAMPAIGN, home)):
                model = self.games.load(campaign.game).character
                self._blanks[key] = model.blank(campaign.game, home, home=campaign.home)
        return self._blanks.get(key)


MOST_CHARACTERS = 200


ID_LENGTH = 8


def must_have_room(session: Session, newcomers: int) -> None:
    if len(session.characters()) + newcomers > MOST_CHARACTERS:
        raise Refused(
            f"One phone holds {MOST_CHARACTERS} characters, deleted ones included. Erase some."
        )
