"""Reading a sheet into parts, and settling those that cannot all be true."""

import re
from functools import lru_cache

from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers.sheets import labels, marks
from unshakable.readers.sheets.blank import BlankSheet
from unshakable.readers.sheets.block import LAYOUTS, NOTES_MARK, PARTLY, Fact, Part, Trait
from unshakable.readers.sheets.items import Key, key, no_room
from unshakable.readers.sheets.ratings import BONUS
from unshakable.readers.sheets.sections import Sections
from unshakable.readers.sheets.tables import untabled
from unshakable.readers.sheets.wraps import unwrapped

TEXT_LIMIT = 20_000


@lru_cache(maxsize=128)
def read(text: str, sheet: BlankSheet) -> tuple[tuple[Part, ...], str]:
    """Also gives the notes that follow the sheet, which are not read."""
    if len(text) > TEXT_LIMIT:
        raise Malformed(f"That is too long for a sheet. The most is {TEXT_LIMIT:,} characters.")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    text, *notes = re.split(rf"(?mi)^ ?{re.escape(NOTES_MARK)} *+$\n?", text, maxsplit=1)
    quotes = marks.Quotes()
    lines = untabled(unwrapped(marks.lines(quotes.hide(text)), sheet), sheet)
    texts = [labels.labelled(line.plain, sheet) for line in lines]
    first = next((number for number, line in enumerate(lines) if line.plain), None)
    if first is not None and not any(each.label == "Name" for some in texts for each in some):
        title = labels.title(lines[first], sheet)
        if title and all(each.start >= title.end for each in texts[first]):
            texts[first].insert(0, title)
    sections = Sections(sheet, quotes, lines)
    parts = [part for n, line in enumerate(lines) for part in sections.read(n, line, texts[n])]
    given = _given(parts, sheet)
    parts = [each for part in parts for each in _with_specialties(part, given, sheet)]
    given, taken = _given(parts, sheet), set[Key]()
    settled = (_settled(e, given, taken, sheet) if e.readings else e for e in parts)
    return tuple(settled), "".join(notes)


def _given(parts: list[Part], sheet: BlankSheet) -> dict[Key, list[Fact]]:
    """The different things that are said of each trait and item, for sure or by the layout."""
    given: dict[Key, list[Fact]] = {}
    for fact in (e.readings[0] for e in parts if e.readings and e.doubt in ("", *LAYOUTS)):
        same = given.setdefault(key(fact, sheet), [])
        if len(same) < 5 and all(each[1:] != fact[1:] for each in same):
            same.append(fact)
    return given


def _with_specialties(part: Part, given: dict[Key, list[Fact]], sheet: BlankSheet) -> list[Part]:
    trait = part.readings[0] if part.readings else None
    if not (isinstance(trait, Trait) and trait.specialties):
        return [part]
    if part.sure and given[key(trait, sheet)][1:] and (home := sheet.skills.get(trait.name)):
        # “Weapon: Sword 3, Weapon: Bow 2” is two skills, and not one that is given twice.
        name = f"{trait.name}: {', '.join(trait.specialties)}"[:NAME_LIMIT]
        return [part._replace(readings=(Trait(name, trait.dots, trait.special, home),))]
    fitting = tuple(e for e in trait.specialties if len(e) <= NAME_LIMIT)[: sheet.most_specialties]
    readings = (e._replace(specialties=fitting) for e in part.readings if isinstance(e, Trait))
    spare = [Part(part.line, part.text, (), PARTLY)] if fitting != trait.specialties else []
    return [part._replace(readings=tuple(readings)), *spare]


def _settled(part: Part, given: dict[Key, list[Fact]], taken: set[Key], sheet: BlankSheet) -> Part:
    fact = part.readings[0]
    same = given.get(key(fact, sheet), [])
    if part.doubt == BONUS and isinstance(fact, Trait):
        usual = fact._replace(dots=sheet.usual_stat if fact.name in sheet.stats else 0)
        base = same[0] if same and isinstance(same[0], Trait) else usual
        sums = dict.fromkeys((fact, base._replace(dots=base.dots + fact.dots)))
        return part._replace(readings=tuple(e for e in sums if e.dots in sheet.dots(e)))
    if part.doubt not in ("", *LAYOUTS):
        return Part(part.line, part.text) if same else part
    if same[1:]:
        return part._replace(readings=tuple(same), doubt="It is given more than once.")
    if doubt := no_room(fact, taken, sheet):
        return Part(part.line, part.text, (), doubt)
    taken.add(key(fact, sheet))
    return part
