"""Stats, Skills, and the pool that a pair of them makes."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from unshakable.core.frozen import MOST_OWN, Frozen, Name
from unshakable.core.words import plain_name
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.pool import Special

Stat = Literal["Body", "Coordination", "Sense", "Knowledge", "Command", "Charm"]
SKILLS: dict[Stat, tuple[str, ...]] = {
    "Body": ("Athletics", "Endurance", "Fight", "Parry", "Run", "Vigor"),
    "Coordination": ("Climb", "Dodge", "Perform", "Ride", "Stealth", "Weapon"),
    "Sense": ("Direction", "Eerie", "Empathy", "Hearing", "Scrutinize", "Sight"),
    "Knowledge": ("Counterspell", "Healing", "Language", "Lore", "Strategy", "Tactics"),
    "Command": ("Haggle", "Inspire", "Intimidate"),
    "Charm": ("Fascinate", "Graces", "Jest", "Lie", "Plead"),
}
# People stop at 6 in a Stat, but creatures go further.
MOST_STAT = 10
MOST_DOTS = 6
USUAL_STAT = 2


class Traits(Frozen):
    """A Skill's dots are its plain dice. Its special die is one more, as in "5d+MD"."""

    stats: dict[Stat, Annotated[int, Field(ge=1, le=MOST_STAT)]] = {}
    skills: Annotated[
        dict[Name, Annotated[int, Field(ge=0, le=MOST_DOTS)]], Field(max_length=100)
    ] = {}
    specials: Annotated[dict[Name, Special], Field(max_length=100)] = {}
    own: Annotated[dict[Name, Stat], Field(max_length=MOST_OWN)] = {}

    def stat(self, name: Stat) -> int:
        return self.stats.get(name, USUAL_STAT)

    def skill(self, name: str) -> int:
        return self.skills.get(name, 0)

    def under(self, stat: Stat) -> tuple[str, ...]:
        return (*SKILLS[stat], *(name for name, home in self.own.items() if home == stat))

    def home(self, skill: str) -> Stat | None:
        """The Stat that a Skill is listed under."""
        return next((stat for stat in SKILLS if skill in self.under(stat)), None)

    def find(self, name: str) -> str | None:
        """The sheet's own spelling of a Stat or Skill, whatever the case and spacing."""
        listed = (skill for skills in SKILLS.values() for skill in skills)
        known = (*SKILLS, *listed, *self.own, *self.skills, *self.specials)
        wanted = plain_name(name)
        return next((each for each in known if plain_name(each) == wanted), None)

    def for_action(self, kind: str, armed: bool) -> str:
        """The Skill proposed for a declared action. An armed attack takes the best that fits."""
        if kind in ("parry", "dodge"):
            return kind.title()
        weapons = (
            ["Weapon", *(name for name in self.own if "weapon" in name.lower())] if armed else []
        )
        return max(["Fight", *weapons], key=lambda skill: self.pool(self.home(skill), skill)[0])

    def pool(self, stat: Stat | None, skill: str) -> tuple[int, Special | None]:
        special = self.specials.get(skill)
        return (self.stat(stat) if stat else 0) + self.skill(skill) + bool(special), special


def smallest(pools: Iterable[tuple[int, Special | None]]) -> tuple[int, Special | None]:
    """Several actions are rolled on the smallest pool involved; a plain one among equals."""
    return min(pools, key=lambda pool: (pool[0], (None, "expert", "master").index(pool[1])))


def action_of(skill: str) -> ActionKind:
    """What a roll of this Skill is taken to be in a fight, until the player says otherwise."""
    plain = plain_name(skill)
    if plain == "fight" or "weapon" in plain:
        return "attack"
    return "parry" if plain == "parry" else "dodge" if plain == "dodge" else "other"
