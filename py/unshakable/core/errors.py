"""Input that makes no sense, as against a step that the rules forbid."""

from pydantic import ValidationError


class Malformed(ValueError):
    """Its message names the cause, in words for the player."""


class TooNew(Malformed):
    """Written by a later release of the app."""


def cause(error: ValidationError) -> str:
    """Where the first fault is, and what it is."""
    first = error.errors(include_url=False, include_input=False, include_context=False)[0]
    message = first["msg"].removeprefix("Value error, ")
    if first["type"] == "string_pattern_mismatch":
        message = "it has a sign that does not belong, or is of the wrong length"
    message = message[:1].lower() + message[1:100]
    where = " ".join(str(step)[:40] for step in first["loc"])
    return f"{where}: {message}" if where else message
