"""A link's fragment: letters, digits and inner hyphens, which chat apps leave alone.

It is `u` and one number in base 62, whose bytes are the version, the kind, a summary in plain
text, a zero, the deflated body and a CRC-32. The loader shows the summary before Python starts.
"""

import re
import zlib
from typing import NamedTuple

from unshakable.core.errors import Malformed, TooNew
from unshakable.core.telling import Summary
from unshakable.formats.v1 import vocabulary as first
from unshakable.formats.v2 import vocabulary as second
from unshakable.formats.versions import LINKS

LINK_LIMIT = 20_000
BODY_LIMIT = 200_000
RUN = 60

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
VOCABULARIES = {
    1: first.VOCABULARY,
    2: second.VOCABULARY,
    3: second.VOCABULARY,
    4: second.VOCABULARY,
}

CUT = (
    "This link is cut short or was altered on the way. If its message ends in “Read more”, tap "
    "that first. Otherwise ask for it to be sent again."
)
NEWER = "This link was made by a newer version of Unshakable. Update the app, and open it again."


class Envelope(NamedTuple):
    kind: int
    summary: Summary
    body: bytes
    version: int = LINKS


def seal(envelope: Envelope) -> str:
    summary = "\n".join(envelope.summary).encode()
    packer = zlib.compressobj(9, wbits=-15, zdict=VOCABULARIES[envelope.version] + summary)
    body = packer.compress(envelope.body) + packer.flush()
    content = bytes([envelope.version, envelope.kind]) + summary + b"\0" + body
    number = int.from_bytes(content + zlib.crc32(content).to_bytes(4))
    digits = []
    while number:
        number, digit = divmod(number, 62)
        digits.append(_DIGITS[digit])
    text = "u" + "".join(reversed(digits))
    if len(text) > LINK_LIMIT or len(envelope.body) > BODY_LIMIT:
        raise Malformed("This is too much for a link. Use a backup file instead.")
    return "-".join(text[start : start + RUN] for start in range(0, len(text), RUN))


def is_whole(fragment: str) -> bool:
    try:
        _content(fragment)
    except Malformed:
        return False
    return True


def unseal(fragment: str) -> Envelope:
    content = _content(fragment)
    if content[0] > LINKS:
        raise TooNew(NEWER)
    summary, _, packed = content[2:].partition(b"\0")
    try:
        unpacker = zlib.decompressobj(wbits=-15, zdict=VOCABULARIES[content[0]] + summary)
        body = unpacker.decompress(packed, BODY_LIMIT)
        who, what, dice, verdict = summary.decode().split("\n")
    except (zlib.error, ValueError, KeyError):
        raise Malformed(CUT) from None
    if not unpacker.eof:
        raise Malformed("This link holds more than any of ours can, or was altered.")
    return Envelope(content[1], Summary(who, what, dice, verdict), body, content[0])


def _content(fragment: str) -> bytes:
    """Whatever a chat app has put after the link is passed over."""
    run = re.match(r"[0-9A-Za-z-]*", fragment[: 2 * LINK_LIMIT])
    text = run[0].replace("-", "") if run else ""
    if len(text) > LINK_LIMIT:
        raise Malformed(f"This link is too long. The most is {LINK_LIMIT:,} characters.")
    number = 0
    for digit in text[1:]:
        number = number * 62 + _DIGITS.index(digit)
    whole = number.to_bytes((number.bit_length() + 7) // 8)
    content, checksum = whole[:-4], whole[-4:]
    if text[:1] != "u" or len(content) < 3 or zlib.crc32(content).to_bytes(4) != checksum:
        raise Malformed(CUT)
    return content
