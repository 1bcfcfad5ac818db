"""Changes to how a character stands, each with its line in the journal."""

from unshakable.app import characters
from unshakable.app.journal import Kind
from unshakable.app.scarterra.character import Character
from unshakable.app.session import Edit, Note, Session
from unshakable.core import typed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.games.scarterra.rules import extras, health, spending, state
from unshakable.games.scarterra.rules.health import Damage, Health, Track
from unshakable.games.scarterra.rules.state import State

EXTRAS: dict[extras.Extra, str] = {
    "ordinary": "Person",
    "villain": "Villain",
    "creature": "Creature",
}


def ignore_pain(session: Session) -> None:
    _step(session, "spend", "Ignore pain", spending.ignore_pain(_state(session)))


def keep_sanity(session: Session, problem: str) -> None:
    problem = typed.text(problem, "The problem", NAME_LIMIT)
    text = f"Keep sanity: {problem}".removesuffix(": ")
    _step(session, "spend", text, spending.keep_sanity(_state(session), problem))


def restrain_impulse(session: Session, impulse: str) -> None:
    impulse = typed.text(impulse, "The impulse", NAME_LIMIT)
    text = f"Restrain an impulse: {impulse}".removesuffix(": ")
    _step(session, "spend", text, spending.restrain_impulse(_state(session), impulse))


def buy_at_the_table(session: Session) -> None:
    """For a player who rolls real dice and only tracks Willpower here."""
    _step(session, "spend", "Automatic success, with real dice", spending.pay(_state(session)))


def set_rating(session: Session, rating: int | None) -> None:
    text = "No Willpower score" if rating is None else f"Willpower rating set to {rating}"
    _step(session, "note", text, state.set_rating(_state(session), rating))


def set_points(session: Session, points: int) -> None:
    kind: Kind = "gain" if points > (_state(session).points or 0) else "spend"
    _step(
        session,
        kind,
        f"Points set to {points} on the sheet",
        state.set_points(_state(session), points),
    )


def set_fatigue(session: Session, failures: int) -> None:
    _step(session, "wound", f"Fatigue set to {failures}", _state(session).then(fatigue=failures))


def suffer(session: Session, damage: Damage) -> None:
    _wound(session, f"1 {damage} damage", health.suffer(_state(session).health, damage))


def change_box(session: Session, old: Damage | None, new: Damage | None) -> None:
    text = f"Healed 1 {old}" if new is None else f"A box set to {new}"
    _wound(session, text, health.change_box(_state(session).health, old, new))


def change_track(session: Session, track: Track) -> None:
    _wound(session, f"The {track} health track", health.change_track(_state(session).health, track))


def add_extra(session: Session, kind: extras.Extra) -> Character:
    names = {each.name for each in session.playing()}
    name = next(
        each for n in range(1, len(names) + 2) if (each := f"{EXTRAS[kind]} {n}") not in names
    )
    drawn = extras.extra(kind, session.draw(extras.LOTS))
    return session.character(
        Character, characters.create(session, "scarterra", name, state=drawn).id
    )


def _state(session: Session) -> State:
    return session.character(Character).state


def _wound(session: Session, text: str, track: Health) -> None:
    _step(session, "wound", text, _state(session).then(health=track))


def _step(session: Session, kind: Kind, text: str, after: State) -> None:
    """Once the turn's point is gone, no success is waiting to be bought with it."""
    character = session.character(Character)
    buying = character.buying and not after.spent_this_turn
    session.commit(text, Edit(character.but(state=after, buying=buying), (Note(kind, text),)))
