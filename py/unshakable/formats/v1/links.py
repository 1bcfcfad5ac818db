"""Format 1's links, whose bodies were plain JSON."""

import json

from unshakable.formats.v1 import reign, scarterra
from unshakable.formats.v1.records import CHARACTERS
from unshakable.formats.versions import Data

_ROLL, _ENCOUNTER, _CALL, _CHARACTER, _AWARD = range(1, 6)


def upgrade(code: int, body: bytes) -> tuple[int, Data]:
    """The number of its kind in format 2, which is 0 if it had none, and what it holds."""
    old = json.loads(body)
    match code:
        case 0x11:
            return _ROLL, reign.roll_in_a_seat(old)
        case 0x12:
            return _ENCOUNTER, reign.encounter(old)
        case 0x21 if scarterra.is_resisted(old):
            return _ENCOUNTER, scarterra.encounter(old)
        case 0x21:
            return _ROLL, scarterra.roll_in_a_seat(old)
        case 0x22:
            return _AWARD, old | {"game": scarterra.GAME}
        case 0x13:
            return _CALL, old | {"game": reign.GAME}
        case 0x23:
            return _CALL, old | {"game": scarterra.GAME, "setup": scarterra.setup(old["setup"])}
        case 0x14 | 0x24:
            return _CHARACTER, CHARACTERS[old["game"]](old)[0]
    return 0, {}
