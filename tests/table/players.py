"""Phones that are ready to play, and the moves that many tests make on them."""

from functools import cache

from tests.phone import Phone
from unshakable.storage.store import InMemory

GAMES = ("REIGN", "Scarterra")
REIGN_SHEET = "Body 3, Fight 2, Parry 2, Coordination 3, Dodge 2, Weapon 2, Sense 2, Sight 1"
SCARTERRA_SHEET = "Strength 3, Dexterity 3, Stamina 2, Brawl 3, Melee 2, Dodge 1"
PASSIONS = {"mission": "Find the heir", "duty": "Home", "craving": "Wine"}


@cache
def _made(game, name, points):
    phone = Phone(seed=f"{game} {name}")
    if game == "REIGN":
        phone.make_reign(name, REIGN_SHEET, full=[*PASSIONS][:points], **PASSIONS)
    else:
        phone.make_scarterra(name, 5, SCARTERRA_SHEET)
    # Undo must not reach back to the making of the character.
    return {key: each for key, each in phone.storage.items() if "undo" not in key}


def player(game, name, points=1, seed=None):
    """`points` is REIGN's Will. In Scarterra everyone has 5."""
    return Phone(InMemory(_made(game, name, points)), seed)


def game_master(game, *extras, seed=None):
    """With no character, and a fight open that holds these extras."""
    gm = Phone(seed=seed)
    if game != "REIGN":
        gm.press(gm.page.root.having("class", "who")[0])
        gm.press(next(e for e in gm.page.front.all("button") if game in e.text))
    gm.visit("Table", f"{game} fight")
    for name in extras:
        add_extra(gm, name)
    return gm


def add_extra(gm, name, mob=0):
    gm.tap("Add fighters")
    if bool(mob) != any("checked" in each for each in gm.page.front.having("name", "mob")):
        gm.tick("They are a mob")
    if mob:
        gm.step_to("Headcount", mob)
    gm.write("Name", name)
    gm.tap("Add the extra", "Done")


def add_caller(gm, name):
    gm.tap("Add fighters")
    gm.write("Player's", name)
    gm.tap("Add the player", "Done")


def join(phone, message):
    phone.open(message)
    phone.tap("Join as")


def take(phone, message):
    phone.open(message)
    phone.tap("Take it in")


def roll(phone, faces, button="Roll"):
    phone.will_throw(faces)
    phone.tap(button)
    assert not phone.loaded_dice, f"dice left over in: {phone.text}"


def roll_skill(phone, skill, faces):
    phone.visit("Sheet")
    phone.tap(skill)
    roll(phone, faces)


def answer(phone, message, faces, *taps, skill=""):
    phone.open(message)
    phone.tap("Answer", *taps)
    if skill:
        phone.pick("Skill", skill)
    roll(phone, faces)


def story(phone):
    return " ".join(each.text for each in phone.page.root.having("data-testid", "round"))


def reopen(phone, words):
    """Taps the newest line of the Log that has these words."""
    phone.open("#/log")
    (journal, *_) = phone.page.root.having("class", "journal")
    phone.press(next(each for each in journal.all("button") if words in each.text))


def declare(phone):
    phone.tap("More", "Have it witnessed")
    phone.write("Witness", "Ada")
    return phone.share("Declare and share")


def witnessed(witness, declaration, faces):
    witness.open(declaration)
    roll(witness, faces, "Throw the dice")
    return witness.share()


def mark(phone, boxes):
    """Wounds from outside any encounter."""
    character = phone.character
    with phone.session.drafting():
        phone.session.put(character.with_boxes(character.boxes | boxes))
        phone.session.commit()
    phone.draw()


def row(phone, name):
    return phone.button(name, within="Fighters")["aria-description"]


def with_dice(phone, face, *taps):
    """Every die that these taps throw shows that face."""
    phone.will_throw(f"{face} " * 60)
    phone.tap(*taps)
    phone.loaded_dice.clear()


def hit(gm, party, shock=2):
    """The GM's first fighter hurts each player who is aimed at, and the round is closed."""
    if gm.character.game == "reign":
        roll(gm, f"{'7 ' * shock}{'1 2 3'[: 2 * (4 - shock)]}", "Throw for")
    else:
        gm.press(next(e for e in gm.page.front.all("button") if e.name.endswith("'s attack")))
        roll(gm, f"8 2 2 2 {'8 ' * shock}{'2 ' * (4 - shock)}", "Attack")
        for each in party:
            take(each, gm.share())
            if each.buttons("Roll defence"):
                with_dice(each, 2, "Roll defence")
                take(gm, each.share())
    gm.tap("Next")
    gm.tap(*["Go on without them"] * bool(gm.page.dialog))


def marks(phone):
    return sum(phone.character.boxes.values())


def moved(phone):
    """To a new browser, with Send as a link."""
    phone.open("#/details")
    other = Phone()
    other.open(phone.share("Send as a link"))
    other.tap("Add to this phone")
    return other


def make(phone, game, name):
    """Another character like those of `player`, with an id of her own."""
    if game == "REIGN":
        return phone.make_reign(name, REIGN_SHEET, full=["mission"], **PASSIONS)
    return phone.make_scarterra(name, 5, SCARTERRA_SHEET)


def rename(phone, name):
    phone.open("#/details")
    phone.write("Name", name)


def add_blow(gm, name):
    """One mark, by a ruling."""
    gm.open("#/fight")
    gm.tap(*["Every blow"] * (not gm.buttons("Add a blow")), "Add a blow", name)
    gm.tap("Shock: more" if gm.character.game == "reign" else "Levels: more", "Add the blow")


def end_the_fight(gm):
    gm.open("#/fight")
    gm.tap("End the fight")
    if gm.tab.question:
        gm.tap(gm.tab.question.answers[-1][0])
