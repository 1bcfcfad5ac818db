"""Each character's journal, kept in pages so that a tap rewrites only the last."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Protocol

from pydantic import Field, ValidationError

from unshakable.core.d10 import Throw
from unshakable.core.frozen import Count, Home, Id, Time, adapter
from unshakable.core.kinds import journal_of
from unshakable.core.moment import Moment

PAGE = 50
TEXT_LIMIT = 300
# An evening's play runs past midnight.
_DAWN = timedelta(hours=5)

Topic = Literal[
    "roll", "spend", "gain", "refund", "wound", "blow", "fall", "note", "fight", "counter", "attack"
]
# Those that a phone tells its live table. Only a GM tells of a contest, if it came by chat.
TOLD: tuple[Topic, ...] = ("roll", "spend", "gain", "refund", "fight")


def day(evening: date) -> str:
    return f"{evening:%A} {evening.day} {evening:%B %Y}"


@lru_cache(maxsize=64)
def evening_of(at: float) -> date:
    return (datetime.fromtimestamp(at) - _DAWN).date()


class Entry(NamedTuple):
    """`tag` is the id of the roll that it tells of, or else of the step that wrote it.

    `points` is the Will gained or spent. Tapping it opens the record whose key is `opens`.
    It is `told` to the live table of the campaign that is known by that id, and to no other.
    The line of an attack `covers` those of its rolls and its blow. That of a spend is `told_as`
    the tag that other phones give it when it comes in a link, so that it counts once.
    """

    at: Time
    topic: Topic
    text: Annotated[str, Field(max_length=TEXT_LIMIT)]
    tag: Id
    number: Count = 0
    faces: Throw = ()
    undone: bool = False
    points: Annotated[int, Field(ge=-99, le=99)] = 0
    opens: Annotated[str, Field(max_length=30)] = ""
    told: Home = ""
    moment: Moment | None = None
    is_secret: bool = False
    covers: tuple[Id, ...] = ()
    told_as: Id | None = None


# The page that the last tap wrote, which the next one need not parse again.
_just_added: dict[str, tuple[Entry, ...]] = {}


class Pages(Protocol):
    def get(self, key: str) -> str | None: ...

    def keys(self, start: str) -> list[str]: ...


@lru_cache(maxsize=64)
def read_page(raw: str) -> tuple[Entry, ...] | None:
    try:
        return tuple(adapter(list[Entry]).validate_json(raw))
    except ValidationError:
        return None


def sound_entries(data: Sequence[object]) -> list[Entry]:
    """Entries from outside, without any that are damaged."""
    sound = []
    for each in data:
        with suppress(ValidationError):
            sound.append(adapter(Entry).validate_python(each))
    return sound


class Amended(NamedTuple):
    """Stored pages, with changes to them that are yet to be saved."""

    stored: Pages
    changed: Mapping[str, str | None]

    def get(self, key: str) -> str | None:
        return self.changed.get(key) or self.stored.get(key)

    def keys(self, start: str) -> list[str]:
        return self.stored.keys(start)


class Journal:
    """Each change is returned as the writes that would make it. A damaged page is left alone."""

    def __init__(self, pages: Pages, character_id: str) -> None:
        self._pages = pages
        self._start = journal_of(character_id)

    def keys(self) -> list[str]:
        return [key for key in self._pages.keys(self._start) if key[len(self._start) :].isdecimal()]

    def entries(self) -> list[Entry]:
        """Oldest first."""
        return [entry for key in self.keys() for entry in self._page(key) or ()]

    def last(self) -> Entry | None:
        return next((page[-1] for key in self.keys()[::-1] if (page := self._page(key))), None)

    def latest(self) -> list[Entry]:
        """At least a page's worth, oldest first."""
        return [entry for key in self.keys()[-2:] for entry in self._page(key) or ()]

    def adding(self, entries: Sequence[Entry]) -> dict[str, str]:
        keys = self.keys()
        number = int(keys[-1].removeprefix(self._start)) if keys else 0
        raw = (self._pages.get(keys[-1]) or "") if keys else ""
        page = _just_added.get(raw) or (read_page(raw) if keys else ())
        if page is None:
            number, page = number + 1, ()
        whole = [*page, *entries]
        if page and entries and len(whole) <= PAGE and raw.endswith("]"):
            writes = {keys[-1]: f"{raw[:-1]},{written([*entries])[1:]}"}
        else:
            writes = self._paged(whole, number)
        _just_added.clear()
        _just_added.update({text: tuple(whole) for text in writes.values() if len(writes) == 1})
        return writes

    def inserting(self, entries: Sequence[Entry]) -> dict[str, str]:
        """For news that may be older than the latest here. Only the pages since then change."""
        oldest, later, first = min(each.at for each in entries), list[Entry](), 0
        for key in reversed(self.keys()):
            if not (page := self._page(key)) or page[-1].at <= oldest:
                break
            later, first = [*page, *later], int(key.removeprefix(self._start))
        whole = sorted([*later, *entries], key=lambda each: each.at)
        return self._paged(whole, first) if later else self.adding(whole)

    def amending(self, tags: Sequence[str], amend: Callable[[Entry], Entry]) -> dict[str, str]:
        return {
            key: written([amend(each) if each.tag in tags else each for each in page])
            for key in self.keys()
            if any(tag in (self._pages.get(key) or "") for tag in tags)
            and (page := self._page(key))
        }

    def news_in(self, others: Sequence[Entry]) -> list[Entry]:
        """Those of another copy's entries that this one lacks."""
        here, news = Counter(map(_identity, self.entries())), []
        for entry in others:
            here[_identity(entry)] -= 1
            if here[_identity(entry)] < 0:
                news.append(entry)
        return news

    def merging(self, others: Sequence[Entry]) -> dict[str, str | None]:
        """With another copy's entries. One that is undone in either copy ends up undone."""
        news, before = self.news_in(others), self.entries()
        theirs = {_identity(each): each for each in others}
        mine = [_with_news_of(each, theirs.get(_identity(each), each)) for each in before]
        if mine == before and (not mine or all(each.at > mine[-1].at for each in news)):
            return dict(self.adding(news)) if news else {}
        sound = [key for key in self.keys() if self._page(key) is not None]
        damaged = [int(key.removeprefix(self._start)) for key in self.keys() if key not in sound]
        # Among entries of the same second, the other copy knows the order of what it brings.
        places = {_identity(each): place for place, each in enumerate(others)}
        whole = sorted(mine + news, key=lambda e: (e.at, places.get(_identity(e), len(others))))
        return dict.fromkeys(sound) | self._paged(whole, max(damaged, default=-1) + 1)

    def oldest_pages(self, keep: int) -> list[str]:
        """The pages that can go and still leave `keep` entries."""
        return self.keys()[: -(keep // PAGE + 1)]

    def damaged(self) -> list[str]:
        return [key for key in self.keys() if self._page(key) is None]

    def _page(self, key: str) -> tuple[Entry, ...] | None:
        raw = self._pages.get(key) or ""
        return _just_added.get(raw) or read_page(raw)

    def _paged(self, entries: list[Entry], first: int) -> dict[str, str]:
        return {
            f"{self._start}{first + start // PAGE:06}": written(entries[start : start + PAGE])
            for start in range(0, len(entries), PAGE)
        }


def _identity(entry: Entry) -> tuple[object, ...]:
    """What makes two entries the same. The text is left out, since a player can add to it."""
    return entry.at, entry.topic, entry.tag, entry.number, entry.faces


def _with_news_of(entry: Entry, other: Entry) -> Entry:
    text = other.text if other.text.startswith(f"{entry.text} — ") else entry.text
    moment = entry.moment if text == entry.text else other.moment
    return entry._replace(text=text, moment=moment, undone=entry.undone or other.undone)


def written(page: list[Entry]) -> str:
    """One bad entry would make the whole page unreadable."""
    pages = adapter(list[Entry])
    return pages.dump_json(pages.validate_python(page)).decode()
