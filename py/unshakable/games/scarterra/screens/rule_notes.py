"""Each rule that can refuse or cost something, in a sentence or two, and the table options."""

from unshakable.shell.game import Option, Rule

RULES = {
    "points": Rule(
        "Willpower",
        "The rating is permanent, and is what you roll. Points are what you spend, and never "
        "exceed the rating.",
    ),
    "one-a-turn": Rule(
        "One point a turn",
        "Only one point can be spent in a turn, whatever it buys. A turn ends when you say so.",
    ),
    "fight-turn": Rule(
        "Turns in a fight",
        "Everyone in a fight shares its turn, which the GM passes. If the fight is over and its "
        "last link never came, tap Stop following the fight.",
    ),
    "automatic-success": Rule(
        "Automatic success",
        "Bought before the throw, it adds a success that no 1 can cancel, so the roll cannot "
        "botch. Not for anything that takes over a minute.",
    ),
    "ignore-pain": Rule(
        "Ignore pain",
        "For the rest of this turn, wounds and fatigue cost no dice and do not slow you.",
    ),
    "keep-sanity": Rule(
        "Keep sanity", "One derangement or like problem is held off until the scene ends."
    ),
    "restrain-impulse": Rule(
        "Restrain an impulse",
        "You hold out against an instinct for three turns, this one included.",
    ),
    "rescue": Rule(
        "A point after a Fatigue check",
        "Straight after a failed check, the turn's point undoes the failure, or softens a botch "
        "to a failure. It is refused if you would drop all the same.",
    ),
    "regaining": Rule(
        "Regaining",
        "A night's rest gives a point, and the GM awards more for accomplishments and for being "
        "true to your nature. A story that met some of its goals refills them all. It also starts"
        " a new scene.",
    ),
    "listless": Rule(
        "Listless", "With no points left, mundane actions are one harder and no spell can be cast."
    ),
    "coma": Rule(
        "Coma",
        "At rating 0 there is no rolling, spending or regaining. Healing that raises the rating "
        "wakes the character. Without it they die within days, when the GM says, and may well "
        "rise undead.",
    ),
    "no-score": Rule(
        "No score",
        "Some creatures have no Willpower at all. They are never listless, and cannot spend, "
        "regain or roll it.",
    ),
    "roll": Rule(
        "The roll",
        "Each die at the difficulty or above is a hit, and each 1 cancels one. No hit at all with"
        " any 1 is a botch.",
    ),
    "no-dice": Rule(
        "No dice left",
        "When penalties take every die, an action or spell cannot be tried, even with a point. "
        "Other rolls simply fail, unless a success is bought.",
    ),
    "resisted": Rule(
        "Resisted rolls",
        "The opponent's successes are taken from yours. No point can be spent once the dice are "
        "down.",
    ),
    "fatigue": Rule(
        "Fatigue",
        "Checks roll Stamina, at difficulty 3 and then one harder each time. Each failure costs a"
        " die; the fourth, or a botch, drops you until you rest.",
    ),
    "health": Rule(
        "Health",
        "The worst marked box costs its dice on actions and spells. Incapacitated or unconscious,"
        " you make only reflexive rolls. The incapacitated can spend a point to speak, and on "
        "nothing else.",
    ),
    "attack": Rule(
        "An attack",
        "The defence cancels the attack's successes. Damage is the weapon's dice plus one for "
        "each success left after the first. The soak cancels damage, and the rest is health lost."
        " A point can buy a success on any of the four rolls.",
    ),
}

OPTIONS = {
    "specialty": Option(
        "A specialty that applies", {"die": "Adds one die", "tens": "Makes each 10 two hits"}
    )
}
