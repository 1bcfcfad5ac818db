"""Reading the weapons, merits and the like that a label or a heading lists."""

import re

from unshakable.readers.sheets import items
from unshakable.readers.sheets.blank import word_key
from unshakable.readers.sheets.block import PARTLY
from unshakable.readers.sheets.cutting import Cutting
from unshakable.readers.sheets.entries import entries
from unshakable.readers.sheets.labels import ASIDES, LEFT_BLANK, OTHER_SECTIONS

# A comma before a term, as in “Sword, W+1 K”, does not start another entry.
_TERM = r" ?(?:[-+−]?\d|(?:W|Width|Str(?:ength)? ?\+|AR|AP|pierces|with)(?![a-z]))"
_ENTRY = rf"(?:\([^()]{{0,300}}+\)|(?<!\)),(?={_TERM})|(?!\. |\.$)[^,;\t])++"


def is_rated(text: str, cut: Cutting) -> bool:
    """Whether it starts with one of the game's traits and its rating."""
    return any(e.rating and cut.sheet.trait(e.name) for e in entries(text[:200], cut.sheet)[:1])


def labelled(cut: Cutting, start: int, end: int, label: str, doubt: str) -> None:
    """“Weapon: Sword 3” is a skill, unless it reads whole as a weapon."""
    text = cut.plain[cut.plain.index(label, start) + len(label) : end].lstrip(' ":=—–-')
    if cut.sheet.trait(label):
        item, why, more = items.read(text.split(",")[0], kinds := cut.sheet.kinds_under(label), cut)
        is_skill = is_rated(cut.plain[start:end], cut) and not re.search(r"[\w ]\+\d", text[:40])
        if (is_skill or not kinds[0].lists) and (not item or why or more):
            return
    cut.drop(start, end - len(text))
    under(cut, end - len(text), end, label, doubt)


def under(cut: Cutting, start: int, end: int, label: str, doubt: str = "") -> None:
    kinds, spans = cut.sheet.kinds_under(label), [(start, end)]
    is_described = re.match(r"[^,;(]{0,80}?(?:[:\t]| [-–—] )", cut.plain[start:end])
    is_one = kinds[0].merge and re.fullmatch(r"(?:[a-z ]++\d++(?:, )?)++", cut.plain[start:end])
    if label.lower() in kinds[0].lists.split(", ") and not (is_described or is_one):
        spans = [each.span() for each in re.compile(_ENTRY).finditer(cut.plain, start, end)]
    for place, span in enumerate(spans):
        text = cut.plain[slice(*span)].strip(" .").removeprefix("and ")
        if word_key(text) not in LEFT_BLANK and not (place and is_rated(text, cut)):
            item, why, has_more = items.read(text, kinds, cut)
            if item:
                cut.take(*span, item, doubt=why or doubt, under=label)
            if has_more or not item:
                cut.take(*span, doubt=PARTLY if item else why, under=label)


def arms(cut: Cutting, doubt: str) -> None:
    """Picks them out of other words, such as a list of equipment."""
    kinds = [*cut.sheet.kinds_under("Weapon"), *cut.sheet.kinds_under("Armour")]
    label, colon, _ = cut.rest.partition(":")
    start = len(label) + 1 if colon and word_key(label) in OTHER_SECTIONS - ASIDES else 0
    for each in re.compile(_ENTRY).finditer(cut.rest, start):
        # A bare “Head 2” or “3 lethal” is as likely to be a wound.
        has_terms = re.search(r"\b(?:AR ?\d|W[KS]?\b|Width|Str)", each[0])
        if has_terms or not re.search(r"\d", each[0]):
            item, why, has_more = items.read(each[0].strip(" ."), kinds, cut)
            if item and not (has_more or why):
                is_own = has_terms and (start or not colon or not each.start())
                cut.take(*each.span(), item, doubt=doubt or ("" if is_own else "Is it in use?"))
