"""A fault in the app costs the player nothing."""

from tests.games.cast import nui
from tests.page import Page
from unshakable.games.reign.screens import traits
from unshakable.shell import events, frame
from unshakable.storage.session import Session


def fail(*arguments):
    raise RuntimeError


def test_a_screen_that_fails_leaves_the_tabs_and_dialogs_working(monkeypatch):
    phone = nui()
    monkeypatch.setattr(traits, "screen", fail)
    events.navigate(phone.tab, "#/sheet")
    phone.page = Page(frame.page(phone.tab))
    assert "This screen cannot be shown" in phone.text and "#/log" in phone.page.html
    events.tap(phone.tab, phone.button("Menu")["data-do"])
    assert "Back up everything" in Page(frame.page(phone.tab)).front.text


def test_a_step_that_fails_halfway_saves_nothing(monkeypatch):
    phone = nui()
    before = dict(phone.storage)
    monkeypatch.setattr(Session, "say", fail)
    phone.tap("Duty")
    events.tap(phone.tab, phone.button("Earn the point")["data-do"])
    assert phone.said.startswith("Something went wrong (RuntimeError)")
    assert (dict(phone.storage), phone.character.points) == (before, 0)
