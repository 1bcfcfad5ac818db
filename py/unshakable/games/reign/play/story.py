"""A round in plain sentences."""

from collections import Counter

from unshakable.core.words import count, listed, sentence
from unshakable.games.reign.play.conditions import harm
from unshakable.games.reign.rules.combatants import Action
from unshakable.games.reign.rules.declarations import Round
from unshakable.games.reign.rules.events import (
    Acted,
    Defended,
    Event,
    Gobbled,
    Hit,
    Shaken,
    WipedOut,
    Worsened,
)
from unshakable.games.reign.rules.fight import Played
from unshakable.games.reign.rules.race import Race
from unshakable.games.reign.rules.spoil import Spoiling
from unshakable.games.reign.rules.wounds import location_of

_NOUNS = {"other": "action", "spare": "spare set"}
_MEASURES = {"width": "the widest set", "height": "the highest set"}


def action_name(action: Action) -> str:
    return f"{action.set} {_NOUNS.get(action.kind, action.kind)}"


def gobble_dice(heights: tuple[int, ...]) -> str:
    if not heights:
        return "no Gobble Dice"
    dice = "Gobble Die" if len(heights) == 1 else "Gobble Dice"
    return f"{len(heights)} {dice} ({', '.join(map(str, heights))})"


def chooser(event: Event) -> int | None:
    """Who may overrule the proposal in an event."""
    if isinstance(event, Gobbled):
        return event.target
    return event.fighter if isinstance(event, Shaken) and len(event.options) > 1 else None


class Story:
    """`you` is the id of the fighter who is reading, if one is."""

    def __init__(self, round: Round, played: Played, you: str = "") -> None:
        self.round = round
        self.played = played
        self.you = next((n for n, each in enumerate(round.fighters) if each.id == you), None)

    @property
    def own_hits(self) -> list[Hit]:
        return [hit for hit in self.played.outcome.hits if self.you in (hit.attacker, hit.target)]

    def stake(self) -> str:
        """What the reader stands to lose, as the dice lie."""
        if race := self.played.race:
            return "" if race.winners == (self.you,) else "the win"
        events = self.played.outcome.events
        hits = [e for e in self.own_hits if e.target == self.you and any(e.damage)]
        wounds = listed(f"{harm(e.damage)} to your {location_of(e.set.height)}" for e in hits)
        worse = [e.condition for e in events if isinstance(e, Worsened) and e.fighter == self.you]
        return wounds + (f", and you are {worse[-1]}" if worse else "")

    def headline(self) -> str:
        if self.played.race:
            return self._opening(self._race(self.played.race))
        hits = self.played.outcome.hits
        own = self.own_hits
        if len(own) > 2:
            taken = sum(hit.target == self.you for hit in own)
            tally = (("land", len(own) - taken), ("take", taken))
            return "You " + listed(f"{verb} {count(n, 'hit')}" for verb, n in tally if n)
        if len(hits) > 2 and not own:
            return f"{len(hits)} hits land"
        acted = [self.gist(e) for e in self.played.outcome.events if isinstance(e, Acted)]
        phrases = [*map(self.gist, own or hits)] or ["nobody is hit", *acted[:2]]
        shown = own or hits
        subject = self._name(shown[0].attacker) if shown else ""
        if len(shown) == 2 and all(each.startswith(f"{subject} ") for each in phrases):
            return self._opening(f"{phrases[0]}, and{phrases[1].removeprefix(subject)}")
        return self._opening("; ".join(phrases))

    def lines(self) -> list[tuple[Event, str]]:
        """A parry is told where it meets an attack, unless it covers someone else."""
        events = self.played.outcome.events
        phrases = (e for e in events if not (isinstance(e, Defended) and e.covered == e.fighter))
        return [(event, f"{self._opening(self._event(event))}.") for event in phrases]

    def attempt(self, place: int, rolled: str) -> str:
        """What one fighter threw for, whatever comes of it."""
        who, plural = self._name(place), bool(self.round.fighters[place].mob)
        phrases = []
        actions = self.played.combatants[place].actions
        for (kind, left, target), dice in zip(actions, self.played.given[place], strict=False):
            at = "" if target is None or target == place else f" {self._name(target)}"
            attempts = {
                "attack": f"{'attack' if plural else 'attacks'}{at}",
                "parry": f"covers{at}" if at else "parries",
                "dodge": "dodges",
                "other": f"tries {rolled}",
            }
            if kind != "spare":
                attempt = attempts["other" if self.round.race else kind]
                spoiled = "" if left else " (spoiled)"
                phrases.append(
                    f"{attempt} with {dice}{spoiled}" if dice else f"{attempt} with no set"
                )
        return f"{who} {listed(dict.fromkeys(phrases)) or 'have no set'}."

    def intention(self, place: int) -> str:
        fighter, names = self.round.fighters[place], {e.id: e.name for e in self.round.fighters}
        aimed, alone = {"parry": "cover"}, {"other": "do something else"}
        phrases = (
            f"{aimed.get(kind, kind)} {names[target]}" if target else alone.get(kind, kind)
            for kind, target, _ in fighter.actions
        )
        return f"{fighter.name} will {listed(dict.fromkeys(phrases))}."

    def spoils(self) -> list[str]:
        places = (
            (self.round.place(one), self.round.place(other)) for one, other in self.round.spoils
        )
        return [
            self._opening(f"{self._does(one, 'spend')} Will on Spoil against {self._name(other)}.")
            for one, other in places
        ]

    def change(self, spoiling: Spoiling, spender: str, most: int | None = None) -> str:
        """Only what one more Spoil would make different, and first for the spender."""
        if spoiling.race:
            return self._race(spoiling.race)
        place = self.round.place(spender)

        def others_last(event: Event) -> bool:
            return place != event[0] and not (isinstance(event, Hit) and place == event.target)

        def harms(event: Event) -> bool:
            if isinstance(event, Hit):
                return event.target == place
            return isinstance(event, Worsened) and event.fighter == place

        new = [event for event in spoiling.new if isinstance(event, Hit | Acted)]
        phrases: list[tuple[Event, str]] = []
        missed: dict[int, list[Hit]] = {}
        for event in sorted(spoiling.gone, key=others_last):
            if slowed := next((each for each in new if _same_set(event, each)), None):
                new.remove(slowed)
            if isinstance(event, Hit) and not slowed:
                missed.setdefault(event.attacker, []).append(event)
            else:
                phrases.append((event, self._lessened(event, slowed)))
        phrases[:0] = [(hits[0], words) for hits in missed.values() for words in self._misses(hits)]
        arrivals = (e for e in spoiling.new if e in new or not isinstance(e, Hit | Acted))
        phrases += [(event, self.gist(event)) for event in arrivals]
        phrases.sort(key=lambda each: others_last(each[0]))
        # What it would cost the spender is never left out.
        costs = [
            n for n, (event, _) in enumerate(phrases, 1) if event in spoiling.new and harms(event)
        ]
        clauses, most = [words for _, words in phrases], most and max([most, *costs])
        rest = len(clauses[most:]) if most else 0
        return "; ".join(clauses[:most]) + (f"; and {count(rest, 'more change')}" if rest else "")

    def gist(self, event: Event) -> str:
        if not isinstance(event, Hit):
            return self._event(event)
        if self.round.fighters[event.target].mob:
            mob = self._name(event.target)
            if not event.felled:
                return f"{self._whose(event.attacker)} {event.set} is too weak to fell one of {mob}"
            return f"{self._does(event.attacker, 'fell')} one of {mob} with {event.set}"
        where = f"{self._whose(event.target)} {location_of(event.set.height)}"
        return f"{self._does(event.attacker, 'hit')} {where} with {event.set}"

    def _misses(self, gone: list[Hit]) -> list[str]:
        """Of one attacker. “Misses Ned” is said only if none of their other sets hits Ned."""
        attacker = gone[0].attacker
        left = Counter(hit.target for hit in self.played.outcome.hits if hit.attacker == attacker)
        left.subtract(hit.target for hit in gone)
        spared = dict.fromkeys(self._name(hit.target) for hit in gone if not left[hit.target])
        return (
            [f"{self._does(attacker, 'miss', 'misses')} {listed(spared)}"] if spared else []
        ) + [
            f"{self._whose(attacker)} {hit.set} misses {self._name(hit.target)}"
            for hit in gone
            if left[hit.target]
        ]

    def _lessened(self, event: Event, slowed: Hit | Acted | None) -> str:
        match event:
            case Hit(attacker, dice, target, _, damage) if isinstance(slowed, Hit):
                less = f", for {harm(slowed.damage)}" if slowed.damage != damage else ""
                blow = f"{self._whose(attacker)} {dice} on {self._name(target)}"
                return f"{blow} drops to {slowed.set}{less}"
            case Acted(fighter, dice):
                effect = f"drops to {slowed.set}" if slowed else "is ruined"
                return f"{self._whose(fighter)} {dice} {effect}"
            case Worsened(fighter, condition):
                return f"{self._does(fighter, 'are', 'is')} not {condition}"
        assert isinstance(event, WipedOut)
        return f"{self._name(event.fighter)} are not wiped out"

    def _event(self, event: Event) -> str:
        match event:
            case Defended(fighter, action, covered):
                return f"{self._does(fighter, 'cover')} {self._name(covered)} with {action.set}"
            case Gobbled(attacker, attack, target, _, options, picked, left):
                against = f"{self._whose(attacker)} {attack}"
                if not options[picked]:
                    return f"{self._does(target, 'let')} {against} through"
                guards = [
                    e.fighter
                    for e in self.played.outcome.events
                    if isinstance(e, Defended) and e.covered == target
                ]
                guard = target if target in guards or not guards else guards[0]
                against += "" if guard == target else f" on {self._name(target)}"
                if left:
                    return f"{self._does(guard, 'slow')} {against} to {left}"
                return f"{self._does(guard, 'stop')} {against}"
            case Hit(_, _, target, blow, damage):
                armour = " after armour" if (blow.shock, blow.killing) != damage else ""
                wounds = not self.round.fighters[target].mob
                return self.gist(event) + (f", for {harm(damage)}{armour}" if wounds else "")
            case Acted(fighter, dice):
                return f"{self._does(fighter, 'succeed')} with {dice}"
            case Shaken(fighter, _, options, picked, left):
                effect = "is ruined" if left is None else f"drops to {left}"
                return f"{self._whose(fighter)} {action_name(options[picked])} {effect}"
            case Worsened(fighter, condition, lost):
                sets = f", losing {listed(map(str, lost))}" if lost else ""
                return f"{self._does(fighter, 'are', 'is')} {condition}{sets}"
            case WipedOut(fighter):
                return f"{self._name(fighter)} are wiped out"

    def _race(self, race: Race) -> str:
        best, winners = race
        if not winners:
            return "nobody has a set"
        if len(winners) > 1:
            return f"{listed(map(self._name, winners))} draw with {best[winners[0]]}"
        race_for, won = self.round.race or "width", best[winners[0]]
        rivals = [getattr(each, race_for) for each in best if each and each != won]
        if getattr(won, race_for) in rivals:
            other = "Height" if race_for == "width" else "Width"
            return f"{self._does(winners[0], 'win')} on {other}, with {won}"
        measure = _MEASURES[race_for]
        return f"{self._does(winners[0], 'win')} with {measure}, {best[winners[0]]}"

    def _opening(self, words: str) -> str:
        """A name keeps its own first letter."""
        return sentence(words) if words.startswith(("you ", "your ", "nobody ")) else words

    def _name(self, place: int) -> str:
        return "you" if place == self.you else self.round.fighters[place].name

    def _whose(self, place: int) -> str:
        name = self._name(place)
        return "your" if place == self.you else f"{name}'" + ("s" if not name.endswith("s") else "")

    def _does(self, place: int, verb: str, third_person: str = "") -> str:
        """A mob's name is taken to be a plural."""
        plural = place == self.you or self.round.fighters[place].mob
        return f"{self._name(place)} {verb if plural else third_person or verb + 's'}"


def _same_set(one: Event, other: Hit | Acted) -> bool:
    if not isinstance(one, Hit | Acted) or type(one) is not type(other):
        return False
    return (one[0], one.set.height) == (other[0], other.set.height)
