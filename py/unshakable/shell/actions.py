"""Actions change only the tab. One that leads to a step returns it, for the tap to take."""

import json
from collections.abc import Callable, Sequence
from typing import Concatenate, Generic, ParamSpec

from unshakable.shell.game import DialogName, ScreenName
from unshakable.shell.tab import Armed, Question, Tab, Toast
from unshakable.storage.steps import Do, name_of

P = ParamSpec("P")

_ACTIONS: dict[str, Callable[..., Do | None]] = {}


class action(Generic[P]):
    """Calling one in a view gives the text for a button."""

    def __init__(self, run: Callable[Concatenate[Tab, P], Do | None]) -> None:
        self._name = f"@{name_of(run)}"
        assert self._name not in _ACTIONS
        _ACTIONS[self._name] = run

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> Do:
        return Do(json.dumps([self._name, *arguments]))


def act(tab: Tab, do: Do | None) -> Do | None:
    """Runs actions until one leads to a step, or to nothing."""
    while do and do.startswith('["@'):
        name, *arguments = json.loads(do)
        do = _ACTIONS[name](tab, *arguments)
    return do


@action
def go(tab: Tab, screen: ScreenName, subject: str = "") -> None:
    tab.go(screen, subject)


@action
def show(tab: Tab, dialog: DialogName, detail: str = "") -> None:
    tab.open(dialog, detail)


@action
def close(tab: Tab) -> None:
    tab.close()


@action
def finish(tab: Tab, do: Do, then: DialogName | None = None, detail: str = "") -> Do | None:
    """Closes the dialog too, or leads on to another. Neither happens if `do` is refused.

    A dialog that `do` itself opens stays open.
    """
    here, step = tab.route, act(tab, do)
    if tab.route == here:
        tab.done()
    if then:
        tab.open(then, detail)
    return step


@action
def dismiss(tab: Tab) -> None:
    """Any tap clears the toast and the question, so there is nothing more to do."""


@action
def enter(tab: Tab, name: str, value: str) -> None:
    tab.drafts[name] = value


@action
def arm(tab: Tab, spend: str, roll: str = "") -> None:
    tab.armed = Armed(tab.character.id, roll, spend) if spend else None


@action
def ask(tab: Tab, title: str, text: str, answers: Sequence[tuple[str, Do]]) -> None:
    tab.question = Question(title, text, answers)


@action
def explain(
    tab: Tab, text: str, rule: str, explained: bool = False, refused: Do | None = None
) -> None:
    tab.toast = Toast(text, rule, stays=True, explained=explained, refused=refused)
    tab.announcement = text


@action
def to_the_table(tab: Tab, do: Do) -> Do:
    tab.to_the_table = True
    return do
