"""What links are packed and compressed against. Changing one byte breaks every shared link."""

_PLACES = ("head", "torso", "left arm", "right arm", "left leg", "right leg")


def _weapon(name: str, killing: list[object], shock: list[object], piercing: int = 0) -> object:
    return {"name": name, "shock": shock, "killing": killing, "piercing": piercing}


_NONE: list[object] = [0, False]
_ONE: list[object] = [1, False]
_WIDTH: list[object] = [0, True]
_MORE: list[object] = [1, True]

# The first 31 take one byte, and the rest two.
KNOWN: tuple[object, ...] = (
    *(None, False, True, "", [["app", ""]], [["real", ""]], *_PLACES),
    *("attack", "parry", "defence", "damage", "soak", "lethal", "bashing", "opponent", "gm"),
    *("mission", "duty", "craving", "reroll", "spoil", "reflexive", "success", "Damage", "Soak"),
    {"ties": "together", "split": False},
    *([["app", ""], ["app", ""]], [["real", ""], ["real", ""]], _NONE, _ONE, _WIDTH, _MORE),
    *([[kind, None, None]] for kind in ("attack", "parry", "dodge", "other")),
    *("ignore", "dodge", "other", "expert", "master", "width", "height", "mob", "app", "real"),
    *("witness", "reign", "scarterra", "aggravated", "expendable", "own", "pain", "die", "tens"),
    *("spell", "willpower", "fatigue", "wounds", "specialty", "bonus", "penalty", "listless"),
    *("Attack", "Defence", "Melee", "Brawl", "Archery", "Weapon", "Opponent", "Called aloud"),
    *("Dice called aloud", "The mob's attack", "night", "award", "story_end"),
    *("Body + Fight", "Body + Parry", "Coordination + Weapon", "Coordination + Dodge"),
    *(f"Dexterity + {ability}" for ability in ("Melee", "Brawl", "Archery", "Athletics")),
    _weapon("Dagger", _WIDTH, _NONE),
    _weapon("Broadsword", _MORE, _NONE),
    _weapon("Mace", _ONE, _MORE),
    _weapon("Long spear", _MORE, _ONE),
    _weapon("Battleaxe", _MORE, _WIDTH),
    _weapon("Shortbow", _ONE, _WIDTH),
    _weapon("Heavy crossbow", _MORE, _NONE, 1),
    *(dict.fromkeys(_PLACES, rating) for rating in (1, 2, 3)),
    dict.fromkeys(_PLACES[1:], 1),
    dict.fromkeys(_PLACES[1:4], 2),
    *range(-1, -31, -1),
)

VOCABULARY = (
    b"Animal Ken Archery Crafts Enigmas Hearth Wisdom Medicine Melee Performance Spellcraft "
    b"Survival Theology Appearance + Charisma + Manipulation + Intelligence + Perception + "
    b"Alertness Wits + Strength + Stamina + Dexterity + Willpower + Fatigue check (spell) "
    b"Endurance Run Vigor Climb Perform Ride Stealth Direction Eerie Empathy Hearing Scrutinize "
    b"Counterspell Healing Language Lore Strategy Tactics Haggle Inspire Intimidate Fascinate "
    b"Graces Jest Lie Plead Charm + Command + Knowledge + Sense + Sight Guard 2 Longsword dice "
    b"Body + Athletics and Parry and Dodge and Fight Coordination + Weapon: Sword"
)
