"""Two characters to play with, and what their Roll screen says."""

from tests.phone import Phone

NUI = (
    "Body 3, Coordination 2, Charm 3, Fight 2, Parry 2, Dodge 1, Plead 1, Athletics 3+ED, Run 2+MD"
)
SCOUT = """
Attributes: Strength 3, Dexterity 4, Stamina 3, Intelligence 3, Wits 2
Abilities: Melee 3 (Swords), Athletics 1, Spellcraft 2
Schools: Fire Magic 4
"""
PASSIONS = {"mission": "Find the heir", "duty": "The village", "craving": "Wine"}


def nui(*full):
    return Phone().make_reign("Nui", NUI, full, **PASSIONS)


def scout(rating=5):
    return Phone().make_scarterra("Scout", rating, SCOUT)


def pick(phone, *traits):
    """Taps them on the sheet, and comes back."""
    phone.visit("Sheet")
    phone.tap(*traits)
    phone.visit("Roll")


def throw(phone, faces, button="Roll"):
    """The app must throw just so many dice."""
    phone.will_throw(faces)
    phone.tap(button)
    assert not phone.loaded_dice
    assert len(shown_faces(phone)) >= len(faces.split())


def shown_faces(phone):
    dice = phone.page.root.having("data-testid", "result")[0].having("class", "dice")[0]
    return sorted(int(each["data-face"]) for each in dice.all() if "data-face" in each)


def text_of(phone, kind):
    return phone.page.root.having("class", kind)[0].text


def odds(phone):
    return text_of(phone, "odds")


def clock(phone):
    return text_of(phone, "clock")


def shortcuts(phone):
    chips = phone.page.root.having("aria-label", "Shortcuts")[0].all("button")
    return [each.text for each in chips if each.text[0] in "★↻"]


def entries(phone):
    """The Log's lines as it stands, newest first."""
    return [each.text for each in phone.page.root.having("class", "words")]


def log(phone):
    phone.visit("Log")
    return entries(phone)


def wound(phone, lethal):
    phone.visit("Sheet", "Wounds")
    phone.tap(*["Lethal: more"] * lethal)
    phone.visit("Roll")


def set_points(phone, points):
    phone.visit("Sheet", "Details")
    phone.step_to("Points", points)
    phone.visit("Roll")
