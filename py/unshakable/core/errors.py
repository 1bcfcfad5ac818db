"""Input that makes no sense, as against a step that the rules forbid."""

from pydantic import ValidationError


class Malformed(ValueError):
    """Its message names the cause, in words for the player."""


class TooNew(Malformed):
    """Written by a later release of the app."""


def cause(error: ValidationError) -> str:
    first = error.errors(include_url=False, include_input=False)[0]
    where = " ".join(str(step)[:40] for step in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    return f"{where}: {message}" if where else message
