"""Time passing and points regained."""

from typing import Annotated, Literal, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.call import Award
from unshakable.core.character import Character
from unshakable.core.frozen import narrow
from unshakable.core.words import count
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.rules import clock, fatigue
from unshakable.games.scarterra.rules.state import State

Kind = Literal["next_turn", "next_scene", "rest", "night", "award", "story_end", "nature"]


@final
class Occasion(Award):
    kind: Kind
    points: Annotated[int, Field(ge=1, le=10)] = 1
    goals_met: bool = True

    @property
    @override
    def gives_points(self) -> bool:
        return (
            self.goals_met
            if self.kind == "story_end"
            else self.kind in ("night", "nature", "award")
        )

    @property
    def occasion(self) -> str:
        return {
            "next_turn": "Next turn",
            "next_scene": "Next scene",
            "rest": "A rest",
            "night": "A night's rest",
            "nature": "True to nature",
            "award": f"An award of {count(self.points, 'point')}",
            "story_end": f"The story's end, with {'goals' if self.goals_met else 'no goal'} met",
        }[self.kind]

    def given(self, character: Character) -> ScarterraCharacter:
        sheet = narrow(ScarterraCharacter, character)
        state = self._after(sheet.state)
        return sheet.but(
            state=state, bought_for=sheet.bought_for if state.spent_this_turn else None
        )

    def _after(self, state: State) -> State:
        match self.kind:
            case "next_turn":
                return clock.next_turn(state)
            case "next_scene":
                return clock.next_scene(state)
            case "rest":
                return fatigue.rest(state)
            case "night":
                return clock.night(state)
            case "award" | "nature":
                return clock.award(state, self.points)
            case "story_end":
                return clock.story_end(state, self.goals_met)
