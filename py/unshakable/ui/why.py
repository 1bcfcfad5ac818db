"""Each rule that can refuse or cost something, in a sentence or two."""

from typing import NamedTuple

import htpy as h

from unshakable.ui.parts import Dialog
from unshakable.ui.tab import Tab


class Rule(NamedTuple):
    title: str
    text: str


def _rules(table: str) -> dict[str, Rule]:
    entries = (" ".join(entry.split()).split(" | ") for entry in table.split("\n\n"))
    return {key: Rule(title, text) for key, title, text in entries}


_REIGN = _rules("""
    will | Will | Each Passion holds one point. Accomplish your Mission, sacrifice for your Duty
    or deny your Craving to fill its slot; a full slot gains nothing.

    ignore-penalties | Ignore penalties | Before the roll, a point cancels every lost die and so
    keeps your special die. It does not lift Difficulty or the cap of ten.

    reroll | Reroll | After the roll, a point throws the whole pool again, once. The second
    result stands even if it is worse.

    spoil | Spoil | Once both sides have rolled, a point takes one die from each of your sets
    and each of one opponent's. Pairs vanish, and no dice can be changed afterwards.

    pool | The pool | Stat + Skill, two dice at least and ten at most. Penalties take the dice
    above ten first, then the special die, then plain dice.

    actions | Several actions | Each action after the first costs a die from the smallest pool
    involved, and needs its own set. A pool allows half as many actions as it has dice.

    sets | Sets | Equal faces make a set, written Width × Height. It succeeds if its Height
    reaches the Difficulty.

    special | Special dice | An Expert Die is set before the throw and a Master Die after it. A
    called shot costs a die and fixes another, unless a special die does the job.

    contest | Contests | In a fight the wider set goes first, and a defence at least as wide and
    as high stops an attack. In a race the better set wins, by Width or by Height.

    round | The round | Sets resolve from the widest down: defences become Gobble Dice, attacks
    meet them, and the rest land. Each hit takes a die from a set of its victim's that is yet to
    resolve.

    wounds | Wounds | Damage fills empty boxes, then turns Shock into Killing. A full torso
    dazes (−1d) and a full head knocks out; either one all Killing is death.
""")
_SCARTERRA = _rules("""
    points | Willpower | The rating is permanent, and is what you roll. Points are what you
    spend, and never exceed the rating.

    one-a-turn | One point a turn | Only one point can be spent in a turn, whatever it buys. A
    turn ends when you say so.

    automatic-success | Automatic success | Bought before the throw, it adds a success that no 1
    can cancel, so the roll cannot botch. Not for anything that takes over a minute.

    ignore-pain | Ignore pain | For the rest of this turn, wounds and fatigue cost no dice and
    do not slow you.

    keep-sanity | Keep sanity | One derangement or like problem is held off until the scene
    ends.

    restrain-impulse | Restrain an impulse | You hold out against an instinct for three turns,
    this one included.

    rescue | A point after a Fatigue check | Straight after a failed check, the turn's point
    undoes the failure, or softens a botch to a failure. It is refused if you would drop all the
    same.

    regaining | Regaining | A night's rest gives a point, and the GM awards more for
    accomplishments and for being true to your nature. A story that met some of its goals
    refills them all.

    listless | Listless | With no points left, mundane actions are one harder and no spell can
    be cast.

    coma | Coma | At rating 0 there is no rolling, spending or regaining. Unhealed, the
    character dies within days and may well rise undead; the GM decides.

    no-score | No score | Some creatures have no Willpower at all. They are never listless, and
    cannot spend, regain or roll it.

    roll | The roll | Each die at the difficulty or above is a hit, and each 1 cancels one. No
    hit at all with any 1 is a botch.

    no-dice | No dice left | When penalties take every die, an action or spell cannot be tried,
    even with a point. Other rolls simply fail, unless a success is bought.

    resisted | Resisted rolls | The opponent's successes are taken from yours. No point can be
    spent once the dice are down.

    fatigue | Fatigue | Checks roll Stamina, at difficulty 3 and then one harder each time. Each
    failure costs a die; the fourth, or a botch, drops you until you rest.

    health | Health | The worst marked box costs its dice on actions and spells. Incapacitated
    or unconscious, you make only reflexive rolls and cannot spend.
""")
_APP = _rules("""
    undo | Undo | Undo refunds, and strikes the entry through. Undoing a roll or its reroll
    voids the whole roll, and your next shared roll says so.

    once | Links count once | Acting on a link twice never spends, gains or wounds twice, and
    the first reply that you take is the one that counts.

    witness | Witnessed rolls | You declare and pay first, then a friend's phone throws the
    dice. The chat shows that order and who posted the result; the link itself proves nothing.

    moved | Moved characters | A character carried to the installed app is locked here, so that
    nobody plays on two copies.
""")
RULES = _REIGN | _SCARTERRA | _APP


def dialog(tab: Tab) -> Dialog:
    games = [("REIGN", _REIGN), ("Scarterra", _SCARTERRA)]
    if tab.session.record.game == "scarterra":
        games.reverse()
    return Dialog(
        "The rules",
        [
            [h.h2[title], h.dl(".rules")[[[h.dt[r.title], h.dd[r.text]] for r in rules.values()]]]
            for title, rules in [*games, ("This app", _APP)]
        ],
    )
