"""Time passing and points regained: for one character, for a group, or from the GM's link."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from unshakable.app.saved import Id
from unshakable.app.scarterra.character import Character
from unshakable.app.session import Edit, Note, Session
from unshakable.core.frozen import Frozen, Line
from unshakable.core.refusal import Refused, why_not
from unshakable.core.words import count
from unshakable.games.scarterra.rules import fatigue, regaining, turns
from unshakable.games.scarterra.rules.state import State

Kind = Literal["next_turn", "next_scene", "rest", "night", "award", "story_end"]


class Occasion(Frozen):
    """Only one that is shared has an id."""

    id: Id | None = None
    kind: Kind
    points: Annotated[int, Field(ge=1, le=10)] = 1
    goals_met: bool = True
    reason: Line = ""

    @property
    def title(self) -> str:
        name = {
            "next_turn": "Next turn",
            "next_scene": "Next scene",
            "rest": "A rest",
            "night": "A night's rest",
            "award": f"An award of {count(self.points, 'point')}",
            "story_end": f"The story's end, with {'goals' if self.goals_met else 'no goal'} met",
        }[self.kind]
        return f"{name}: {self.reason}" if self.reason else name

    def after(self, state: State) -> State:
        match self.kind:
            case "next_turn":
                return turns.next_turn(state)
            case "next_scene":
                return turns.next_scene(state)
            case "rest":
                return fatigue.rest(state)
            case "night":
                return regaining.night(state)
            case "award":
                return regaining.award(state, self.points)
            case "story_end":
                return regaining.story_end(state, self.goals_met)


def passing(character: Character, occasion: Occasion) -> Edit:
    state = occasion.after(character.state)
    gained = (state.points or 0) - (character.state.points or 0)
    note = Note("gain", f"{occasion.title} (+{gained})") if gained else Note("note", occasion.title)
    character = character if state.spent_this_turn else character.but(bought_for=None)
    character = character.taking(occasion.id) if occasion.id else character
    return Edit(character.but(state=state), () if occasion.kind == "next_turn" else (note,))


def apply(session: Session, occasion: Occasion, group: Sequence[Character]) -> list[str]:
    """One step for all who may. Returns why each of the others was left out."""
    refusals = [(each, why_not(passing, each, occasion)) for each in group]
    edits = [passing(each, occasion) for each, refusal in refusals if not refusal]
    if not edits:
        raise next(filter(None, (r for _, r in refusals)), Refused("Choose someone first."))
    session.commit(occasion.title, *edits)
    return [f"{each.name}: {refusal.reason}" for each, refusal in refusals if refusal]
