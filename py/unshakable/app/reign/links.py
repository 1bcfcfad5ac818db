"""REIGN's kinds of link, and the words for each."""

from unshakable.app.envelope import Summary
from unshakable.app.links import Kind
from unshakable.app.messages import Telling, tell_character, tell_roll
from unshakable.app.reign import contest
from unshakable.app.reign.character import Character, Shown
from unshakable.app.reign.fight import Fighter, Round
from unshakable.app.reign.rolled import KEPT, Rolled, verdict
from unshakable.app.reign.setup import Call, pool_line
from unshakable.app.reign.story import Story, headline
from unshakable.core.d10 import digits
from unshakable.core.words import clip, count
from unshakable.games.reign.rules.pool import pool
from unshakable.games.reign.rules.roll import faces, kept_face


def shareable(character: Character, shown: Shown, now: float) -> Rolled | Round:
    if shown.answered and not shown.waiting_for:
        return bare(contest.current(character, shown).changing(shown.id, as_of=int(now * 1000)))
    return shown.alone


def bare(round: Round) -> Round:
    """Without what only the phone that runs it needs."""
    fighters = [each.but(setup=None, ignoring=None, aimed=False) for each in round.fighters]
    return round.but(fighters=fighters, marked=False)


def _roll(rolled: Rolled) -> Telling:
    roll = rolled.roll
    throws = ", rerolled to ".join(" ".join(map(str, each)) for each in roll.throws)
    kept, face = pool(roll.attempt).kept, kept_face(roll)
    special = f"{KEPT[kept]} on {face}" if kept and face else ""
    dice = ", ".join(filter(None, (throws, special)))
    telling = tell_roll(
        rolled,
        verdict(roll),
        ": ".join(filter(None, (pool_line(roll.attempt), dice))),
        "Wide sets may be split." * (roll.split and roll.attempt.actions > 1),
        f"Will spent: {', '.join(map(str, rolled.paid))}" if rolled.paid else "",
    )
    shown = " ".join(map(digits, (*roll.throws[:-1], faces(roll))))
    return telling._replace(summary=telling.summary._replace(dice=shown))


def fighter_line(fighter: Fighter) -> str:
    if not (dice := fighter.dice):
        return f"{fighter.name}: no dice"
    shown = faces(dice.roll) if isinstance(dice, Rolled) else dice.throws[-1]
    paid = f"; Will spent: {', '.join(map(str, dice.paid))}" if dice.paid else ""
    voided = "; a roll before it was voided" if dice.after_void else ""
    return (
        f"{fighter.name}: {' '.join(map(str, shown)) or 'no set'} ({origin(fighter)}{paid}{voided})"
    )


def origin(fighter: Fighter) -> str:
    """On the Table one phone throws for everyone, and it need not be the player's."""
    if not fighter.dice:
        return ""
    own_phone = fighter.dice.id == fighter.id
    return fighter.dice.origin("the player's phone" if own_phone else "the phone running the fight")


def round_title(round: Round) -> str:
    names = [fighter.name for fighter in round.fighters]
    kind = (
        f"Race by {round.race.title()}"
        if round.race
        else f"Round {round.number}"
        if round.number
        else "Contest"
    )
    return f"{kind}: {' and '.join(names) if len(names) == 2 else count(len(names), 'fighter')}"


def _round(round: Round) -> Telling:
    story, first = Story(round), round.fighters[0].rolled
    shown = digits(faces(first.roll)) if first and not round.number else ""
    summary = Summary("", clip(round_title(round), 60), shown, clip(headline(story), 90))
    lines = [f"{round_title(round)}.", *story.lines()]
    return Telling(summary, (*lines, *map(fighter_line, round.fighters)))


def _call(call: Call) -> Telling:
    setup = call.setup
    asked = setup.title if setup.by_traits else "your pool"
    asked += f", Difficulty {setup.difficulty}" if setup.difficulty > 1 else ""
    asked += f", at −{setup.penalty}d" if setup.penalty else ""
    line = " ".join(filter(None, (f"Roll {asked}", call.reason)))
    return Telling(Summary("", "A call for a REIGN roll", "", line), (line,))


KINDS = {
    0x11: Kind(Rolled, _roll),
    0x12: Kind(Round, _round),
    0x13: Kind(Call, _call),
    0x14: Kind(Character, tell_character),
}
