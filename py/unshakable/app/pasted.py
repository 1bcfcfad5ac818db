"""Finding one of our links in whatever was pasted."""

import re

from unshakable.app.envelope import unseal
from unshakable.core.errors import Malformed

PASTE_LIMIT = 100_000


def find_link(pasted: str) -> str:
    """The fragment of the last whole link in a pasted message."""
    if len(pasted) > PASTE_LIMIT:
        raise Malformed(f"That is too long for a message. The most is {PASTE_LIMIT:,} characters.")
    starts = [match.end() for match in re.finditer(r"(?:^\s*|#|%23)(?=u[0-9A-Za-z])", pasted)]
    failure = Malformed("There is no Unshakable link in that. Copy the whole message.")
    for start in starts[-5:][::-1]:
        # Mail wraps long lines, so a link may go on after a line break.
        lines = re.split(r"[ \t]*\r?\n[> \t]*", pasted[start:], maxsplit=300)
        pieces = [run[0] for line in lines if (run := re.match(r"[0-9A-Za-z-]*", line))]
        whole = next((n for n, piece in enumerate(pieces) if piece != lines[n]), len(pieces))
        for end in dict.fromkeys((1, whole + 1, max(whole, 1), max(whole - 1, 1))):
            try:
                unseal(found := "".join(pieces[:end]))
            except Malformed as error:
                if end == 1 and (start or len(found) > 30):
                    failure = error
            else:
                return found
    raise failure
