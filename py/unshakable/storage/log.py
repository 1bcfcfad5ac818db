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
from unshakable.formats.upgrades import heading
from unshakable.storage.journal import Entry, evening_of, sound_entries
from unshakable.storage.session import Session

_MOST_WORDS = 12
_AS_TYPED = str.maketrans("‘’ʼ“”−–", "'''\"\"--")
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
    for word in words:
        # Storage is searched only for letters and digits, which it holds just as they are typed.
        found = set(store.mentioning(JOURNAL.key(), max(re.split(r"\W", word), key=len)))
        keys = {key for key in keys if key in found or word in name_of(id_in(key))}
    if topics:
        keys &= {key for topic in topics for key in store.mentioning(JOURNAL.key(), f',"{topic}",')}

    def matching(owner: str, pages: list[str]) -> Iterator[_Raw]:
        for raw in (raw for key in pages for raw in reversed(_rows(store.get(key) or ""))):
            if (topics and raw[1] not in topics) or (
                who and owner != who and not _is_news(raw, was_in)
            ):
                continue
            said = f"{name_of(owner)} {_plain(raw[2])}" if words else ""
            if all(word in said for word in words):
                yield raw[0], owner, raw

    by_owner = groupby(sorted(keys, reverse=True), id_in)
    journals = [matching(owner, list(pages)) for owner, pages in by_owner]
    fights = set()
    for _, owner, raw in heapq.merge(*journals, key=lambda each: each[0], reverse=True):
        for entry in sound_entries([raw]):
            # Format 2 wrote a fight's summary in the journal of everyone who was in it.
            if entry.topic == "fight" and (entry.opens, entry.undone) in fights:
                continue
            if entry.topic == "fight":
                fights.add((entry.opens, entry.undone))
            is_tables = owner == table and not entry.number
            name = "" if is_tables or entry.topic == "fight" else heading_of(owner).get("name", "")
            yield Line(owner, str(name), entry, heading_of(owner).get("role") == "opponent")


def _words(text: str) -> list[str]:
    """A keyboard has no ×, and “killed” should find “kills”."""
    words = re.sub(r"(?<=\d)x(?=\d)", "×", _plain(text)).split()[:_MOST_WORDS]
    return [word.removesuffix("ed") if len(word) > 5 else word for word in words]


def _plain(text: str) -> str:
    return text.lower().translate(_AS_TYPED)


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
        return [row for row in json.loads(page) if type(row[0]) is int and type(row[2]) is str]
    except (ValueError, TypeError, LookupError, RecursionError):
        return []
