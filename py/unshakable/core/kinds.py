"""Each kind of stored record: its key, and the questions that are asked of all of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from unshakable.core.call import Award, Call
    from unshakable.core.campaign import Campaign
    from unshakable.core.character import Character
    from unshakable.core.copy import Copy
    from unshakable.core.live import LiveTable

R = TypeVar("R")


class Kind(NamedTuple, Generic[R]):
    """A query is a kind with a test. Its `clue` is text that every match has in storage, so that
    the other records need not be parsed.
    """

    name: str
    title: str
    test: Callable[[R], object] = bool
    clue: str = ""

    def key(self, record_id: str = "") -> str:
        return f"{self.name}:{record_id}"

    def has(self, key: str) -> bool:
        return key.startswith(self.key())

    def where(self, test: Callable[[R], object], clue: str) -> "Kind[R]":
        return self._replace(test=test, clue=clue)

    def mentioning(self, text: str) -> "Kind[R]":
        return self._replace(clue=text)


CHARACTER: "Kind[Character]" = Kind("character", "A character")
EXTRA: "Kind[Character]" = Kind("extra", "An extra in a fight")
ENCOUNTER: "Kind[Copy]" = Kind("encounter", "A fight")
CALL: "Kind[Call]" = Kind("call", "A call for a roll")
AWARD: "Kind[Award]" = Kind("award", "An award")
CAMPAIGN: "Kind[Campaign]" = Kind("campaign", "A campaign")
LIVE: "Kind[LiveTable]" = Kind("live", "A live table")
JOURNAL: Kind[None] = Kind("journal", "A page of a journal")
PHONE, UNDO = "phone", "undo"

TITLES = {
    each.name: each.title
    for each in (CHARACTER, EXTRA, ENCOUNTER, CALL, AWARD, CAMPAIGN, LIVE, JOURNAL)
}
TITLES |= {PHONE: "This phone's settings", UNDO: "The Undo list"}

CHARACTERS_WITH_A_WITNESS = CHARACTER.where(lambda each: each.with_a_witness, '"waiting_for":"')
ENCOUNTERS_WITH_A_WITNESS = ENCOUNTER.where(lambda each: each.with_a_witness, '"waiting_for":"')
RUNNING_FIGHTS = ENCOUNTER.where(lambda each: each.is_running, '"fight":true')
OPEN_ENCOUNTERS = ENCOUNTER.where(lambda each: each.is_open, '"is_open":true')
ENCOUNTERS_IN_USE = ENCOUNTER.where(lambda each: not each.put_away, '"put_away":false')
UNANSWERED_CALLS = CALL.where(lambda each: each.is_unanswered, '"replies":{}')
OPEN_CALLS = CALL.where(lambda each: not (each.heard or each.closed), '"closed":false')
SECRET_CALLS = CALL.where(lambda each: each.secret, '"secret":true')
# What another phone has yet to say that it has.
OWED_ENCOUNTERS = ENCOUNTER.where(lambda each: each.waits_for, '"waits_for":["')
OWED_REPLIES = CALL.where(lambda each: each.waits_for, '"waits_for":["')
OWED_AWARDS = AWARD.where(lambda each: each.waits_for, '"waits_for":["')
TABLES_WITH_A_NOTICE = LIVE.where(lambda each: each.notices, '"notices":[[')


def kind_in(key: str) -> str:
    return key.rstrip("+").partition(":")[0]


def id_in(key: str) -> str:
    """For a journal's page, that is its character's."""
    return key.rstrip("+").partition(":")[2].partition(":")[0]


def journal_of(character_id: str) -> str:
    """What the keys of all its pages start with."""
    return JOURNAL.key(f"{character_id}:")
