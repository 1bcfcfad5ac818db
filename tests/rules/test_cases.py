"""Runs the JSON rule cases. tests/cases/README.md describes them."""

import json
import os
from pathlib import Path

import pytest
from pydantic import ValidationError

from unshakable.core.errors import Malformed
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import combatants as reign_fighters
from unshakable.games.reign.rules import mobs
from unshakable.games.reign.rules import odds as reign_odds
from unshakable.games.reign.rules import pool as reign_pool
from unshakable.games.reign.rules import roll as reign_roll
from unshakable.games.reign.rules import will as reign_will
from unshakable.games.reign.rules import wounds as reign_wounds
from unshakable.games.reign.rules.combatants import Action, Combatant
from unshakable.games.reign.rules.round import resolve
from unshakable.games.reign.rules.sets import Set, passing, sets_in
from unshakable.games.scarterra.rules import attack as attacking
from unshakable.games.scarterra.rules import clock, fatigue, roll, spends
from unshakable.games.scarterra.rules.attack_odds import Chain, of_levels
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import Attempt, Pool
from unshakable.games.scarterra.rules.state import State, set_rating
from unshakable.readers import typed

FOLDER = Path(os.environ.get("RULE_CASES") or Path(__file__).parents[1] / "cases")


def read_set(text):
    return Set(*map(int, text.split("x")))


def write_set(one):
    return f"{one.width}x{one.height}"


def front(faces, dice):
    # A case that is short of faces is a broken case, and must not pass for a refusal.
    assert len(faces) >= dice, f"this step throws {dice} dice"
    return tuple(faces[:dice])


def run_will(passions, steps):
    slots = ()
    for kind in passions:
        slots = reign_will.reword(slots, kind, "")
    told = []
    for verb, kind in steps:
        try:
            slots = {"fill": reign_will.fill, "spend": reign_will.spend}[verb](slots, kind)
            told.append(len(reign_will.full_slots(slots)))
        except Refused:
            told.append("refused")
    return told


def run_pool(will=False, **attempt):
    try:
        pool = reign_pool.pool(reign_pool.Attempt(ignore_penalties=will, **attempt))
    except ValidationError as error:
        # A number beyond the model's bounds is refused too, but a misspelt field is a broken case.
        if any(each["type"] != "less_than_equal" for each in error.errors()):
            raise
        return "refused"
    return {"thrown": pool.thrown, "kept": pool.kept}


def run_sets(faces, difficulty=1):
    attempt = reign_pool.Attempt(dice=len(faces), difficulty=difficulty)
    if why_not(reign_pool.pool, attempt) or reign_pool.pool(attempt).thrown != len(faces):
        # No pool throws this many dice, but they can still be read.
        success = bool(passing(sets_in(faces), difficulty))
    else:
        success = reign_roll.succeeds(reign_roll.throw(reign_roll.Roll(attempt=attempt), faces))
    return {"sets": [write_set(each) for each in sets_in(faces)], "success": success}


def run_round(fighters, spoil=(), ties="together"):
    names = list(fighters)
    # These cases name no weapons, so no hit may knock anyone out.
    harmless = reign_wounds.Weapon(name="")

    def combatant(name, attack=(), defend=(), spare=()):
        actions = (
            *(Action("attack", read_set(each), names.index(target)) for each, target in attack),
            *(Action("parry", read_set(each)) for each in defend),
            *(Action("spare", read_set(each)) for each in spare),
        )
        return Combatant(name, name, actions, harmless, {}, reign_wounds.Wounds())

    sides = [combatant(name, **fighters[name]) for name in names]
    for spender, opponent in spoil:
        sides = reign_fighters.spoil(sides, names.index(spender), names.index(opponent))
    assert ties in ("together", "height")
    hits = resolve(sides, ties, {}).hits
    return [[names[hit.attacker], write_set(hit.set), names[hit.target]] for hit in hits]


def run_wounds(hits):
    def suffer(wounds, height, shock=0, killing=0, armour=0):
        worn = {reign_wounds.location_of(height): armour}
        return reign_wounds.suffer(wounds, reign_wounds.Strike(height, shock, killing), worn)

    wounds = reign_wounds.Wounds()
    for hit in hits:
        wounds = suffer(wounds, **hit)
    marks = {location: each._asdict() for location, each in wounds.marks.items()}
    return {"marks": marks, "state": reign_wounds.condition(wounds)}


def run_reign_odds(thrown, fixed=None, master=False, difficulty=1, width=2, sets=1):
    kept = "master" if master else "expert" if fixed else None
    pool = reign_pool.Pool(thrown, kept, fixed, too_few_for_every_action=False)
    if sets == 1:
        return str(reign_odds.of_one_set(pool, reign_odds.AtLeast(width, difficulty)))
    chances = reign_odds.by_sets(pool, difficulty, width)
    return str(chances[sets] if sets < len(chances) else 0)


def run_mob(threat, count, faces, hits=(), morale=0):
    mob, attempt = mobs.Mob(count=count, threat=threat), reign_pool.Attempt(dice=count, mob=True)
    dice = reign_pool.pool(attempt).thrown
    thrown = reign_roll.throw(reign_roll.Roll(attempt=attempt), front(faces, dice))
    for hit in hits:
        mob = mobs.struck(mob, read_set(hit))
    sets = [write_set(each) for each in reign_roll.good_sets(thrown)]
    return {"dice": dice, "sets": sets, "left": mobs.morale_attack(mob, morale).count}


def verdict(result):
    return result.successes or ("botch" if result.botch else "failure")


def declare(dice, difficulty=6, spend=False, double_tens=False):
    """A reflexive roll, which is made even with no dice, by someone with nothing against them."""
    attempt = Attempt("reflexive", dice, difficulty, specialty="tens" if double_tens else None)
    return roll.declare(State(rating=5, points=5), attempt, spend)


def run_scarterra_roll(faces, **terms):
    _, result = roll.land(*declare(len(faces), **terms), faces)
    return verdict(result)


def run_scarterra_odds(successes=1, **terms):
    _, pool = declare(**terms)
    chances = odds(pool)
    return {"success": str(chances.of_at_least(successes)), "botch": str(chances.botch)}


def throw(state, attempt, faces, spend):
    state, pool = roll.declare(state, attempt, spend)
    state, result = roll.land(state, pool, front(faces, pool.dice))
    return state, {"dice": pool.dice, "difficulty": pool.difficulty, "result": verdict(result)}


STEPS = {
    "rescue": fatigue.rescue,
    "rest": fatigue.rest,
    "ignore_pain": spends.ignore_pain,
    "keep_sanity": spends.keep_sanity,
    "restrain_impulse": spends.restrain_impulse,
    "next_turn": clock.next_turn,
    "next_scene": clock.next_scene,
    "night": clock.night,
    "award": clock.award,
    "story_end": clock.story_end,
    "set_rating": set_rating,
}


def take_step(state, stamina, do, faces=(), spend=False, **fields):
    if do == "roll":
        return throw(state, Attempt(**{"dice": 0, **fields}), faces, spend)
    if do == "fatigue_check":
        return throw(state, Attempt("fatigue", stamina, **fields), faces, spend)
    return STEPS[do](state, **fields), {}


def run_play(rating, points, steps, stamina=2, wounds=0, fatigue=0):
    state = State(rating=rating, points=points, fatigue=fatigue, health=Health(lethal=wounds))
    told = []
    for step in steps:
        try:
            state, thrown = take_step(state, stamina, **step)
            told.append({**thrown, "points": state.points, "fatigue": state.fatigue})
        except Refused:
            told.append("refused")
    return told


def step_pool(step, dice, spend, difficulty=6):
    """Each roll has a point to spend if the case says so, whatever was spent on the others."""
    if step == "defence" and not dice:
        # No defence is made. As an action, a roll of no dice would be refused.
        return Pool(dice=0, bought=step in spend)
    attempt = attacking.step_attempt(step, dice, difficulty)
    return roll.declare(State(rating=5, points=5), attempt, step in spend)[1]


def run_attack(attack, base, damage=(), defence=(), soak=(), difficulty=6, spend=()):
    def result(step, faces, dice, difficulty=6):
        pool = step_pool(step, dice, spend, difficulty)
        return attacking.step_result(step, pool, front(faces, pool.dice))

    margin = attacking.margin(
        result("attack", attack, len(attack), difficulty), result("defence", defence, len(defence))
    )
    if not margin:
        return "miss"
    dice = attacking.damage_dice(base, margin)
    levels = attacking.levels(result("damage", damage, dice), result("soak", soak, len(soak)))
    return {"dice": dice, "levels": levels}


def run_attack_odds(attack, base, defence=0, soak=0, difficulty=6, spend=(), levels=1):
    chain = Chain(
        step_pool("attack", attack, spend, difficulty),
        step_pool("defence", defence, spend),
        step_pool("soak", soak, spend),
        base,
        damage_bought="damage" in spend,
    )
    return str(of_levels(chain).of_at_least(levels))


def run_typed_dice(text):
    try:
        return list(typed.dice(text))
    except Malformed:
        return "refused"


def run_stat_block(game, text):
    # Imported here, so that the rules can be checked without the layers above them.
    from tests.games.sheets import as_case

    return as_case(game, text)


RUNNERS = {
    "reign-will": run_will,
    "reign-pool": run_pool,
    "reign-sets": run_sets,
    "reign-round": run_round,
    "reign-wounds": run_wounds,
    "reign-odds": run_reign_odds,
    "reign-mob": run_mob,
    "scarterra-roll": run_scarterra_roll,
    "scarterra-odds": run_scarterra_odds,
    "scarterra-play": run_play,
    "scarterra-attack": run_attack,
    "scarterra-attack-odds": run_attack_odds,
    "typed-dice": run_typed_dice,
    "stat-block": run_stat_block,
}


def cases():
    found = [
        pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
        for path in sorted(FOLDER.glob("*.json"))
        for case in json.loads(path.read_text(encoding="utf-8-sig"))
    ]
    assert found, f"no rule cases in {FOLDER}"
    return found


@pytest.mark.parametrize(("kind", "case"), cases())
def test_case(kind, case):
    assert kind in RUNNERS, f"name the file after one of: {', '.join(RUNNERS)}"
    try:
        told = RUNNERS[kind](**case["given"])
    except Refused:
        told = "refused"
    assert told == case["expect"]
