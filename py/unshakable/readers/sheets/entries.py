"""Cutting one line of a sheet into entries: names with their ratings, and other words."""

import re
from typing import NamedTuple

from unshakable.readers.sheets.blank import WILLPOWER, BlankSheet, word_key, word_set
from unshakable.readers.sheets.marks import STAND_IN
from unshakable.readers.sheets.ratings import Rating, asides, ratings

_PIECE = r"(?:\([^()]{0,200}+\)|(?! [-–—] |\. |\.$)[^,;:\t()\[\]{}—])++"
_EDGE = " .=-–>→…_\"'“”/+&·"
_IN_PROSE = r"(?i)(?:.{0,200}\b(?:has|have|with|her|his|their|is|are|an?) )?(.+?)(?: of| is| at)?"
_RUNS_ON = r"(?i)[\w'’%°]|[:/-]\d|\+ ?\w| \+ ?\d| (?!and |with |but |[\w ]{1,20}:)[^\W\d]"
# A second number with no name, as in “Fight | 3 | 5”. One in brackets is only a remark.
_RIVAL = r"[ \t>→=-]++\d\d?d?(?:[\t,;]|$)"
_PROSE_WORDS = word_set(
    "a, an, about, around, aged, nearly, over, only, is, are, was, were, has, have, had, he, she,"
    "it, they, i, we, his, her, their, my, at, in, on, for, from, by, with, than, since, see, page,"
    "of, the, and, to"
)
# Numbers that sheets give beside their traits.
_NO_TRAIT = word_set(
    "age, xp, exp, experience, height, weight, wealth, money, gold, silver, copper, coins, gp, sp,"
    "cp, level, rank, health, hp, wounds, armor, armour, ar, soak, damage, initiative, init, speed,"
    "move, movement, size, mana, quintessence, will, willpower, points, total, pool, cost, year,"
    "session, chapter, difficulty, fatigue, threat, shock, killing, head, torso, arm, leg, bashing,"
    "lethal, aggravated, defense, defence, current, max, spent, unspent, humanity, rating, levels"
)


class Entry(NamedTuple):
    """`kind` is the Sword of “Weapon: Sword 3”. An entry `in_prose` is part of a sentence."""

    start: int
    end: int
    name: str
    rating: Rating | None = None
    kind: tuple[str, ...] = ()
    in_prose: bool = False


def entries(plain: str, sheet: BlankSheet, full_letters: str | None = None) -> list[Entry]:
    found: list[Entry] = []
    place = 0
    for rating in ratings(plain, full_letters):
        last = found[-1] if found else None
        pieces = _after(found, _pieces(plain, place, rating.start), plain, sheet)
        is_next = rating.start < place + 2
        if pieces and not plain[pieces[-1].end : rating.start].strip(_EDGE + ":—"):
            found += _named(pieces, rating, plain, sheet)
        elif rating.written in ("•", "●", "*", "◦") and found:
            found += pieces
        elif last and last.rating and last.rating.drawn != rating.drawn and is_next:
            # As in “●●● (3)”, which says the same twice.
            found.append(last._replace(start=rating.start, end=rating.end, rating=rating))
        elif last and last.name and last.rating and re.compile(_RIVAL).match(plain, place):
            dots = tuple(dict.fromkeys((*last.rating.dots, *rating.dots)))[:5]
            both = last.rating._replace(dots=dots, doubt="Which number is its own?")
            found[-1] = last._replace(end=rating.end, rating=both)
        else:
            found += [*pieces, Entry(rating.start, rating.end, "", rating)]
        place = rating.end
    found += _after(found, _pieces(plain, place, len(plain)), plain, sheet)
    return [_uncounted(each, found[n + 1 : n + 2], plain) for n, each in enumerate(found)]


def own_name(name: str) -> str:
    """The name as a sheet would print it, or nothing if it cannot be a trait's."""
    if re.fullmatch(STAND_IN, name):
        return name
    keys = [word_key(part) for part in name.split()]
    if not 0 < len(keys) <= 5 or re.search(r"^[a-zA-Z]$|^\W|[+=@#?!<>~*\\]", name):
        return ""
    if {keys[0], keys[-1]} & _PROSE_WORDS or keys[-1] in _NO_TRAIT or keys[0] in ("xp", "total"):
        return ""
    return " ".join(map(str.capitalize, name.split())) if name.islower() or name.isupper() else name


def _pieces(plain: str, start: int, end: int) -> list[Entry]:
    found = []
    for piece in re.compile(_PIECE).finditer(plain, start, end):
        if name := re.sub(r"(?i)^(?:and|with|but)(?: |$)", "", piece[0].strip(_EDGE)):
            begins = piece.start() + piece[0].rindex(name)
            found.append(Entry(begins, begins + len(name), name))
    return found


def _named(pieces: list[Entry], rating: Rating, plain: str, sheet: BlankSheet) -> list[Entry]:
    *before, (start, _, name, *_) = pieces
    if (kind := asides(name)) and name.endswith(")"):
        name = name.partition("(")[0].strip()
    if not rating.special and kind in (("ED",), ("MD",)):
        rating, kind = rating._replace(special="expert" if "ED" in kind else "master"), ()
    joint = plain[before[-1].end : start].strip() if before else ""
    leader = joint and sheet.trait(before[-1].name)
    if joint in (":", "-", "–", "—") and leader in sheet.skills and own_name(name):
        start, name, kind = before[-1].start, before.pop().name, (name, *kind)
    elif leader == WILLPOWER and word_key(name) in ("permanent", "perm", "rating", "max"):
        start, name = before[-1].start, before.pop().name
    sentence = None if sheet.trait(name) else re.fullmatch(_IN_PROSE, name[-300:])
    if sentence and sheet.trait(sentence[1]):
        return [*before, Entry(start, rating.end, sentence[1], rating, kind, in_prose=True)]
    return [*before, Entry(start, rating.end, name, rating, kind)]


def _after(found: list[Entry], pieces: list[Entry], plain: str, sheet: BlankSheet) -> list[Entry]:
    """The pieces, less any that names the last rating found, as in “3 Strength, ●● Wits”."""
    if pieces and found and (rating := found[-1].rating) and not found[-1].name:
        is_next = plain[found[-1].end : pieces[0].start] in (" ", " in ")
        if is_next and (sheet.trait(pieces[0].name) or rating.drawn):
            found[-1] = found[-1]._replace(end=pieces[0].end, name=pieces.pop(0).name)
    return pieces


def _uncounted(entry: Entry, after: list[Entry], plain: str) -> Entry:
    """In “ride 3 horses” the number counts something else."""
    if not entry.rating or entry.rating.drawn or entry.rating.asides:
        return entry
    is_next = any(e.rating and e.start <= entry.end + 1 and e.name[1:] for e in after)
    runs_on = re.compile(_RUNS_ON).match(plain, entry.end)
    is_prose = after and after[0].name.islower() and len(after[0].name.split()) > 1
    is_in_a_list = is_next and not is_prose
    return entry._replace(rating=None) if runs_on and not is_in_a_list else entry
