"""A REIGN encounter's round in sentences, for the screen, the chat and the Log."""

from typing import TYPE_CHECKING

from unshakable.core.moment import Purchase
from unshakable.core.seat import Bought
from unshakable.core.telling import Sentence
from unshakable.games.reign.play.story import Story
from unshakable.games.reign.rules.events import Hit, WipedOut, Worsened
from unshakable.games.reign.rules.fight import play
from unshakable.games.reign.rules.spoil import useful_spoils

if TYPE_CHECKING:
    from unshakable.games.reign.play.encounter import ReignEncounter


def sentences(encounter: "ReignEncounter", you: str) -> list[Sentence]:
    seats = encounter.fighters
    routs = encounter.rulings
    if not encounter.story_holds:
        blows = [
            Sentence(encounter.blow_sentence(seat.id, blow), "blow")
            for seat in seats
            for blow in encounter.blows_of_the_round(seat.id).values()
        ]
        return [*blows, *routs, *encounter.voided] or [Sentence("No blow stands.")]
    if not any(seat.roll for seat in seats):
        return [*routs, *encounter.voided]
    story = encounter.story(you)
    events = [
        Sentence(
            line, "blow" if isinstance(event, Hit | Worsened | WipedOut) else "event", event=event
        )
        for event, line in story.lines()
    ]
    spoils = [
        Sentence(line, "spent", pair[:1])
        for line, pair in zip(story.spoils(), encounter.spoils.values(), strict=True)
    ]
    refunds = [
        Sentence(f"{why}, so {encounter.name(seat.id)}'s Spoil is refunded.", "spent", (seat.id,))
        for seat in seats
        for why in dict.fromkeys(
            _why_it_lapsed(encounter, seat.id, each)
            for name, each in seat.bought.items()
            if not (each.void or name in encounter.spoils)
        )
    ]
    outcome = events or [Sentence(f"{story.headline()}.", "blow")]
    if encounter.race and encounter.awaited:
        outcome = attempts(encounter)
    return [*outcome, *routs, *spoils, *refunds, *encounter.voided]


def _why_it_lapsed(encounter: "ReignEncounter", seat_id: str, spoil: Bought) -> str:
    if encounter.closed:
        return "The round closed without it"
    if not encounter.is_present(spoil.against) or spoil.dice != encounter.dice_named(
        seat_id, spoil.against
    ):
        return "The dice changed"
    return f"Another Spoil had left {encounter.name(spoil.against)} no set"


def attempts(encounter: "ReignEncounter") -> list[Sentence]:
    """Once all have rolled, only runners and those with no set left are still untold."""
    story, found = encounter.story(), []
    for place, seat in enumerate(encounter.fighters):
        has_set = any(action.set for action in story.played.combatants[place].actions)
        if seat.roll and (encounter.awaited or encounter.race or not has_set):
            found.append(Sentence(story.attempt(place, seat.roll.what), "event", (seat.id,)))
        elif seat.declared and not seat.rolls and seat.id in encounter.awaited:
            found.append(Sentence(story.intention(place), "event", (seat.id,)))
    return found


def spoiled(encounter: "ReignEncounter", spend_id: str, you: str = "") -> Purchase:
    """What the round would be without this one Spoil, set against what it is."""
    spender, against = encounter.spoils[spend_id]
    others = tuple(pair for name, pair in encounter.spoils.items() if name != spend_id)
    round = encounter.resolved.round._replace(spoils=others)
    story = Story(round, play(round), you)
    found = (
        each for each in useful_spoils(round, spender, story.played) if each.against == against
    )
    change = next((story.change(each, spender, 2) for each in found), "nothing changed")
    return Purchase(change, f"against {encounter.name(against)}", "{1}, {0}")


def saved_by_spoil(encounter: "ReignEncounter", you: str) -> str:
    """The headline of a spender whom no blow concerns, which would otherwise be about others."""
    own = [name for name, (spender, _) in encounter.spoils.items() if spender == you]
    story = encounter.story(you)
    if not own or story.own_hits or not story.played.outcome.hits:
        return ""
    return f"With your Spoil, {spoiled(encounter, own[-1], you).change}"
