"""Pasted sheets, in the form that the stat-block cases use."""

from unshakable.core.errors import Malformed
from unshakable.games.reign.play import sheet_text as reign
from unshakable.games.scarterra.play import sheet_text as scarterra
from unshakable.readers.sheets import reader, writer
from unshakable.readers.sheets.block import LAYOUTS, Trait

SHEETS = {"reign": reign.SHEET, "scarterra": scarterra.SHEET}
SPECIALS = {"expert": "ED", "master": "MD"}


def parts(game, text):
    return reader.read(text, SHEETS[game])[0]


def sure(game, text):
    return [part.sure for part in parts(game, text) if part.sure]


def read_off(game, text):
    """With the guesses that only its layout made, which one tap accepts together."""
    return [e.readings[0] for e in parts(game, text) if e.sure or _is_by_layout(e)]


def _is_by_layout(part):
    return len(part.readings) == 1 and part.doubt in LAYOUTS


def as_case(game, text):
    try:
        facts = read_off(game, text)
    except Malformed:
        return "refused"
    traits = {
        each.name: f"{each.dots}+{SPECIALS[each.special]}" if each.special else each.dots
        for each in facts
        if isinstance(each, Trait)
    }
    passions = {each[0]: each[1] for each in facts if each[0] in SHEETS[game].passions}
    return traits | passions or "refused"


def understood(game, text):
    return [writer.tell(each, SHEETS[game]) for each in read_off(game, text)]


def guesses(game, text):
    """The readings that are offered for each, but for those of the layout."""
    asked = (e for e in parts(game, text) if e.readings and e.doubt and not _is_by_layout(e))
    return [[writer.tell(each, SHEETS[game]) for each in part.readings] for part in asked]


def left_over(game, text):
    return [each.text for each in parts(game, text) if each.text and not each.readings]
