"""What one REIGN seat can do now: declare and roll, or spend on the dice that it has."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.refusal import why_not
from unshakable.core.words import percent
from unshakable.games.reign.play import fight, fighter, intents, rerolls
from unshakable.games.reign.play.fighter import OwnSeat
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.rules import chances, mobs
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.actions import parts
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties, pool
from unshakable.games.reign.rules.reroll import first_goal, reroll_chances
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.spoil import must_be_open
from unshakable.games.reign.rules.wounds import PUNCH
from unshakable.games.reign.screens import declarations, spends
from unshakable.games.reign.screens import spoil as spoil_screen
from unshakable.games.reign.screens.arms import weapon_picker
from unshakable.games.reign.screens.called_sets import set_picker
from unshakable.games.reign.screens.dice import master_die, thrown
from unshakable.games.reign.screens.roll import advice, coming_of, passion_chips
from unshakable.games.reign.screens.seat_setup import trait_pickers
from unshakable.shell.actions import ask, enter, finish, show
from unshakable.shell.game import ComingRoll, SeatControls
from unshakable.shell.screens import roll as shared
from unshakable.shell.screens.seat import reader
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, hint, named, row, titled_choice
from unshakable.shell.widgets.result import cancel
from unshakable.storage.steps import refusal_of
from unshakable.table import copies, plans, rolls
from unshakable.table.rolls import share_roll


def controls(tab: Tab, now: OwnSeat) -> SeatControls:
    seat = now.seat
    set_up = button("Set up", show("setup", seat.id), "snug")
    if now.encounter.closed:
        sets = seat.roll and thrown("", seat.roll.dice)
        return SeatControls([sets, hint("This round is closed."), _morale(now)])
    if seat.rolls and not seat.roll:
        waiting = hint(f"Waiting for {seat.rolls[0].waiting_for} to throw.")
        return SeatControls(
            [
                waiting,
                row(
                    button("Cancel", cancel(seat.rolls[0].id)),
                    button("Send to the witness", share_roll(seat.rolls[0].id)),
                ),
            ]
        )
    if seat.roll and seat.id in now.encounter.deciding and tab.carries(now.copy):
        keep = fight.keep_the_dice(now.copy.id, seat.id, now.encounter.all_dice)
        # It is the plain next step only when nothing rides on it.
        kind = "big" if now.encounter.story(seat.id).stake() else "primary big"
        buttons = button("Keep", finish(keep), kind, note="Spend nothing this round")
        return SeatControls(_after(tab, now, seat.roll), buttons, main=True)
    if seat.roll:
        return SeatControls(
            [_tapped_in(tab, now) or _after(tab, now, seat.roll), _morale(now)],
            set_up if reader(tab, now.copy) != seat.id else None,
        )
    if seat.is_down:
        return SeatControls(hint(f"{seat.condition}, and cannot act."), set_up)
    return _before(tab, now, set_up)


def _before(tab: Tab, now: OwnSeat, set_up: Node) -> SeatControls:
    seat, character, copy = now.seat, now.character, now.copy
    declared = declarations.declarations(tab, now)
    spend, arm = fighter.spend_of(now), partial(plans.arm, copy.id, seat.id, "")
    if character.role == "called":
        ignore = button(
            PIP + "Ignore penalties", arm("" if spend else "ignore"), "spend", pressed=bool(spend)
        )
        return SeatControls([set_picker(tab, now), declared, ignore], set_up)
    if declaring := declarations.declare_button(tab, copy):
        held = _attacks_in_a_fight(now) and hint("With: ", named((character.wielded or PUNCH).name))
        body: Node = [declared, _weapons(tab, now) or held, row(set_up, _morale(now))]
        return SeatControls(body, declaring, main=True)
    if seat.ready and not tab.entered("change"):
        words = declarations.tell_actions(now.encounter, now.actions, bool(seat.mob))
        declared = row(h.p(".grows")[words], button("Change", enter("change", "on"), "snug quiet"))
    setup = fighter.setup_of(now)
    coming, attempt = coming_of(character, setup, spend), character.attempt(setup)
    sentence = character.role != "extra" and (
        _against_a_mob(now, attempt) or _advice(now, attempt, bool(coming.spend))
    )
    aloud = character.role == "player" and reader(tab, copy) != seat.id
    do = fight.roll(copy.id, seat.id)
    refusal = refusal_of(tab.session, do)
    picking = now.encounter.race and not now.encounter.fight and trait_pickers(now)
    plan, change = fighter.plan_of(now), partial(plans.plan, copy.id, seat.id, "")
    if fighter.has_traits_to_pick(now):
        roll = shared.roll_button(do, ComingRoll("", ""), refusal)
        return SeatControls([declared, picking], roll, main=True)
    body = [
        declared,
        picking,
        _weapons(tab, now),
        aloud and set_picker(tab, now),
        shared.terms(character, plan, change, passion_chips(character, plan, change)),
        h.div(".row.pooled")[
            shared.advice(setup.title if setup.traits else "", coming.pool, sentence),
            set_up,
        ],
        spends.ignore_button(character, attempt, spend, arm),
        not why_not(ignoring_penalties, attempt) and _earning(tab, now),
        _morale(now),
    ]
    buttons = [
        shared.real_dice_button(show("dice", seat.id), refusal),
        shared.roll_button(do, coming, refusal),
    ]
    return SeatControls(body, buttons, main=not (refusal or seat.passed))


def _attacks_in_a_fight(now: OwnSeat) -> bool:
    is_a_fight = now.encounter.fight and not (now.encounter.race or now.seat.mob)
    return is_a_fight and any(action.kind == "attack" for action in now.actions)


def _lacks_a_weapon(now: OwnSeat) -> bool:
    """She comes to a fight with a Skill for one, and none on her sheet."""
    character = now.character
    if character.wielded or character.weapons or now.encounter.round > 1 or now.seat.rolls:
        return False
    return character.traits.for_action("attack", armed=True) != "Fight" and _attacks_in_a_fight(now)


def planned(now: OwnSeat) -> str:
    seat, character = now.seat, now.character
    if seat.rolls or seat.id not in now.encounter.awaited or fighter.has_traits_to_pick(now):
        return ""
    if character.role == "called":
        return "ignores penalties" if fighter.spend_of(now) else ""
    coming = coming_of(character, fighter.setup_of(now), fighter.spend_of(now))
    unarmed = "unarmed" if _lacks_a_weapon(now) else ""
    return ", ".join(
        filter(None, (coming.size, unarmed, *fighter.plan_of(now).terms, coming.spend_note))
    )


def _advice(now: OwnSeat, attempt: Attempt, armed: bool) -> Node:
    """Against dice that are down, a set that merely succeeds may be of no use."""
    round, played = now.encounter.resolved
    is_known = not round.race or now.encounter.awaited == (now.seat.id,)
    if is_known and (goal := first_goal(round, played, now.seat.id)):
        return advice(now.character, attempt, goal[1], armed, goal[0])
    chance = partial(chances.of_success, split=round.options.split)
    return advice(
        now.character, attempt, chance, armed, "win" if round.race and is_known else "succeed"
    )


def _weapons(tab: Tab, now: OwnSeat) -> Node:
    """Nobody fills in a form for a contest, so whoever attacks in one says what with."""
    copy, character, pickers = now.copy, now.character, list[Node]()
    if now.encounter.fight:
        return _lacks_a_weapon(now) and weapon_picker(character, now.seat.id)
    for seat in () if now.encounter.race else now.encounter.fighters:
        if seat.id in copy.mine and copies.character_of(tab.session, copy, seat.id):
            own = fighter.own_seat_in(tab.session, copy, seat.id)
            attacks = any(action.kind == "attack" for action in own.actions)
            label = "Your weapon" if seat.id == now.seat.id else "Their weapon"
            if attacks and (own.character.is_guest or copy.holds_still(seat)):
                round = now.encounter.resolved.round
                pickers.append(
                    hint(f"{label}: ", named(round.fighters[round.place(seat.id)].weapon.name))
                )
            elif attacks:
                pickers.append(weapon_picker(own.character, seat.id, label))
    return pickers


def _after(tab: Tab, now: OwnSeat, roll: ReignRoll) -> Node:
    seat, encounter = now.seat, now.encounter
    round, played = encounter.resolved
    place = round.place(seat.id)
    dice = played.rolls[place] or roll.dice
    is_open = not why_not(must_be_open, round, seat.id)
    choosing = (
        partial(rerolls.choose_set, roll.id)
        if is_open and len(now.actions) == 1 and not encounter.race
        else None
    )
    held = rolls.HeldRoll(now.character, roll, now.copy, seat)
    worked = rerolls.did_its_job(held)
    may_reroll = is_open and len(roll.throws) < 2
    odds = []
    if may_reroll and now.character.points and not worked:
        in_the_round = reroll_chances(round, seat.id, played, roll.called_from)
        odds = in_the_round or chances.of_reroll(dice, roll.called_from)
    again = (
        is_open
        and roll.sources[-1].kind == "real"
        and not roll.aloud
        and button("Enter again", show("dice", f"correct.{roll.id}"), "quiet")
    )
    spoil, other_spoils = spoil_screen.offers(tab, now)
    reroll = may_reroll and spends.reroll_button(tab, held)
    text = "Everyone will see that it was voided. Any point spent on it comes back."
    sure = ask("Void the roll?", text, [("Void it", rolls.void(roll.id))])
    void = not intents.may_declare(now.copy, seat) and button(
        "Void the roll", sure, "danger", note="To do something else"
    )
    changes = [declarations.declarations(tab, now), again, _giving(now, played.given[place]), void]
    # A spend that is not advised shares one small row with the fold.
    fold = is_open and button(
        "Change the action", enter("change", "" if tab.entered("change") else "on"), "snug quiet"
    )
    rerolling = [
        spends.offer([h.b["A reroll "], f"{label}: ", h.b[percent(chance)]], reroll)
        for label, chance in odds[:1]
    ]
    # A Spoil that helps is certain, so it comes before a reroll.
    offers = [spoil, rerolling] if spoil or rerolling else None
    stake = offers and encounter.story(seat.id).stake()
    may_want = not worked or bool(now.character.points) or not now.character.has_sheet
    unadvised = not odds and may_want
    pairs = zip(now.actions, played.given[place], strict=False)
    uses = [f"{action.kind.title()}: {given or 'no set'}" for action, given in pairs]
    return [
        thrown(roll.id if reader(tab, now.copy) == seat.id else "", dice, choosing),
        len(uses) > 1 and not seat.mob and hint(" · ".join(uses)),
        is_open and master_die(dice, partial(rerolls.place_master, roll.id)),
        roll.spent_line and h.p(".spent")[roll.spent_line],
        is_open and roll.aloud and set_picker(tab, now),
        _weapons(tab, now),
        stake and h.p(".stake")[h.b["At stake: "], stake, "."],
        offers,
        h.div(".row.extras")[
            unadvised and reroll, other_spoils, not worked and _earning(tab, now), fold
        ],
        is_open and bool(tab.entered("change")) and changes,
    ]


def _earning(tab: Tab, now: OwnSeat) -> Node:
    """The slots are not on this screen, and a player with no Will may have just earned some."""
    character = now.character
    if character.points or character.id != tab.character.id or not character.passions:
        return None
    slots = [(f"Fill {each.kind.title()}", show("will", each.kind)) for each in character.passions]
    return button(
        "Earn Will", ask("Earn Will", "Which Passion did you live up to?", slots), "snug quiet"
    )


def _tapped_in(tab: Tab, now: OwnSeat) -> Node:
    """In a contest, the opponent's set is the next thing to enter."""
    awaited = [each for each in now.encounter.awaited if each in now.copy.mine]
    if now.encounter.fight or not awaited or not now.seat.roll:
        return None
    theirs = fighter.own_seat_in(tab.session, now.copy, awaited[0])
    mine = hint(
        "You rolled ", h.b[" ".join(map(str, rules.good_sets(now.seat.roll.dice))) or "no set"]
    )
    declared = declarations.declarations(tab, now)
    return [mine, declared, _weapons(tab, now), set_picker(tab, theirs, whose="Their")]


def _giving(now: OwnSeat, given: tuple[Set | None, ...]) -> Node:
    """Which set goes to which of several actions."""
    seat = now.seat
    if seat.mob or len(now.actions) < 2 or not seat.roll or now.encounter.race:
        return None
    round, played = now.encounter.resolved
    sets = rules.good_sets(played.rolls[round.place(seat.id)] or seat.roll.dice)
    options = parts(sets, now.encounter.options.split)
    give = partial(intents.give_set, now.copy.id, seat.id)
    return [
        titled_choice(
            f"Set for action {n + 1}", ((str(e), give(n, *e), e == held) for e in options)
        )
        for n, held in enumerate(given)
        if options
    ]


def _against_a_mob(now: OwnSeat, attempt: Attempt) -> Node:
    """How many the roll can expect to fell, which is where Ignore penalties counts most."""
    round, actions = now.encounter.resolved.round, now.actions
    aimed = Counter(each.target for each in actions if each.kind == "attack" and each.target)
    crowd = [
        (mob, n) for seat, n in aimed.items() if (mob := round.fighters[round.place(seat)].mob)
    ]
    if not crowd or round.race or why_not(pool, attempt):
        return None
    threats = {mob.threat for mob, _ in crowd}
    attacks = sum(min(n, mob.count) for mob, n in crowd)
    at_least = "at least " if len(threats) > 1 else ""

    def felled(tried: Attempt) -> str:
        return (
            f"{float(mobs.expected_felled(tried, max(threats), round.options.split, attacks)):.1f}"
        )

    if now.character.cannot_ignore(attempt):
        return [f"Expect to fell {at_least}", h.b[felled(attempt)], " of them, on average"]
    return [
        f"A point makes this {at_least}",
        h.b[felled(ignoring_penalties(attempt))],
        f" felled instead of {felled(attempt)}",
    ]


def _morale(now: OwnSeat) -> Node:
    if not (mob := now.character.standing) or not (mob.count and now.copy.hosting):
        return None
    strengths = range(mob.threat + 1, 11)
    answers = [
        (f"Strength {n}", fight.morale_attack(now.copy.id, now.seat.id, n)) for n in strengths
    ]
    text = f"It must beat their Threat of {mob.threat}. Then as many flee as its strength."
    return button("Morale Attack", ask("Morale Attack", text, answers))
