"""Everything that reaches the app from outside comes through here, and nothing escapes."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from pydantic import ValidationError

from unshakable.core.errors import Malformed, cause
from unshakable.core.refusal import Refused
from unshakable.ui.actions import Do, perform
from unshakable.ui.tab import Question, Route, Tab, Toast


@contextmanager
def guarded(tab: Tab) -> Iterator[None]:
    """Start from what storage holds now. If anything goes wrong, save none of it and say why."""
    tab.session.store.refresh()
    try:
        yield
        return
    except Refused as refusal:
        tab.toast = Toast(refusal.reason, refusal.rule, stays=True)
    except Malformed as error:
        tab.toast = Toast(str(error), stays=True)
    except ValidationError as error:
        tab.toast = Toast(f"That cannot be saved ({cause(error)}).", stays=True)
    except Exception as error:
        traceback.print_exc()
        tab.toast = Toast(mishap(error), stays=True)
    tab.announcement = tab.toast.text
    tab.session.store.discard()


def mishap(error: Exception) -> str:
    return f"Something went wrong ({type(error).__name__}). Your characters are safe."


def tap(tab: Tab, do: Do) -> None:
    seen = tab.session.record.id
    tab.toast = tab.question = None
    tab.taps += 1
    with guarded(tab):
        if tab.session.record.id != seen:
            raise Refused("That character was changed in another tab, so nothing was done.")
        perform(tab, do)


def navigate(tab: Tab, fragment: str) -> None:
    tab.toast = tab.question = None
    with guarded(tab):
        tab.route = Route.of(fragment)


def look_around(tab: Tab) -> None:
    """After the start, and whenever another tab has written."""
    with guarded(tab):
        tab.session.store.flush()
        tab.unreadable = tab.session.saves.unreadable()


def chose_file(tab: Tab, content: bytes) -> None:
    tab.toast = None
    with guarded(tab):
        import_module("unshakable.ui.importing").preview(tab, content)


def handed(tab: Tab, outcome: str, text: str) -> None:
    """How sharing or copying ended."""
    then, tab.once_copied = tab.once_copied, None
    with guarded(tab):
        if outcome == "copied":
            if not tab.toast:
                tab.say("Copied. Now paste it where you want it.")
            if then:
                then()
        elif outcome == "unable":
            tab.question = Question("Copy this", "This browser cannot copy for you.", selected=text)
