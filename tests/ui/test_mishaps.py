from tests.ui.monkey import seated
from unshakable.app.reign import spending
from unshakable.ui.actions import show
from unshakable.ui.reign import roll, strip


def fail(*arguments):
    raise RuntimeError


def test_a_screen_that_fails_leaves_the_tabs_and_dialogs_working(monkeypatch):
    phone = seated("reign", "Nui", 0)
    monkeypatch.setattr(roll, "screen", fail)
    assert "This screen cannot be shown" in phone.page().text
    assert "#/sheet" in phone.page().links
    phone.tap(show("menu"))
    assert "Back up everything" in phone.page().text


def test_a_change_that_fails_halfway_saves_nothing(monkeypatch):
    phone = seated("reign", "Nui", 0)
    before = dict(phone.storage)

    def half(session, kind):
        session.saves.write(session.record.but(name="Half"))
        fail()

    monkeypatch.setattr(spending, "fill", half)
    phone.tap(strip.fill("duty"))
    phone.session.store.flush()
    assert phone.said.startswith("Something went wrong (RuntimeError)")
    assert (dict(phone.storage), phone.session.record.name) == (before, "Nui")
