"""Reading journals back, one character's or everyone's, without parsing more than is shown."""

import heapq
import json
import re
from collections.abc import Collection, Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from unshakable.core.kinds import CALL, CHARACTER, ENCOUNTER, JOURNAL, id_in
from unshakable.core.words import unaccented
from unshakable.formats.upgrades import heading
from unshakable.storage.journal import Entry, evening_of, sound_entries
from unshakable.storage.session import Session

_MOST_WORDS = 12
_AS_TYPED = str.maketrans("‘’ʼ“”−–", "'''\"\"--")
# What players would call a line that need not say so itself.
_MEANS = {
    "gain": "earned",
    "spend": "spent",
    "wound": "wounded",
    "blow": "wounded",
    "fall": "wounded felled",
}
_Raw = tuple[int, str, list[Any]]


class Line(NamedTuple):
    """`who` is blank for a line of the table's own, which names its people itself."""

    character_id: str
    who: str
    entry: Entry
    is_an_opponents: bool = False

    @property
    def evening(self) -> date:
        return evening_of(self.entry.at)


def lines(
    session: Session, who: str = "", text: str = "", topics: Collection[str] = ()
) -> Iterator[Line]:
    """Newest first. With no `who` they are the whole campaign's, and a word of `text` may match a
    name. A character's include the table's lines about what she was part of.
    """
    store, words, table = session.store, _words(text), session.campaign.id
    heading_of = cache(lambda owner: heading(store.get(CHARACTER.key(owner)) or ""))

    def is_here(owner: str) -> bool:
        home, game = (str(heading_of(owner).get(name, "")) for name in ("home", "game"))
        return game in session.games.titles and session.campaign_at(home, game).id == table

    everyone = () if who else filter(is_here, set(map(id_in, store.keys(JOURNAL.key()))))
    owners, reader = {who or table, table, *everyone}, session.character(who)
    was_in = {*reader.accounts, *reader.taken}

    def name_of(owner: str) -> str:
        return "" if who else _plain(str(heading_of(owner).get("name", "")))

    keys = {key for key in store.keys(JOURNAL.key()) if id_in(key) in owners}
    spellings = {word: [word, *_former_names(session, word)] for word in words}
    for word, ways in spellings.items():
        # Storage is searched only for letters and digits, which it holds just as they are typed.
        clues = [max(re.split(r"\W", each), key=len) for each in ways]
        clues += [f',"{topic}",' for topic, said in _MEANS.items() if word in said]
        found = {key for clue in clues for key in store.mentioning(JOURNAL.key(), clue, True)}
        keys = {key for key in keys if key in found or word in name_of(id_in(key))}
    if topics:
        keys &= {key for topic in topics for key in store.mentioning(JOURNAL.key(), f',"{topic}",')}

    def is_wanted(owner: str, raw: list[Any]) -> bool:
        # The feed's line for an attack only sums up others.
        if raw[1] == "attack" or (topics and raw[1] not in topics):
            return False
        if who and owner != who and not _is_news(raw, was_in):
            return False
        said = f"{name_of(owner)} {_plain(raw[2])} {_MEANS.get(raw[1], '')}" if words else ""
        return all(any(each in said for each in ways) for ways in spellings.values())

    def matching(owner: str, pages: list[str]) -> Iterator[_Raw]:
        rows = (raw for key in pages for raw in reversed(_rows(store.get(key) or "")))
        return ((raw[0], owner, raw) for raw in rows if is_wanted(owner, raw))

    by_owner = groupby(sorted(keys, reverse=True), id_in)
    journals = [matching(owner, list(pages)) for owner, pages in by_owner]
    fights = set()
    for _, owner, raw in heapq.merge(*journals, key=lambda each: each[0], reverse=True):
        for entry in sound_entries([raw]):
            # Format 2 wrote a fight's summary in the journal of everyone who was in it.
            if entry.topic == "fight" and ENCOUNTER.has(entry.opens):
                if (entry.opens, entry.undone) in fights:
                    continue
                fights.add((entry.opens, entry.undone))
            is_tables = owner == table and not entry.number
            name = "" if is_tables or entry.topic == "fight" else heading_of(owner).get("name", "")
            yield Line(owner, str(name), entry, heading_of(owner).get("role") == "opponent")


def _former_names(session: Session, word: str) -> list[str]:
    """Of everyone whose present name has the word in it."""
    campaign, found = session.campaign, []
    for name, who in campaign.names.items():
        now = campaign.party[who].card if who in campaign.party else session.anyone(who)
        if name and now and now.name != name and word in _plain(now.name):
            found.append(_plain(name))
    return found


def _words(text: str) -> list[str]:
    """A keyboard has no ×, and “killed” should find “kills”."""
    words = re.sub(r"(?<=\d)x(?=\d)", "×", _plain(text)).split()[:_MOST_WORDS]
    return [word.removesuffix("ed") if len(word) > 5 else word for word in words]


def _plain(text: str) -> str:
    return unaccented(text).translate(_AS_TYPED)


def _is_news(raw: list[Any], was_in: Collection[str]) -> bool:
    """Of a line in a guest's journal: whether it belongs in the Log of a character who `was_in`
    these encounters.
    """
    opens = str(raw[8]) if raw[8:] else ""
    if raw[1] in ("roll", "spend"):
        return CALL.has(opens)
    if ENCOUNTER.has(opens):
        return id_in(opens) in was_in
    return bool(opens) or raw[1] == "gain"


def _rows(page: str) -> list[list[Any]]:
    try:
        return [
            row
            for row in json.loads(page)
            if type(row[0]) is int and type(row[1]) is type(row[2]) is str
        ]
    except (ValueError, TypeError, LookupError, RecursionError):
        return []
