"""Pasted sheets, in the form that the stat-block cases use."""

from unshakable.core.errors import Malformed
from unshakable.games.reign.play import sheet_text as reign
from unshakable.games.scarterra.play import sheet_text as scarterra

GAMES = {"reign": reign, "scarterra": scarterra}
SPECIALS = {"expert": "ED", "master": "MD"}


def as_case(game, text):
    try:
        block = GAMES[game].read(text)
    except Malformed:
        return "refused"
    return {
        trait.name: f"{trait.dots}+{SPECIALS[trait.special]}" if trait.special else trait.dots
        for trait in block.traits
    } | block.lines
