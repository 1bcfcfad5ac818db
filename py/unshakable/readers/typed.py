"""Reading what people type."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from unshakable.core.d10 import MOST_DICE, from_digits
from unshakable.core.errors import Malformed
from unshakable.core.words import clip

DICE_TEXT_LIMIT = 500
_HOW = "Write them as 2x10, or as 3 3 7 0."
_SEVERAL = "That seems to hold more than one roll. Paste one at a time."
_NO_SET = ("none", "nothing", "no set", "no sets", "no match", "no matches", "miss", "-", "–", "—")
_PARTS = r"\s,;.+&/|()\[\]{}、。·•・\-–—"
_WORD = (
    r"(?<![^\s,(\[])-\d+"  # A dash parts two dice, unless it is a minus sign.
    rf"|(?P<dice>\d+ {{0,3}}x {{0,3}}\d+|\d+|🔟)(?![^{_PARTS}=🔟])|=|[^{_PARTS}=]+"
)
_POOL = r"(?<!\w)(?=\d|d\d)(?P<count>\d{0,3})d(?P<sides>\d{0,3}+)(?!ice)(?:[<>]=|[\w<>!])*+"
_NOT_DICE = (
    r"\b(?:\d{1,4}[/.-]\d\d?[/.-]\d{2,4},? )?\d\d?:\d\d\b"  # When it was sent.
    r"|(?:(?<=[=>])|(?<=[)\]]) ?[-+]) {0,3}\d++(?!d| {0,3}[x,+]| {1,3}\d)"  # A total or a bonus.
    r"|(?:(?<=[a-z:] )|(?<=[:(]))\d ?\+ ?\d\b(?!\)? ?[+=,\d])"  # Two traits added up.
    r"|(?<!\d )\b\d++ {1,3}(?:success|hit|botch|fail|dice)\w*"
    r"|\b(?:diff(?:iculty)?|pool|dc|tn|vs|target)[ :.]{0,5}\d+\b(?! ?x)"
    r"|\b(?:total|sum|success(?:es)?)[ :.]{0,5}\d+\b(?! ?x|[ ,]{1,3}\d)"
)
_LOOSE = r"\b(?:loose|waste|unmatched|singles?|leftovers?)(?: dic?e)?[\s:=(\[]{0,9}$"
_SETS = r"\b(?:sets?|match(?:es)?|pairs?)[\s:=(\[]{0,9}$"
_ON_THE_LIST = r"[^\[{:=]*, *"
_NEXT_GROUP = r"(?:[ ()\[\],+]|(?<=\+) ?=++)*"
# In “3 3 seven” the word may be meant as a die.
_STRAY_WORD = (
    r"[ ,]*(?!(?:result|total|sum|sets?|match|success(?!es)|fail|botch|reason|for|with|no)\w*"
    r"|\w+:)\w"
)


def text(typed: str, what: str, limit: int, required: bool = False) -> str:
    """One line, trimmed, and otherwise exactly as typed."""
    if len(typed := typed.strip()) > limit:
        raise Malformed(f"{what} has {len(typed)} characters. The most is {limit}.")
    line = re.sub(r"[\x00-\x1f]+", " ", typed).strip()
    if required and not line:
        raise Malformed(f"{what} is missing.")
    return line


def name_key(name: str) -> str:
    """What is left of a name when case, spacing and Unicode form are set aside."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = (each for each in folded if not each.isspace() and unicodedata.category(each) != "Cf")
    return "".join(seen).replace("’", "'")


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


class _Run(NamedTuple):
    """Dice or sets that stand together, and what was written on each side of them."""

    words: list[re.Match[str]]
    bracketed: bool
    before: str
    after: str


def dice(typed: str, most: int = MOST_DICE) -> tuple[int, ...]:
    """Faces from `3 3 7 0`, `3370`, `2x10` or a dice bot's whole line. A d10's 0 is ten."""
    if len(typed) > DICE_TEXT_LIMIT:
        raise Malformed(f"That is too long for dice. The most is {DICE_TEXT_LIMIT} characters.")
    plain = _plain(typed)
    if " ".join(plain.split()).strip(" .") in _NO_SET:
        return ()
    words = list(re.finditer(_WORD, plain))
    if not words:
        raise Malformed("No dice were entered. Write them as 2x10, as 3 3 7 0, or as “none”.")
    other = next((word for word in words if not word["dice"]), None)
    runs = _runs(plain)
    if not other and not (len(runs) > 1 and _may_hold_total(runs)):
        faces = tuple(face for word in words for face in _faces(word, typed, run_together=True))
    elif not (faces := _from_bot(plain, typed, has_words=bool(other))):
        if pool := re.search(_POOL, plain):
            raise Malformed(f"{_quoted(pool, typed)} is a pool. Enter the faces that it rolled.")
        if other:
            raise Malformed(f"{_quoted(other, typed)} is not a die or a set. {_HOW}")
        raise Malformed(f"In “{clip(typed.strip(), 40)}”, one number could be a total. {_HOW}")
    if len(faces) > most:
        raise Malformed(f"That is {len(faces)} dice. The most is {most}.")
    return faces


def _plain(typed: str) -> str:
    """Each character keeps its place, so that a refusal can quote what was really typed."""
    simple = ((unicodedata.normalize("NFKC", each).lower(), each) for each in typed)
    plain = "".join(new if len(new) == 1 else old for new, old in simple)
    plain = re.sub(r"(?<=\d)\*(?=\d)|(?<=\d )\*(?= \d)|[×✕✖х]", "x", plain)
    return _blank(
        r"[*_`\"\u200b-\u200f\u2060\ufeff\ufe0f\u20e3🎲💥]|\band\b|(?<=[\d*_`])!+(?![\w<>])", plain
    )


def _blank(pattern: str, plain: str, filler: str = " ") -> str:
    return re.sub(pattern, lambda found: filler * len(found[0]), plain)


def _runs(plain: str) -> list[_Run]:
    groups: list[tuple[list[re.Match[str]], bool]] = []
    depth, joined = 0, False
    for word in re.finditer(rf"[(\[{{}}\])]|\n|{_WORD}", plain):
        if word["dice"]:
            if not joined:
                groups.append(([], depth > 0))
            groups[-1][0].append(word)
        depth = max(0, depth + (word[0] in "([{") - (word[0] in ")]}"))
        # Roll20 puts each die on a line of its own, inside brackets.
        joined = bool(word["dice"]) or (joined and depth > 0 and word[0] == "\n")
    starts = [words[0].start() for words, _ in groups] + [len(plain)]
    ends = [0] + [words[-1].end() for words, _ in groups]
    gaps = [plain[end:start] for end, start in zip(ends, starts, strict=True)]
    return [_Run(*group, gaps[place], gaps[place + 1]) for place, group in enumerate(groups)]


def _may_hold_total(runs: list[_Run]) -> bool:
    """`[7 7] [4 4] 9` is sets and a loose die, but the 6 of `[1, 2, 3] 6` may not be a die."""
    lone = [run.words[0][0] for run in runs if len(run.words) == 1 and run.words[0][0].isdecimal()]
    lists = [[word[0] for word in run.words] for run in runs if run.bracketed and run.words[1:]]
    lists = [each for each in lists if "".join(each).isdecimal()]
    return any(len(set(each)) > 1 or str(sum(map(int, each))) in lone for each in lists if lone)


def _from_bot(plain: str, typed: str, has_words: bool) -> tuple[int, ...]:
    """The dice among a bot's words, or none. A number that stands alone is taken for a total."""
    pools = list(re.finditer(_POOL, plain))
    if wrong := next((pool for pool in pools if pool["sides"] not in ("", "10")), None):
        raise Malformed(f"{_quoted(wrong, typed)} is not a roll of d10s.")
    if not has_words or re.search(r"\b(?:[em]d|(?:expert|master)(?: die)?)[ :=]{0,3}\d", plain):
        return ()
    thrown = sum(int(pool["count"] or 1) for pool in pools)
    if only := re.fullmatch(r"\D*\b1?d10\)? ?[ :=>→][^\d+-]*(10|\d)\W*", plain):
        return (int(only[1]) or 10,)
    plain = _blank(_POOL, _blank(_NOT_DICE, plain, "="), "=")
    # A bot strikes out dice that it threw again, but some strike out mere misses.
    runs = _runs(_blank(r"~~\d+~~", plain))
    if not (used := _among(runs, typed, thrown)) or len(_all_faces(used, typed)) != thrown:
        used = _among(runs := _runs(_blank("~", plain)), typed, thrown)
    marked = (typed[slice(*e.span())] for e in re.finditer(_WORD, plain) if _is_marked(e))
    if used and (stray := next(marked, "") or _stray(runs, used, typed)):
        raise Malformed(
            f"“{clip(stray, 20)}” may be a die too. Enter just the faces, as in 3 3 7 0."
        )
    return _all_faces(used, typed)


def _among(runs: list[_Run], typed: str, thrown: int) -> list[_Run]:
    """The runs that are the roll."""
    sets: list[_Run] = []
    loose: list[_Run] = []
    lists: list[list[_Run]] = []
    for last, run in zip([None, *runs], runs, strict=False):
        follows = run.bracketed and re.fullmatch(_NEXT_GROUP, run.before)
        is_matched = min(Counter(word[0] for word in run.words).values()) > 1
        is_called_a_set = re.search(_SETS, run.before) or (follows and last in sets)
        if (is_matched and is_called_a_set) or any("x" in word[0] for word in run.words):
            sets.append(run)
        elif re.search(_LOOSE, run.before):
            loose.append(run)
        elif follows and lists and last and last.bracketed and lists[-1][-1] is last:
            lists[-1].append(run)
        elif run.bracketed or (run.words[1:] and not re.match(_STRAY_WORD, run.after)):
            lists.append([run])
    lists = [each for each in lists if each[1:] or each[0].words[1:] or thrown == 1]
    if not lists:
        if any(re.search(r"\w", run.before) for run in sets[1:]):
            raise Malformed(_SEVERAL)
        whole = sets or len(_all_faces(loose, typed)) > 1
        return [run for run in runs if whole and run in (*sets, *loose)]
    listed, matched = _all_faces(lists[0], typed), _all_faces(sets, typed)
    if any(sorted(_all_faces(each, typed)) != sorted(listed) for each in lists[1:]):
        raise Malformed(_SEVERAL)
    if _may_hold_total(lists[0]) and len(listed) != thrown:
        return []
    if not Counter(matched) - Counter(listed):
        return lists[0]
    # A list that holds none of the sets' dice is the loose ones.
    return [] if {*matched} & {*listed} else [run for run in runs if run in (*sets, *lists[0])]


def _is_marked(word: re.Match[str]) -> bool:
    """As “10r” is, or the “r10” of “r10, 7”. A name such as Kit2 is not."""
    is_listed = word.string.startswith((",", ")", "]", "+"), word.end())
    if word["dice"] or not re.search(r"\d", word[0]) or re.fullmatch(r"~~\d+~~", word[0]):
        return False
    return word[0][0].isdigit() or is_listed


def _stray(runs: list[_Run], used: list[_Run], typed: str) -> str:
    """Whatever else could be a die, other than the same dice over again."""
    faces, first = Counter(_all_faces(used, typed)), runs.index(used[0])
    for place, run in enumerate(runs):
        if run in used:
            continue
        written = typed[run.words[0].start() : run.words[-1].end()]
        if run.words[1:] or not written.isdecimal() or re.search(_LOOSE, run.before):
            goes_on = place and re.fullmatch(_ON_THE_LIST, run.before)
            is_new = Counter(_all_faces([run], typed)) - faces
            is_stray = bool(is_new or (goes_on and "x" not in run.words[0][0]))
        else:
            is_total = int(written) > 10 or re.search(r"\b(?:result|total)s?\W*$", run.before)
            # A number before the dice may be in a name, unless it is on their list.
            in_list = run.bracketed or re.fullmatch(_ON_THE_LIST, run.after)
            is_listed = place > first or in_list or run.before.endswith(": ")
            is_stray = bool(is_listed and not is_total)
        if is_stray:
            return written
    return ""


def _all_faces(runs: list[_Run], typed: str) -> tuple[int, ...]:
    return tuple(face for run in runs for word in run.words for face in _faces(word, typed))


def _quoted(word: re.Match[str], typed: str) -> str:
    return f"“{clip(typed[word.start() : word.end()], 20)}”"


def _faces(word: re.Match[str], typed: str, run_together: bool = False) -> tuple[int, ...]:
    shown, digits = _quoted(word, typed), word[0].replace("🔟", "10")
    if "x" in digits:
        width, height = map(int, digits.split("x"))
        if height > 10 or not 0 < width < 100:
            raise Malformed(f"{shown} is no set of d10s. Write Width x Height, as in 2x10.")
        return (height or 10,) * width
    if digits == "10":
        return (10,)
    if len(digits) == 2 or (digits[1:] and not run_together):
        raise Malformed(f"A d10 has no {shown}. If those are two dice, put a space between them.")
    if "10" in digits:
        raise Malformed(f"In {shown}, 10 could be one die or two. Put spaces between the dice.")
    return from_digits(digits)
