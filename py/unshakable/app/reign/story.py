"""A round in plain sentences."""

from unshakable.app.reign.fight import Round, combatants, outcome
from unshakable.core.words import listed, sentence
from unshakable.games.reign.rules.events import (
    Acted,
    Defended,
    Event,
    Gobbled,
    Hit,
    Shaken,
    Worsened,
)
from unshakable.games.reign.rules.fighters import Action
from unshakable.games.reign.rules.race import race
from unshakable.games.reign.rules.wounds import Marks, location_of

_NOUNS = {"other": "action", "spare": "spare set"}


def harm(damage: Marks) -> str:
    parts = [
        f"{n} {kind}" for n, kind in ((damage.killing, "Killing"), (damage.shock, "Shock")) if n
    ]
    return listed(parts) if parts else "no damage"


def action_name(action: Action) -> str:
    return f"{action.set} {_NOUNS.get(action.kind, action.kind)}"


def gobble_dice(heights: tuple[int, ...]) -> str:
    if not heights:
        return "no Gobble Dice"
    dice = "Gobble Die" if len(heights) == 1 else "Gobble Dice"
    return f"{len(heights)} {dice} ({', '.join(map(str, heights))})"


def subject(event: Event) -> int:
    """Whom its sentence is about, who also makes any choice in it."""
    if isinstance(event, Gobbled):
        return event.target
    return event.attacker if isinstance(event, Hit) else event.fighter


class Story:
    """`you` is the place of the fighter who is reading, if one is."""

    def __init__(self, round: Round, you: int | None = None) -> None:
        self.round = round
        self.you = you
        self.outcome = outcome(round)

    def verdict(self) -> str:
        """The whole in one sentence, without its capital or its full stop."""
        if self.round.race:
            return self._race()
        return "; ".join(self._hit(hit) for hit in self.outcome.hits) or "nobody is hit"

    def spoils(self) -> list[str]:
        lines = []
        for place, fighter in enumerate(self.round.fighters):
            spends = "You spend" if place == self.you else f"{fighter.name} spends"
            for against, passion in fighter.spoils:
                will = f"Will ({passion.title()})" if passion else "Will"
                victim = self._name(self.round.place(against))
                lines.append(f"{spends} {will} on Spoil against {victim}.")
        return lines

    def told(self) -> list[tuple[Event, str]]:
        hits = self.outcome.hits
        lines = []
        for event in self.outcome.events:
            line = self._event(event)
            if isinstance(event, Hit) and len(hits) > 1:
                line = (
                    f"{self._when(next(n for n, hit in enumerate(hits) if hit is event))}, {line}"
                )
            elif subject(event) == self.you:
                line = sentence(line)
            lines.append((event, f"{line}."))
        return lines

    def lines(self) -> list[str]:
        closing = [] if self.outcome.hits else [f"{headline(self)}."]
        return [*self.spoils(), *(line for _, line in self.told()), *closing]

    def _when(self, number: int) -> str:
        if number == 0:
            return "First"
        this, last = self.outcome.hits[number].set, self.outcome.hits[number - 1].set
        together = this.width == last.width if self.round.ties == "together" else this == last
        return "At the same moment" if together else "Then"

    def _event(self, event: Event) -> str:
        match event:
            case Defended(fighter, action, covered):
                cover = "" if covered == fighter else f", covering {self._name(covered)}"
                verb = self._does(fighter, action.kind, "parries" if action.kind == "parry" else "")
                return f"{verb} with {action.set}{cover}"
            case Gobbled(attacker, attack, target, _, options, picked, left):
                effect = "it is stopped" if left is None else f"it slows to {left}"
                effect = effect if options[picked] else "it goes through"
                dice = gobble_dice(options[picked])
                against = f"{self._whose(attacker)} {attack}"
                return f"{self._does(target, 'meet')} {against} with {dice}: {effect}"
            case Hit(_, _, _, blow, damage):
                stopped = (blow.shock, blow.killing) != damage
                return f"{self._hit(event)}, for {harm(damage)}{' after armour' * stopped}"
            case Acted(fighter, dice):
                return f"{self._does(fighter, 'act')} with {dice}"
            case Shaken(fighter, _, options, picked, left):
                effect = "is ruined" if left is None else f"drops to {left}"
                return f"{self._whose(fighter)} {action_name(options[picked])} {effect}"
            case Worsened(fighter, state, lost):
                sets = f"{listed(map(str, lost))} {'are' if lost[1:] else 'is'}" if lost else ""
                who = "you are" if fighter == self.you else f"{self._name(fighter)} is"
                return f"{who} {state}, and {sets} lost" if lost else f"{who} {state}"

    def _race(self) -> str:
        assert self.round.race is not None
        best, winners = race(combatants(self.round), self.round.race)
        if not winners:
            return "nobody has a set"
        if len(winners) > 1:
            return f"{listed(map(self._name, winners))} draw with {best[winners[0]]}"
        return (
            f"{self._does(winners[0], 'win')} by {self.round.race.title()} with {best[winners[0]]}"
        )

    def _hit(self, hit: Hit) -> str:
        where = f"{self._whose(hit.target)} {location_of(hit.set.height)}"
        return f"{self._does(hit.attacker, 'hit')} {where} with {hit.set}"

    def _name(self, place: int) -> str:
        return "you" if place == self.you else self.round.fighters[place].name

    def _whose(self, place: int) -> str:
        return "your" if place == self.you else f"{self._name(place)}'s"

    def _does(self, place: int, verb: str, third_person: str = "") -> str:
        return (
            f"you {verb}"
            if place == self.you
            else f"{self._name(place)} {third_person or verb + 's'}"
        )


def headline(story: Story) -> str:
    """The verdict standing alone. A name keeps its own first letter."""
    verdict = story.verdict()
    return sentence(verdict) if verdict.startswith(("you ", "nobody ")) else verdict
