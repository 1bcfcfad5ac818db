"""Sessions with a character in them, and storage that misbehaves."""

from random import Random

from unshakable.app import characters, links
from unshakable.app.messages import length
from unshakable.app.reign import rolling, sheet
from unshakable.app.reign.setup import Setup
from unshakable.app.session import Session
from unshakable.app.store import InMemory, NotSaved
from unshakable.games.reign.rules.will import full_slots
from unshakable.games.scarterra.rules.state import State


class Small(InMemory):
    """Storage that holds only so many characters."""

    room = 10**9

    def put(self, key, value):
        if value is not None and size(self) - len(self.get(key, "")) + len(value) > self.room:
            raise NotSaved("Storage is full")
        super().put(key, value)


def size(storage):
    return sum(len(key) + length(value) for key, value in storage.items())


def tab(storage=None, seed=0):
    return Session(InMemory() if storage is None else storage, Random(seed).randrange)


def reign(name="Nui", full=("craving",), storage=None, **more):
    session = tab(storage)
    written = {kind: (f"A {kind}", kind in full) for kind in ("mission", "craving")}
    record = characters.create(session, "reign", name, passions=sheet.passions(written), **more)
    session.switch(record.id)
    return session


def scarterra(name="Scout", rating=5, storage=None, **state):
    session = tab(storage)
    state = State(**{"rating": rating, "points": rating, **state})
    session.switch(characters.create(session, "scarterra", name, state=state).id)
    return session


def throw(session, *faces, **setup):
    rolling.roll(session, Setup(**{"dice": len(faces), **setup}), faces)
    return session.record.shown


def will(session):
    return full_slots(session.record.passions)


def journal(session):
    return session.journal(session.record.id).entries()


def by_link(game, thing):
    """The thing as another phone gets it."""
    return links.open_link(links.fragment(game, thing)).thing
