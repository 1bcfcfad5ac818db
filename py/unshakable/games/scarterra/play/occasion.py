"""Time passing and points regained, and the GM's call for a roll."""

from typing import Annotated, Literal

from pydantic import Field

from unshakable.core.call import Award, Call
from unshakable.core.character import Character
from unshakable.core.frozen import Id, Line, narrow
from unshakable.core.words import count
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules import fatigue, regaining, turns
from unshakable.games.scarterra.rules.state import State

Moment = Literal["next_turn", "next_scene", "rest", "night", "award", "story_end"]


class Occasion(Award):
    kind: Moment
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

    def given(self, character: Character) -> ScarterraCharacter:
        sheet = narrow(ScarterraCharacter, character)
        state = self._after(sheet.state)
        return sheet.but(
            state=state, bought_for=sheet.bought_for if state.spent_this_turn else None
        )

    def _after(self, state: State) -> State:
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


class ScarterraCall(Call):
    setup: ScarterraSetup
    replies: dict[Id, ScarterraRoll] = Field(default_factory=dict)

    @property
    def wanted(self) -> str:
        setup = self.setup
        asked = setup.title if setup.traits else "your pool"
        if setup.kind == "fatigue":
            return f"a {asked}"
        return f"{asked} at difficulty {setup.difficulty}" + " (lengthy)" * setup.lengthy
