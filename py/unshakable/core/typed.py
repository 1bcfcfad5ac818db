"""Reading what people type."""

import re
import unicodedata

from unshakable.core.d10 import MOST_DICE, from_digits
from unshakable.core.errors import Malformed
from unshakable.core.words import clip

DICE_TEXT_LIMIT = 200


def text(typed: str, what: str, limit: int, required: bool = False) -> str:
    """One line, trimmed, and otherwise exactly as typed."""
    if len(typed := typed.strip()) > limit:
        raise Malformed(f"{what} has {len(typed)} characters. The most is {limit}.")
    line = re.sub(r"[\x00-\x1f]+", " ", typed).strip()
    if required and not line:
        raise Malformed(f"{what} is missing.")
    return line


def dice(typed: str, most: int = MOST_DICE) -> tuple[int, ...]:
    """Faces from `3 3 7 0`, `3,3,7,10`, `3370` or `2x10`. A d10's 0 is ten."""
    if len(typed) > DICE_TEXT_LIMIT:
        raise Malformed(f"That is too long for dice. The most is {DICE_TEXT_LIMIT} characters.")
    plain = re.sub(r"\s*[x×✕✖*х]\ufe0f?\s*", "x", unicodedata.normalize("NFKC", typed).lower())
    if plain.strip(" .") in ("none", "nothing", "no set", "no sets", "miss", "-", "–", "—"):
        return ()
    words = [word for word in re.findall(r"[^\s,;.+&/|()\[\]、\u200b]+", plain) if word != "and"]
    if not words:
        raise Malformed("No dice were entered. Write them as 2x10, as 3 3 7 0, or as “none”.")
    faces = tuple(face for word in words for face in _faces(word))
    if len(faces) > most:
        raise Malformed(f"That is {len(faces)} dice. The most is {most}.")
    return faces


def _faces(word: str) -> tuple[int, ...]:
    shown = f"“{clip(word, 20)}”"
    if match := re.fullmatch(r"([0-9]{1,2})x([0-9]{1,2})", word):
        width, height = int(match[1]), int(match[2]) or 10
        if height > 10 or width < 1:
            raise Malformed(f"{shown} is no set of d10s. Write Width x Height, as in 2x10.")
        return (height,) * width
    if not re.fullmatch(r"[0-9]+", word):
        raise Malformed(f"{shown} is not a die or a set. Write them as 2x10, or as 3 3 7 0.")
    if word == "10":
        return (10,)
    if len(word) == 2:
        raise Malformed(f"A d10 has no {shown}. If those are two dice, put a space between them.")
    if "10" in word:
        raise Malformed(f"In {shown}, 10 could be one die or two. Put spaces between the dice.")
    return from_digits(word)
