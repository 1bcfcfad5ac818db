"""One group's game, as this phone knows it."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from unshakable.core.card import Card
from unshakable.core.frozen import Count, Home, Id, Name, Time
from unshakable.core.kinds import CAMPAIGN
from unshakable.core.record import InCampaign, Record

MOST_MEMBERS = 40
# Stands among members' ids for whichever phones are the GM's.
THE_GM = "GM"

Status = Literal["playing", "left", "out"]


class Member(NamedTuple):
    """A character who is played on another phone. She has `left`, or the GM has taken her `out`.

    Her `card` is as of `card_count`, her own count of its changes, and its wounds as of
    `wounds_count`, since not all news tells of those. She changed it `at` that time, by this
    phone's clock. A `voice` plays her at the live table, and `claim` counts the times that a phone
    has taken her over. While she is `hurt_in` an encounter, that has the later news of her wounds.
    """

    card: Card
    card_count: Count = 0
    wounds_count: Count = 0
    at: Time = 0
    status: Status = "playing"
    voice: Home = ""
    claim: Count = 0
    hurt_in: Home = ""

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def is_live(self) -> bool:
        return bool(self.voice) and self.status == "playing"


class Campaign(Record):
    """`id` is this phone's name for it, and also its guest's, whose journal is the table's. The
    first of each game has the game's name. Links and other phones have it `known_as` something
    else, from when it first sends anything.

    Its `role` is blank until this phone says that it is the GM's, or joins as a player. `names`
    are those under which its Log has told of each character, whatever she is called now.
    """

    game: Id
    id: Id
    known_as: Home = ""
    name: Name = ""
    role: Literal["", "gm", "player"] = ""
    options: dict[Name, bool | Name] = {}
    party: Annotated[dict[Id, Member], Field(max_length=MOST_MEMBERS)] = {}
    names: dict[Name, Id] = {}

    @property
    def key(self) -> str:
        return CAMPAIGN.key(self.id)

    @property
    def home(self) -> str:
        """What the records that are kept in it say."""
        return "" if self.id == self.game else self.id

    def owns(self, record: Record | None) -> bool:
        """Whether a record is this group's. Nothing else decides what may reach its live table."""
        if not (isinstance(record, InCampaign) and self.known_as):
            return False
        return (record.game, record.named_campaign) == (self.game, self.known_as)

    @property
    def members(self) -> list[Member]:
        """By name, with those who have left."""
        listed = (each for each in self.party.values() if each.status != "out")
        return sorted(listed, key=lambda each: (each.card.name.casefold(), each.id))

    @property
    def playing(self) -> list[Member]:
        return [each for each in self.members if each.status == "playing"]

    def has(self, who: str) -> bool:
        return who in self.party and self.party[who].status != "out"

    def is_live(self, who: str) -> bool:
        return who in self.party and self.party[who].is_live

    def will_be_heard_from(self, who: str) -> bool:
        """Someone who has only ever played by links can never say what she has."""
        return self.has(who) and bool(self.party[who].voice or self.party[who].claim)

    def name_of(self, who: str) -> str:
        """A second of the same name is told apart, alike on every phone."""
        name = self.party[who].card.name
        earlier = sum(each.card.name == name and each.id < who for each in self.members)
        return f"{name} ({earlier + 1})" if earlier else name

    def with_members(self, *changed: Member) -> Self:
        """Those who have gone make room first, and then whoever was heard of longest ago."""
        party = self.party | {each.id: each for each in changed}
        by_worth = sorted(party.values(), key=lambda each: (each.status == "playing", each.at))
        for each in by_worth[:-MOST_MEMBERS]:
            del party[each.id]
        return self.but(party=party)
