"""Finding the ratings in one line of a sheet, and what each can mean."""

import re
from typing import Literal, NamedTuple

_FULL, _EMPTY = "●•⚫⬤◉⦿⏺∙🔴🔵🟢*", "○◦⚪◯〇⭘"
_FULL_BOXES, _EMPTY_BOXES = "■◼⬛★⭐◆♦☒", "□◻⬜☆◇♢☐"
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DOTS = (
    rf"[{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}])*+(?:[oO]++(?!\w))?"
    rf"|[{_FULL_BOXES}{_EMPTY_BOXES}](?: ?[{_FULL_BOXES}{_EMPTY_BOXES}])*+"
    r"|(?<![^\s:(\[])[xXoO](?: ?[xXoO](?![a-np-wyz]))*+(?![^\s,;.)\]+])"
)
_NUMBER = r"(?:(?<![^\s:=(])[-−–]|\+)?(?<!\d)\d++(?:[.,]\d++|[-–]\d++)?"
_SPECIAL = r"(?i:(?:1 ?)?(?:[emw]d|(?:expert|master|wiggle)(?: dic?e)?)|(?<=[+\d])[em])(?!\w)"
_ASIDE = rf"[(\[]([^()\[\]\d{_FULL}]{{1,200}}+)[)\]]"
_RATING = (
    rf"(?:(?P<open>[(\[] ?)?(?:(?P<dots>{_DOTS})|(?P<number>{_NUMBER})(?i:d\b| dots?\b| ranks?\b)?"
    rf"|(?<= )(?P<word>(?i:{'|'.join(_NUMBERS)}))(?=[,;.]|$| and ))"
    r"(?:(?: ?/ ?| of | out of )(?P<of>\d{1,9}+))?|(?<![^\s:])(?=\+? ?[EM]D\b))"
    rf"(?: ?\+? ?(?P<bracket>[(\[]\+?)?(?P<special>{_SPECIAL})(?(bracket)[)\]]))?"
    rf"(?(open) ?[)\]])(?P<aside>(?: ?{_ASIDE}){{0,3}})"
)
BONUS = "Is that the score, or a bonus to it?"


class Rating(NamedTuple):
    """`dots` is each number that it could mean. There is none for such as 2.5 or 3-4."""

    start: int
    end: int
    written: str
    dots: tuple[int, ...]
    doubt: str
    drawn: bool
    out_of: int | None
    special: Literal["expert", "master"] | None
    asides: tuple[str, ...]


def ratings(plain: str, full_letters: str | None = None) -> list[Rating]:
    return [_rating(match, full_letters) for match in re.finditer(_RATING, plain) if match[0]]


def is_rating(cell: str) -> bool:
    return bool(cell and re.fullmatch(_RATING, cell))


def full_letters(text: str) -> str | None:
    """Which of o and O a sheet draws its full dots with. None if nothing on it shows."""
    if re.search(r"\bO{1,10}+o++\b", text):
        return "O"
    if re.search(r"\b[xX](?: ?[xXoO]){1,10}+\b|[●•⚫⬤][●•⚫⬤○oO]", text):
        return ""
    return "oO" if any(len(run) % 5 for run in re.findall(r"\b[oO]{2,}+\b", text)) else None


def asides(text: str) -> tuple[str, ...]:
    """What is listed in brackets, as in “(swords, axes)”."""
    listed = (each for inside in re.findall(_ASIDE, text) for each in re.split("[,;]", inside))
    bare = (re.sub(r"(?i)^spec(?:iali?t(?:y|ies))?[:.] ?", "", each.strip()) for each in listed)
    return tuple(each for each in bare if each)


def _rating(match: re.Match[str], full_letters: str | None) -> Rating:
    written, drawn = match[0].removesuffix(match["aside"]).strip(), match["dots"] or ""
    letter = (match["special"] or "").lower().lstrip("1 ")[:1]
    special: Literal["expert", "master"] | None = "expert" if letter == "e" else "master"
    # A spreadsheet may show 3 as 3.0 or 3,00.
    whole = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", match["number"] or "0")
    dots, doubt = [int(whole[1])] if whole else [], ""
    if drawn:
        dots = [sum(each in f"{_FULL}{_FULL_BOXES}xX{full_letters or ''}" for each in drawn)]
    elif match["word"]:
        dots = [n for n, word in enumerate(_NUMBERS) if word == match["word"].lower()]
    rings = len(drawn.replace(" ", "")) if re.fullmatch("[oO ]+", drawn) else 0
    # A track of empty dots comes in fives.
    may_be_full = full_letters is None or (rings % 5 and not full_letters)
    if rings and may_be_full:
        dots, doubt = [0, rings], "Are those dots empty, or full?"
    elif any(dots) and re.fullmatch(r"(?i)\+?(?:\d|1 )[emw]d", written):
        dots, doubt = [dots[0] - 1, *dots], f"Is the {special} die one of those, or one more?"
    elif any(dots) and written.startswith("+"):
        doubt = BONUS
    out_of = int(match["of"]) if match["of"] else None
    special, listed = special if letter else None, asides(match["aside"])
    return Rating(*match.span(), written, tuple(dots), doubt, bool(drawn), out_of, special, listed)
