"""Health and fatigue, changed by hand. `who` is a character's id."""

import re

from unshakable.core.errors import Malformed
from unshakable.games.scarterra.play.sheet import sheet_of
from unshakable.games.scarterra.rules import health as rules
from unshakable.games.scarterra.rules.health import Damage, Health, Track
from unshakable.storage.session import Session
from unshakable.storage.steps import step


@step
def suffer(session: Session, who: str, damage: Damage) -> None:
    _mark(session, who, f"Takes 1 {damage}", rules.suffer(_health(session, who), damage))


@step
def change_box(session: Session, who: str, old: Damage | None, new: Damage | None) -> None:
    text = f"Heals 1 {old}" if new is None else f"A box is set to {new}"
    _mark(session, who, text, rules.change_box(_health(session, who), old, new))


@step
def change_track(session: Session, who: str, track: Track, costs: str = "") -> None:
    """`costs` are the dice lost at each box of a sheet's own track, as typed."""
    words = re.findall(r"[^\s,;/−–-]+", costs[:200])
    if wrong := next((each for each in words if not (each.isdecimal() and len(each) < 3)), None):
        raise Malformed(f"“{wrong[:20]}” is not a number of dice. Write them as 0 0 1 1 2 5.")
    if track == "own" and not words:
        raise Malformed("Write the dice lost at each box, as 0 0 1 1 2 5.")
    health = rules.change_track(_health(session, who), track, [int(each) for each in words])
    _mark(session, who, "A track of their own" if track == "own" else f"The {track} track", health)


@step
def declare_dead(session: Session, who: str) -> None:
    """The GM decides when a coma ends in death. Waking them takes it back."""
    _mark(session, who, "Dies", _health(session, who).but(dead=True))


@step
def set_fatigue(session: Session, who: str, failures: int) -> None:
    character, text = sheet_of(session, who), f"Fatigue set to {failures}"
    session.name_step(text)
    session.log(character.but(state=character.state.then(fatigue=failures)), "wound", text)


def _health(session: Session, who: str) -> Health:
    return sheet_of(session, who).state.health


def _mark(session: Session, who: str, text: str, health: Health) -> None:
    character = sheet_of(session, who)
    session.name_step(text)
    changed = character.but(state=character.state.then(health=health))
    session.log(changed.healed_from(character), "wound", text)
    session.draft.announced = text
