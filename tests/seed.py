"""Ready-made storage and links, made by playing."""

from random import Random

from unshakable.app import characters, links
from unshakable.app.reign import rolling, sheet
from unshakable.app.reign.setup import Setup
from unshakable.app.session import Session
from unshakable.app.store import InMemory

PLAYED = 12


def _nui(session, name):
    passions = sheet.passions({"mission": ("Find the heir", True), "craving": ("Wine", False)})
    traits = {"stats": {"Body": 3}, "skills": {"Parry": 3}}
    record = characters.create(session, "reign", name, passions=passions, traits=traits)
    session.switch(record.id)
    session.keep(record.but(revision=1, setup=Setup(stat="Body", skill="Parry")))
    return record


def storage(characters, entries):
    """localStorage for that many characters, each with a journal of that many entries."""
    stored = InMemory()
    session = Session(stored, Random(1).randrange)
    for number in range(1, characters + 1):
        journal = session.journal(_nui(session, f"Nui {number}" if number > 1 else "Nui").id)
        if entries:
            for _ in range(min(entries - 1, PLAYED)):
                rolling.roll(session)
            played = journal.entries()
            journal.add([played[-1 - n % PLAYED] for n in range(entries - len(played))])
    session.store.flush()
    return dict(stored)


def roll_link():
    session = Session(InMemory(), Random(3).randrange)
    _nui(session, "Nui")
    rolling.roll(session)
    return links.fragment("reign", session.record.shown.alone)
