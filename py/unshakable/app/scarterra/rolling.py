"""Rolling on the Roll screen."""

from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.rolled import Shown, in_words, verdict
from unshakable.app.scarterra.setup import Setup, attempt
from unshakable.app.session import Edit, Note, Session
from unshakable.app.stamp import APP, REAL, Source
from unshakable.core.refusal import Refused, why_not
from unshakable.games.scarterra.rules import fatigue, spending
from unshakable.games.scarterra.rules import roll as rules
from unshakable.games.scarterra.rules.pool import Attempt, Pool, modifiers
from unshakable.games.scarterra.rules.state import State

Faces = tuple[int, ...]


def coming(session: Session, character: Character, setup: Setup) -> Attempt:
    return attempt(setup, character.sheet, session.phone.options.specialty)


def declared(session: Session, character: Character, setup: Setup) -> tuple[State, Pool]:
    """The state once the roll is paid for, and its pool."""
    if setup.kind == "fatigue" and any(
        each.waiting_for and each.pool.kind == "fatigue" for each in character.sent
    ):
        raise Refused("A Fatigue check is still with its witness.", "fatigue")
    return rules.declare(character.state, coming(session, character, setup), character.buying)


def roll(
    session: Session, setup: Setup | None = None, faces: Faces | None = None, witness: str = ""
) -> None:
    """By the app's dice, by real `faces`, or as a declaration to a `witness`."""
    character = session.character(Character)
    setup = setup or character.setup
    state, pool = declared(session, character, setup)
    lifted = any(line.lifted for line in modifiers(state, coming(session, character, setup)))
    character, stamp = character.stamp(session.new_id(), setup.title)
    if character.answering and setup.kind == "fatigue":
        # A Fatigue check resists nobody, so the roll to be answered goes on waiting.
        shown = Shown(**stamp, pool=pool, pain_ignored=lifted)
    else:
        other = character.answering
        shown = Shown(**stamp, pool=pool, pain_ignored=lifted, other=other, resisting=bool(other))
        character = character.having_rolled(setup)
    bought_for = shown.id if pool.bought else character.bought_for
    character = character.but(state=state, buying=False, bought_for=bought_for)
    paid = (Note("spend", f"Automatic success on roll {shown.number}"),) * pool.bought
    if witness:
        shown = shown.but(waiting_for=witness)
        note = Note("roll", f"{shown.what}: declared, with {witness} as witness", shown)
        edit = Edit(character.showing(shown), (note,))
    elif faces is None:
        edit = land(character, shown, session.throw(pool.dice), APP)
    else:
        edit = land(character, shown, faces, REAL)
    session.commit(f"Roll {shown.number}", Edit(edit.saved, paid + edit.notes), begins=True)


def land(character: Character, shown: Shown, faces: Faces, source: Source) -> Edit:
    state, _ = rules.settle(character.state, shown.pool, faces)
    shown = shown.thrown(faces, source)
    where = "" if source == APP else f" ({source.told()})"
    text = f"{shown.what}, difficulty {shown.pool.difficulty}: {in_words(verdict(shown))}{where}"
    return Edit(character.but(state=state).showing(shown), (Note("roll", text, shown, faces),))


def refund(character: Character, voided: Shown) -> tuple[Character, int]:
    """Give back the point that a roll cost, and say if there was room for it."""
    this_turn = character.bought_for == voided.id
    if not voided.pool.bought or why_not(spending.unpay, character.state, this_turn):
        return character, 0
    return character.but(state=spending.unpay(character.state, this_turn)), 1


def rescue(session: Session) -> None:
    character = session.character(Character)
    character = character.but(state=fatigue.rescue(character.state))
    shown = character.shown
    if shown and shown.pool.kind == "fatigue":
        character = character.showing(shown.but(rescued=True))
    note = Note("spend", "Fought off a failed Fatigue check")
    session.commit("Point on the Fatigue check", Edit(character, (note,)))


def resist(session: Session, successes: int | None) -> None:
    """Tap in the opponent's successes, or with None take them away."""
    character = session.character(Character)
    shown = character.shown
    if shown is None or shown.waiting_for:
        raise Refused("No dice have been thrown yet.", "resisted")
    if shown.other:
        raise Refused("The opponent's dice came in a link, and stand as they are.", "resisted")
    shown = shown.but(resisted_by=successes)
    note = Note("note", f"Roll {shown.number}: {in_words(verdict(shown))}")
    session.commit("Resistance", Edit(character.showing(shown), (note,)), about=(shown.id,))
