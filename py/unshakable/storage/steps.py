"""A step is all that one tap changes. Calling one gives the text that a button holds for it."""

import json
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec

from unshakable.core.refusal import Refused
from unshakable.storage.draft import Draft
from unshakable.storage.session import Session

P = ParamSpec("P")


class Do(str):
    """What a button holds: the name of a step or an action, and its arguments, as JSON."""

    if TYPE_CHECKING:
        # One that is made and dropped does nothing. mypy reports that only of an awaitable.
        def __await__(self) -> Generator[None, None, None]: ...


_STEPS: dict[str, Callable[..., None]] = {}


def name_of(function: Callable[..., object]) -> str:
    *_, module = parts = function.__module__.split(".")
    return f"{parts[2] if parts[1] == 'games' else parts[1]}.{module}.{function.__name__}"


class step(Generic[P]):
    def __init__(self, run: Callable[Concatenate[Session, P], None]) -> None:
        self.run = run
        self._name = name_of(run)
        assert self._name not in _STEPS
        _STEPS[self._name] = run

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> Do:
        return Do(json.dumps([self._name, *arguments]))


def perform(session: Session, do: Do, follow_up: Callable[[Session], None]) -> Draft:
    return transact(session, lambda _: run(session, do), follow_up)


def run(session: Session, do: Do) -> None:
    """As a part of the step that is under way."""
    name, *arguments = json.loads(do)
    _STEPS[name](session, *arguments)


def transact(session: Session, *parts: Callable[[Session], None]) -> Draft:
    """Saves all of a step and of what follows from it, or none."""
    with session.drafting() as draft:
        for part in parts:
            part(session)
        session.commit()
    return draft


def try_out(session: Session, do: Do) -> Draft | Refused:
    """Runs a step with fixed dice, and saves nothing."""
    with session.drafting(trial=True) as draft:
        try:
            run(session, do)
        except Refused as refusal:
            return refusal.with_traceback(None)
    return draft


def refusal_of(session: Session, do: Do) -> Refused | None:
    tried = try_out(session, do)
    return tried if isinstance(tried, Refused) else None
