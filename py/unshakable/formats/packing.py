"""A link's body: plain data in as few bytes as will do, since a message folds at 500 characters.

Each value starts with a byte whose top three bits give its form. The other five hold a number
below 31; 31 means that the rest of the number follows, seven bits to a byte.

A known shape is written without its field names: a mask of the fields that differ from the
format's defaults, then just those. The format's defaults never change with the live models'.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from unshakable.core.errors import Malformed
from unshakable.formats.versions import Data

_NUMBER, _LIST, _SHAPE, _KNOWN, _SEEN, _SIGNS, _TEXT, _TABLE = range(8)
# Ids and throws are made of these, and take five bits to a sign.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LONG = 31
_MOST_SIGNS = 40
_LARGEST = 2**50
# A few bytes can stand for a long text or a whole record, any number of times. So what a body
# expands to is counted as it is read: this much for each value, and one more for each character.
_A_VALUE = 10
MOST_UNPACKED = 500_000


class TooMuch(Malformed):
    """It expands to more than is allowed."""


class Layout(NamedTuple):
    """`known` are values that are written as their place in it."""

    shapes: Sequence[Data]
    known: Sequence[object]


def pack(data: Data, layout: Layout) -> bytes:
    shapes = {frozenset(defaults): place for place, defaults in enumerate(layout.shapes)}
    known = {repr(value): place for place, value in enumerate(layout.known)}
    seen: dict[str, int] = {}

    def packed(value: Any) -> bytes:
        if (place := known.get(repr(value))) is not None:
            return _head(_KNOWN, place)
        if isinstance(value, int):
            return _head(_NUMBER, value)
        if isinstance(value, str):
            if value in seen:
                return _head(_SEEN, seen[value])
            seen[value] = len(seen)
            return _text(value)
        if isinstance(value, list):
            return _head(_LIST, len(value)) + b"".join(map(packed, value))
        if (place := shapes.get(frozenset(value))) is None:
            return _head(_TABLE, len(value)) + b"".join(
                packed(k) + packed(v) for k, v in value.items()
            )
        fields = [(value[name], default) for name, default in layout.shapes[place].items()]
        mask = sum((given != default) << bit for bit, (given, default) in enumerate(fields))
        # A flag that differs can only be the other way round.
        rest = (given for given, default in fields if given != default and not _is_flag(default))
        return _head(_SHAPE, place) + _varint(mask) + b"".join(map(packed, rest))

    return packed(data)


def unpack(body: bytes, layout: Layout) -> tuple[object, int]:
    """The data, and its size."""
    stream, seen, size = iter(body), list[str](), 0

    def grow(by: int) -> None:
        nonlocal size
        if (size := size + by) > MOST_UNPACKED:
            raise TooMuch("This link holds more than any of ours can, or was altered.")

    def value() -> Any:
        form, number = divmod(next(stream), 32)
        number += _read_varint(stream) if number == _LONG else 0
        if number > _LARGEST:
            raise ValueError("a number is too large")
        grow(_A_VALUE)
        if form == _NUMBER:
            return number
        if form == _KNOWN:
            return layout.known[number]
        if form == _LIST:
            return [value() for _ in range(number)]
        if form == _TABLE:
            return {value(): value() for _ in range(number)}
        if form == _SHAPE:
            mask = _read_varint(stream)
            fields = dict(layout.shapes[number])
            grow(_A_VALUE * len(fields))
            for bit, (name, default) in enumerate(layout.shapes[number].items()):
                if mask >> bit & 1:
                    fields[name] = not default if _is_flag(default) else value()
            return fields
        if form != _SEEN:
            seen.append(_read_text(stream, form, number))
        text = seen[number if form == _SEEN else -1]
        grow(len(text))
        return text

    try:
        return value(), size
    except TooMuch:
        raise
    except (StopIteration, LookupError, ValueError, TypeError, RecursionError):
        raise Malformed("This link was altered: what it holds cannot be read.") from None


def _is_flag(default: object) -> bool:
    return isinstance(default, bool)


def _head(form: int, number: int) -> bytes:
    first = bytes([form << 5 | min(number, _LONG)])
    return first + _varint(number - _LONG) if number >= _LONG else first


def _varint(number: int) -> bytes:
    more, low = divmod(number, 128)
    return bytes([low | 128]) + _varint(more) if more else bytes([low])


def _read_varint(stream: Iterator[int]) -> int:
    number = 0
    for place, byte in enumerate(islice(stream, 20)):
        number |= (byte & 127) << 7 * place
        if byte < 128:
            return number
    raise ValueError("a number does not end")


def _text(text: str) -> bytes:
    if len(text) > _MOST_SIGNS or text.strip(_ALPHABET):
        return _head(_TEXT, len(encoded := text.encode())) + encoded
    number = sum(_ALPHABET.index(sign) << 5 * place for place, sign in enumerate(text))
    return _head(_SIGNS, len(text)) + number.to_bytes((5 * len(text) + 7) // 8)


def _read_text(stream: Iterator[int], form: int, length: int) -> str:
    if form == _TEXT:
        return bytes(islice(stream, length)).decode()
    if length > _MOST_SIGNS:
        raise ValueError("too many signs")
    number = int.from_bytes(bytes(islice(stream, (5 * length + 7) // 8)))
    return "".join(_ALPHABET[number >> 5 * place & 31] for place in range(length))
