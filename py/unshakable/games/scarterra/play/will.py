"""Spending Willpower on anything but the coming roll."""

from unshakable.core.frozen import NAME_LIMIT, narrow
from unshakable.core.moment import Moment, Purchase
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.sheet import sheet_of
from unshakable.games.scarterra.rules import fatigue, spends
from unshakable.games.scarterra.rules.state import State
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import rolls


@step
def ignore_pain(session: Session) -> None:
    state = spends.ignore_pain(_state(session))
    said = "Pain is ignored for this turn" + (
        ", and wounds all scene" if state.wounds_ignored else ""
    )
    _spend(session, state, "Ignore pain", "", said)


@step
def keep_sanity(session: Session, problem: str) -> None:
    problem = typed.text(problem, "The problem", NAME_LIMIT)
    state = spends.keep_sanity(_state(session), problem)
    _spend(session, state, "Keep sanity", problem, "Sanity is kept for this scene")


@step
def restrain_impulse(session: Session, impulse: str) -> None:
    impulse = typed.text(impulse, "The impulse", NAME_LIMIT)
    state = spends.restrain_impulse(_state(session), impulse)
    _spend(
        session, state, "Restrain an impulse", impulse, "The impulse is restrained for three turns"
    )


@step
def speak(session: Session, who: str) -> None:
    """It changes no dice, so even in a fight it goes on the sheet alone."""
    character = sheet_of(session, who)
    state = spends.speak(character.state)
    _spend(session, state, "Speak while incapacitated", "", f"{character.name} can speak", who)


@step
def push_on(session: Session, roll_id: str) -> None:
    """Only the very check that was just failed can be mended."""
    held = rolls.held(session, roll_id)
    character = narrow(ScarterraCharacter, held.character)
    fatigue.rescue(character.state)
    checks = [each for each in character.rolls.values() if each.pool.kind == "fatigue"]
    if held.roll not in checks or any(each.number > held.roll.number for each in checks):
        raise Refused("Only right after a failed Fatigue check.", "rescue")
    rescued = narrow(ScarterraRoll, held.roll).but(rescued=True)
    session.name_step("Push on")
    rolls.replace(session, held, rescued)
    session.draft.announced = str(rescued.verdict)


def _state(session: Session) -> State:
    return sheet_of(session).state


def _spend(session: Session, state: State, title: str, on: str, said: str, who: str = "") -> None:
    character, text = sheet_of(session, who).but(state=state), f"{title}: {on}" if on else title
    session.name_step(text)
    moment = Moment.spent(character.name, title, character.words_for(""), Purchase(said, on))
    session.log(character, "spend", text, moment=moment)
    session.say(f"{said}. {character.tally}.")
