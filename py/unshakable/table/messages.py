"""The chat message that carries a link."""

from collections.abc import Sequence
from typing import get_args

from unshakable.core.telling import Sentence, Weight
from unshakable.core.words import clip

# However long the link, the message still says what happened.
_LEAST_WORDS = 30
_WEIGHTS = get_args(Weight)

# Look-alikes for what would ping a channel, start formatting or make a link of its own.
_HARMLESS = str.maketrans("@#`*_~|<>[]\\", "＠＃ˋ∗＿∼¦‹›［］＼") | dict.fromkeys(
    [*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x85, 0x2028, 0x2029]
)


def for_chat(lines: Sequence[Sentence], link: str, limit: int, narrated: bool = False) -> str:
    """The link comes last, on its own line. The lightest words give way to keep to the limit.

    The sender's own line comes first and is never cut, nor is the one after it dropped.
    """
    kept = [line._replace(text=harmless(line.text)) for line in lines if line.text]
    first = 2 if narrated else 1
    room = max(limit - 1 - len(link), _LEAST_WORDS)
    while length(_joined(kept)) > room and kept[first:]:
        kept.remove(max(reversed(kept[first:]), key=lambda line: _WEIGHTS.index(line.weight)))
    words = _joined(kept)
    while length(words) > room and not narrated:
        words = clip(words, len(words) - max((length(words) - room) // 2, 1))
    return f"{words}\n{link}"


def crowds_out_the_outcome(lines: Sequence[Sentence], link: str, limit: int) -> bool:
    weighty = [line for line in lines if line.text and line.weight in _WEIGHTS[:2]]
    return length(f"{_joined(weighty)}\n{link}") > limit


def _joined(lines: Sequence[Sentence]) -> str:
    return "\n".join(line.text for line in lines)


def harmless(text: str) -> str:
    return text.translate(_HARMLESS).replace("://", ":∕∕").lstrip("/")


def length(text: str) -> int:
    """As chat apps count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
