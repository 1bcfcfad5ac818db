"""How a rule says no."""

from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")


class Refused(ValueError):
    """The step is forbidden and nothing has changed. `rule` names the rule that forbids it."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


def why_not(step: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Refused | None:
    """Try a pure step, so that a button is disabled by the very check that would refuse it."""
    try:
        step(*args, **kwargs)
    except Refused as refusal:
        return refusal.with_traceback(None)
    return None
