"""Taps. An action is a function of the tab; calling it in a view gives the text for a button."""

import json
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from unshakable.ui.tab import Tab, Toast

P = ParamSpec("P")
Do = str
"""An action with its arguments, as it stands in the page."""

_HANDLERS: dict[str, Callable[..., None]] = {}


def action(handler: Callable[Concatenate[Tab, P], None]) -> Callable[P, Do]:
    return _registered(handler, "")


def at_once(handler: Callable[Concatenate[Tab, P], None]) -> Callable[P, Do]:
    """An action that shares or copies, which browsers allow only straight from the tap."""
    return _registered(handler, "!")


def perform(tab: Tab, do: Do) -> None:
    name, *arguments = json.loads(do.removeprefix("!"))
    _HANDLERS[name](tab, *arguments)


def _registered(handler: Callable[Concatenate[Tab, P], None], mark: str) -> Callable[P, Do]:
    name = f"{handler.__module__.removeprefix('unshakable.ui.')}.{handler.__name__}"
    _HANDLERS[name] = handler

    def do(*arguments: P.args, **named: P.kwargs) -> Do:
        assert not named
        return mark + json.dumps([name, *arguments])

    return do


@action
def go(tab: Tab, screen: str) -> None:
    tab.go(screen)


@action
def show(tab: Tab, dialog: str, detail: str = "") -> None:
    tab.open(dialog, detail)


@action
def close(tab: Tab) -> None:
    tab.go(tab.route.screen)


@action
def dismiss(tab: Tab) -> None:
    """Any tap clears the toast and the question, so there is nothing more to do."""


@action
def enter(tab: Tab, name: str, value: str) -> None:
    tab.drafts[name] = value


@action
def explain(tab: Tab, text: str, rule: str, explained: bool = False) -> None:
    tab.toast = Toast(text, rule, stays=True, explained=explained)
    tab.announcement = text
