"""Writing a sheet as text that suits a chat or a wiki, and that reads back the same."""

from itertools import groupby

from unshakable.readers.sheets.blank import POINTS, WILLPOWER, BlankSheet, Safe
from unshakable.readers.sheets.block import NOTES_MARK, Fact, Item, StatBlock, Trait
from unshakable.readers.sheets.marks import quoted
from unshakable.readers.sheets.reader import TEXT_LIMIT, read


def write(block: StatBlock, sheet: BlankSheet) -> str:
    """A player's words are quoted only on a line that would be misread, as one naming XP would."""
    groups: list[list[Fact]] = [[each] for each in block.items]
    place = 1 if block.said("Name") else 0
    groups[place:place] = [[*e] for _, e in groupby(block.traits, lambda e: _title(e, sheet) or e)]
    text = "\n".join(line(e, sheet, str if _is_safe([e], sheet) else quoted) for e in groups)
    # Lines that are safe alone can still clash, as two halves of a pair of brackets do.
    if not _is_safe(groups, sheet, text):
        text = "\n".join(line(each, sheet) for each in groups)
    return f"{text}\n{NOTES_MARK}\n{block.notes}" if block.notes else text


def line(facts: list[Fact], sheet: BlankSheet, safe: Safe = quoted) -> str:
    title = _title(facts[0], sheet) if isinstance(facts[0], Trait) else ""
    return (title and f"{title}: ") + ", ".join(tell(each, sheet, safe) for each in facts)


def tell(fact: Fact, sheet: BlankSheet, safe: Safe = str) -> str:
    if isinstance(fact, Item):
        kind = sheet.kind(fact.label)
        return f"{fact.label}: {kind.write(fact.value, safe) if kind else safe(fact.value)}"
    name = safe(fact.name) if fact.home else fact.name.replace(POINTS, f"{WILLPOWER} points")
    special = f"+{fact.special[0].upper()}D" if fact.special else ""
    specialties = f" ({', '.join(map(safe, fact.specialties))})" if fact.specialties else ""
    return f"{name} {fact.dots}{special}{specialties}"


def _title(trait: Trait, sheet: BlankSheet) -> str:
    if home := trait.home or sheet.skills.get(trait.name):
        return sheet.home_titles[home]
    return sheet.stats_title if trait.name in sheet.stats else ""


def _is_safe(groups: list[list[Fact]], sheet: BlankSheet, text: str = "") -> bool:
    parts, _ = read((text or line(groups[0], sheet, str))[:TEXT_LIMIT], sheet)
    return [part.sure for part in parts] == [fact for facts in groups for fact in facts]
