"""Pasted sheets, in the form that the stat-block cases use."""

from unshakable.core.errors import Malformed
from unshakable.games.reign.play import sheet_text as reign
from unshakable.games.scarterra.play import sheet_text as scarterra
from unshakable.readers.sheets import reader, writer
from unshakable.readers.sheets.block import Trait

SHEETS = {"reign": reign.SHEET, "scarterra": scarterra.SHEET}
SPECIALS = {"expert": "ED", "master": "MD"}


def parts(game, text):
    return reader.read(text, SHEETS[game])[0]


def sure(game, text):
    return [part.sure for part in parts(game, text) if part.sure]


def as_case(game, text):
    """Only what is understood without asking."""
    try:
        facts = sure(game, text)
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
    return [writer.tell(each, SHEETS[game]) for each in sure(game, text)]


def guesses(game, text):
    """The readings that are offered for each."""
    asked = (each for each in parts(game, text) if each.readings and each.doubt)
    return [[writer.tell(each, SHEETS[game]) for each in part.readings] for part in asked]


def left_over(game, text):
    return [each.text for each in parts(game, text) if each.text and not each.readings]
