"""What one game prints on its sheet, and the other ways that players write it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from unshakable.core.character import Character
from unshakable.readers.sheets.block import Trait
from unshakable.readers.sheets.terms import Terms
from unshakable.readers.typed import name_key

# Writes a player's own words, in quotation marks if they need them.
Safe = Callable[[str], str]

NAME_LABELS = ("name", "character", "character name", "character sheet", "full name")
WILLPOWER, POINTS = "Willpower", "Points"


@lru_cache(maxsize=512)
def word_key(words: str) -> str:
    return name_key(words).strip(":.=\"'").replace("-", "").replace("_", "")


def word_set(words: str) -> frozenset[str]:
    return frozenset(map(word_key, words.split(",")))


_OVER_STATS = word_set("stat, stats, statistics, attribute, attributes, physical, social, mental")


class ItemKind(NamedTuple):
    """What a line such as “Counter: Mana 3/10” puts in a character's `field`, a dotted path.

    `read` gives None if it finds none. Under the headings in `lists`, commas part several.
    """

    label: str
    field: str
    read: Callable[[Terms], Any]
    write: Callable[[Any, Safe], str] = lambda value, safe: str(value)
    most: int = 1
    lists: str = ""
    merge: Callable[[Any, Any], Any] | None = None


@dataclass(frozen=True, eq=False)
class BlankSheet:
    character: type[Character]
    stats_title: str
    stats: tuple[str, ...]
    stat_dots: range
    usual_stat: int
    skills: Mapping[str, str]  # Each with its home.
    skill_dots: range
    home_titles: Mapping[str, str]  # The first is for a trait that names no home.
    headings: Mapping[str, str]  # Each home, or none, with the other headings that give it.
    spellings: Mapping[str, str]  # Each trait, with its other names.
    kinds: tuple[ItemKind, ...]
    passions: tuple[str, ...] = ()
    special_dice: bool = False
    most_specialties: int = 0

    @cached_property
    def _traits(self) -> dict[str, str]:
        """A stat may be cut short, and a skill may lose an s or gain an -ing."""
        short = {stat[:size]: stat for stat in self.stats for size in (3, 4, 5, None)}
        for skill in self.skills:
            short |= dict.fromkeys((skill, skill.rstrip("s"), f"{skill.rstrip('e')}ing"), skill)
        return {word_key(word): name for word, name in short.items()} | _by_word(self.spellings)

    @cached_property
    def _homes(self) -> dict[str, str]:
        return _by_word(self.home_titles) | _by_word(self.headings)

    @cached_property
    def item_labels(self) -> dict[str, list[ItemKind]]:
        labels = [(e, {e.label.lower(), *e.lists.split(", ")} - {""}) for e in self.kinds]
        return {
            word: [e for e, own in labels if word in own] for _, some in labels for word in some
        }

    def trait(self, words: str) -> str:
        return self._traits.get(word_key(words), "")

    def label(self, words: str) -> str:
        """That of a line which holds free text."""
        if (label := words.strip(" :").replace("_", " ").lower()) in NAME_LABELS:
            return "Name"
        return label.title() if label.title() in self.passions else ""

    def kinds_under(self, words: str) -> list[ItemKind]:
        return self.item_labels.get(words.strip(" :").lower(), [])

    def kind(self, label: str) -> ItemKind | None:
        return next((each for each in self.kinds if each.label == label), None)

    def home(self, heading: str) -> str | None:
        """None unless skills are listed under this heading, and empty if it names no home."""
        stat = self.trait(heading)
        return stat if stat in self.home_titles else self._homes.get(word_key(heading))

    def is_heading(self, words: str) -> bool:
        over_stats = bool(words) and {*map(word_key, words.split())} <= _OVER_STATS
        return over_stats or self.home(words) is not None

    def is_known(self, words: str) -> bool:
        return any(e(words) for e in (self.trait, self.label, self.kinds_under, self.is_heading))

    def dots(self, trait: Trait) -> range:
        if trait.name in (WILLPOWER, POINTS) and not trait.home:
            return range(11)
        return self.stat_dots if trait.name in self.stats else self.skill_dots


def _by_word(names: Mapping[str, str]) -> dict[str, str]:
    return {word: name for name, words in names.items() for word in word_set(words)}
