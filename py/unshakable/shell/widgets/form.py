"""A form that is described once, both for drawing it and for reading it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.storage.steps import Do


class Start(NamedTuple):
    """What a pasted line gives a form: a name, a number and, if it reads as one, a whole value."""

    name: str = ""
    number: int | None = None
    value: Any = None


class Form:
    """Each method adds a field, and returns what it holds now."""

    def __init__(self, tab: Tab, prefix: str = "") -> None:
        self._tab, self._prefix = tab, prefix
        self._fields: list[Node] = []
        self.names: list[str] = []

    def name(self, label: str, name: str, default: str = "", example: str = "") -> str:
        """Text that must be given. It is among `names`, to be checked when the form is sent."""
        self.names.append(self.text(label, name, default, example).strip())
        return self.names[-1]

    def text(self, label: str, name: str, default: str = "", example: str = "") -> str:
        self._fields.append(forms.text(self._tab, label, self._prefix + name, default, example))
        return self._tab.entered(self._prefix + name, default)

    def number(self, label: str, name: str, default: int, low: int, high: int) -> int:
        name, default = self._prefix + name, min(max(default, low), high)
        self._fields.append(forms.number(self._tab, label, name, default, low, high))
        return forms.entered_number(self._tab, name, default)

    def tick(self, label: str, name: str, default: bool = False) -> bool:
        self._fields.append(forms.tick(self._tab, label, self._prefix + name, default))
        return forms.is_ticked(self._tab, self._prefix + name, default)

    def one_of(self, label: str, name: str, options: Mapping[str, str], default: str = "") -> str:
        self._fields.append(forms.one_of(self._tab, label, self._prefix + name, options, default))
        return self._tab.entered(self._prefix + name, default)

    def drawn(self, do: Do, submit: str) -> h.Element:
        return forms.form(do, h.div(".pairs")[self._fields], submit=submit)
