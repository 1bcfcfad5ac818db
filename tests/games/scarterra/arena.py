"""Scarterra fighters, made through the screens."""

from tests.games.arena import add, fill_in, send, to_the_fight
from tests.phone import Phone

SCOUT = "Strength 3, Dexterity 3, Stamina 2, Melee 2, Brawl 1"


def scout(rating=5, sword=True, armour="None"):
    """Attacks and defends with 5 dice. The sword starts with 4."""
    phone = Phone().make_scarterra("Scout", rating, SCOUT)
    phone.open("#/details")
    if sword:
        phone.tap("Add a weapon")
        phone.write("Weapon's name", "Sword")
        phone.step_to("Base dice", 1)
        phone.tap("Add and wield it")
    phone.tap(armour, within="Armour")
    return phone


def gm_phone():
    phone = Phone()
    phone.press(phone.page.root.having("class", "who")[0])
    phone.tap("Scarterra")
    return phone


def fill_in_foe(phone, name, armour="Light", track="Expendable", **steppers):
    """Attacks with 4 dice, defends with 3, and starts with 4 for damage."""
    fill_in(phone, name, {"defence_pool": 3} | steppers)
    phone.tap(armour, track)


def add_extra(phone, name="Orc", **details):
    to_the_fight(phone).tap("Add fighters")
    fill_in_foe(phone, name, **details)
    phone.tap("Add the extra", "Done")


def one_phone(phone=None, **details):
    phone = phone or scout()
    add(phone, "Scout")
    add_extra(phone, **details)
    return phone


def two_phones(player=None, **details):
    gm, player = gm_phone(), player or scout()
    add_extra(gm, **details)
    player.open(gm.share())
    player.tap("Join as Scout")
    send(player, gm)
    send(gm, player)
    return gm, player


def throw(phone, faces, *taps):
    """The taps must use up exactly these dice. A bar may part one roll from the next."""
    phone.will_throw(faces.replace("|", " ") + " 5")
    phone.tap(*taps)
    assert list(phone.loaded_dice) == [5], f"other dice were thrown: {phone.text}"
    phone.loaded_dice.clear()


def hurt(phone, lethal=0, fatigue=None):
    back = phone.tab.route.fragment
    phone.open("#/wounds")
    phone.step_to("Lethal", lethal)
    if fatigue:
        phone.tap(fatigue)
    phone.open(back)
    return phone
