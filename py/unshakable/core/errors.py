"""Input that makes no sense, as against a step that the rules forbid."""

import re

from msgspec import ValidationError

_PLAINLY = {
    "`str` matching regex .*": "plain text, of the right form",
    "<=": "up to",
    ">=": "from",
    "`int": "a whole number",
    "`bool": "true or false",
    "`str": "text",
    "`array": "a list",
    r" \| null": " or null",
}


class Malformed(ValueError):
    """Its message names the cause, in words for the player."""


class TooNew(Malformed):
    """Written by a later release of the app."""


def cause(error: ValidationError) -> str:
    """Where the fault is and what it is, without msgspec's marks."""
    message, _, path = str(error).partition(" - at ")
    for technical, plain in _PLAINLY.items():
        message = re.sub(technical, plain, message)
    message = (message[:1].lower() + message[1:100]).replace("`", "")
    where = " ".join(re.findall(r"\w+", path))
    return f"{where}: {message}" if where else message
