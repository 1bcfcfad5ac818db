"""Declaring a roll, throwing it, paying for it and writing it in the Log."""

from collections.abc import Mapping, Sequence

from unshakable.core.character import MOST_RECENT, MOST_SHARED, Character
from unshakable.core.kinds import id_in
from unshakable.core.ledger import Spend
from unshakable.core.moment import Purchase
from unshakable.core.refusal import Refused
from unshakable.core.roll import APP, REAL, Roll
from unshakable.core.setup import Setup
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import replies, setups

RealDice = Sequence[int] | None
"""The faces of real dice, or None for the app to throw."""


@step
def roll(
    session: Session, spend: str = "", faces: RealDice = None, witness: str = "", cast: bool = False
) -> None:
    """`spend` is what the tapped button said it would buy, so nothing is spent unannounced."""
    character = session.character()
    setup = setups.coming(character, cast)
    session.put(character := about_to_roll(session, character, setup))
    if witness and len(character.with_a_witness) >= MOST_SHARED:
        raise Refused(f"{MOST_SHARED} rolls are waiting already. Cancel one first.")
    thrown = throw(session, declare(session, character, setup, spend), faces, witness)
    pay(session, character.id, thrown)
    character = session.character(character.id)
    # A roll that is already listed keeps its place, so that nothing moves under a thumb.
    plain = setup.but(asked=None) if setup.asked else setup
    listed = plain.shortcut_key in (
        each.shortcut_key for each in (*character.recent, *character.saved)
    )
    character = character.holding(thrown)
    is_answered = thrown.asked and not replies.still_due(session, character, thrown.asked)
    character = character.but(
        # A call's terms were the GM's, for just the rolls that it asked for.
        setup=setup.afresh() if is_answered else setup.after_its_roll(),
        recent=character.recent if listed else (plain, *character.recent)[:MOST_RECENT],
        stage="picking" if thrown.asked and not is_answered else "rolled",
    )
    session.name_step(f"Roll {thrown.number}")
    write_down(session, character, thrown)
    session.show_next(character)


@step
def repeat(session: Session, setup: Mapping[str, object], spend: str = "") -> None:
    """Unless the shortcut answers it, a call that was set up stays set up."""
    character = session.character()
    wanted = as_rolled(character, character.setup.of(setup))
    session.put(character.but(setup=wanted))
    roll.run(session, spend)
    if character.setup.asked and not wanted.asked:
        session.put(session.character().but(setup=character.setup, stage="picking"))


def about_to_roll(session: Session, character: Character, setup: Setup) -> Character:
    return character if session.is_fighting(character) else character.about_to_roll(setup)


def as_rolled(character: Character, shortcut: Setup) -> Setup:
    """A shortcut for the very traits that were called for answers the call, on its terms."""
    called = character.setup
    return (
        called if called.asked and called.traits and called.traits == shortcut.traits else shortcut
    )


@step
def pay_for_other_dice(session: Session, what: str, slot: str) -> None:
    """For a player who rolls elsewhere, and only keeps their points here."""
    character, spend = session.character(), Spend(what, slot)
    session.name_step(character.tell_spend(spend))
    _pay(session, character, spend, Purchase("dice rolled elsewhere"))
    session.say(f"Paid. {session.character().tally}.")


def declare(session: Session, character: Character, setup: Setup, spend: str = "") -> Roll:
    """Numbers a roll. No die is thrown yet, and nothing is paid."""
    setup = character.fitting(setup)
    number, asked = character.last_number + 1, setup.asked
    due = replies.still_due(session, character, asked) if asked else []
    common = {
        "id": session.new_id(),
        "number": number,
        "who": character.name or ("The GM" if session.campaign_of(character).role == "gm" else ""),
        "what": setup.title,
        "after_void": character.after_void,
        "asked": asked and asked._replace(nth=min(due, default=asked.times)),
    }
    rolling = character if character.setup is setup else character.but(setup=setup)
    declared = rolling.declare(common, session.options(character.game), spend)
    session.put(session.character(character.id).but(last_number=number, after_void=False))
    return declared


def throw(session: Session, roll: Roll, faces: RealDice, witness: str = "") -> Roll:
    if witness:
        return roll.but(waiting_for=witness)
    if faces is None:
        return roll.thrown(session.throw(roll.dice_to_throw), APP)
    return roll.thrown(tuple(faces), REAL)


def pay(session: Session, character_id: str, roll: Roll, already: int = 0) -> None:
    """For its spends, but for the first few that are `already` paid."""
    for nth, spend in enumerate(roll.spends[already:], already):
        told_as = None if nth else roll.id
        _pay(session, session.character(character_id), spend, roll.purchase(spend), told_as)


def _pay(
    session: Session,
    character: Character,
    spend: Spend,
    bought: Purchase,
    told_as: str | None = None,
) -> None:
    paying, paid = character.paying(spend)
    text = f"{character.tell_spend(paid)}: {bought}"
    session.log(paying, "spend", text, moment=character.spends(paid, bought), told_as=told_as)


def write_down(session: Session, character: Character, roll: Roll, opens: str = "") -> None:
    """A throw goes in the journal, and is its roller's latest. Undoing its step will void it."""
    if not (character.is_temporary and opens):
        contest = character.contest if character.contest == id_in(opens) else None
        character = character.but(showing=roll.id, contest=contest)
    session.log(character.written_down(roll), "roll", roll.log_line, roll, opens)
    session.draft.threw.append((character.id, roll.id))
    dice = f" Dice {' '.join(map(str, roll.faces))}." if roll.has_landed else ""
    session.draft.announced = f"Roll {roll.number}: {roll.log_line}.{dice}".replace("×", " by ")
