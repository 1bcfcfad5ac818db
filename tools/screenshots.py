"""Takes the manual's pictures by playing the app."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from tests.e2e.phones import PHONE, wait_until_ready
from tests.e2e.player import LOADED_DICE, Player
from tests.e2e.relays import Relay
from tests.e2e.table import shows, start, tap
from tools.browsers import launch
from unshakable.site.build import build
from unshakable.site.serve import Server

FOLDER = Path(__file__).parents[1] / "docs/screenshots"


REIGN_SHEET = (
    "Body 3, Athletics 2, Fight 3, Parry 3, Coordination 4, Dodge 2, Stealth 1, Weapon 3, "
    "Sense 3, Hearing 1, Sight 2"
)


def reign(player: Player) -> Iterator[str]:
    passions = {"mission": "Find the heir", "duty": "The village", "craving": "Wine"}
    player.make_reign("Nui", REIGN_SHEET, ["duty"], **passions)
    player.visit("Sheet")
    player.will_throw("1 2 4 7 9  8 8 3 5 10")
    player.tap("Sight 2", "Roll")
    yield "first-roll"
    player.tap("Reroll")
    yield "point-spent"
    player.tap("Craving")
    player.write("The deed", "Left the Duke's wine untouched")
    yield "deed"
    player.tap("Earn the point")
    yield "point-earned"
    player.visit("Sheet")
    player.tap("Parry 3")
    yield "sheet"


def scarterra(player: Player) -> Iterator[str]:
    player.make_scarterra("Scout", 7, "Dexterity 3, Archery 3")
    player.visit("Sheet", "Details")
    player.write("Nature", "Never leaves a friend behind")
    player.visit("Traits")
    player.tap("Dexterity 3", "Archery 3")
    player.visit("Roll")
    player.will_throw("10 8 6 4 3 1")
    player.tap("Automatic success", "Roll")
    yield "scarterra"


def reign_fight(gm: Player) -> Iterator[str]:
    gm.make_reign("Ned", full=["duty"], duty="The village")
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters", "Add Ned")
    gm.write("Player's character", "Bif")
    gm.tap("Add the player")
    gm.add_extras("Captain")
    gm.tick("They are a mob")
    gm.add_extras("Guards")
    gm.tap("Done", "Bif", "Captain", "3×", "7")
    for name, target, faces in (("Ned", "Guards", "5 5 2 9"), ("Captain", "Ned", "8 8 8 1")):
        gm.will_throw(faces)
        gm.tap(name, target, "Roll", "Close")
    gm.will_throw("2 2 4 6 7 9")
    gm.tap("Throw for")
    yield "fight"


def table(gm: Player, nui: Player, ned: Player) -> Iterator[tuple[Player, str]]:
    invitation = start(gm)
    yield gm, "invitation"
    for player, name, duty in ((nui, "Nui", "The village"), (ned, "Ned", "The old king")):
        player.make_reign(name, REIGN_SHEET, duty=duty)
        player.open(invitation)
        player.tap(f"Join as {name}")
        shows(player, "live")
    gm.tap("Call for a roll")
    gm.write("What for", "to spot the ambush")
    gm.tap("Call", "Done")
    nui.button("Roll Sense").wait_for()
    yield nui, "call"
    tap(nui, "Roll Sense", "9 9 4 2 1")
    tap(ned, "Roll Sense", "8 6 4 2 1")
    ned.tap("Duty")
    ned.write("The deed", "Took the arrow for the king")
    ned.tap("Earn the point")
    gm.page.get_by_test_id("moment").wait_for()
    gm.page.get_by_test_id("feed").scroll_into_view_if_needed()
    gm.page.get_by_test_id("moment").wait_for(state="hidden")
    yield gm, "live"


SCENES = {reign: "dark", scarterra: "light", reign_fight: "light"}


def picture(player: Player, name: str) -> None:
    player.toast.evaluate_all("all => all.forEach((each) => each.remove())")
    player.page.screenshot(path=FOLDER / f"{name}.png")


def take_pictures(phone: Callable[[str], Player]) -> None:
    for scene, theme in SCENES.items():
        for name in scene(player := phone(theme)):
            player.scroll_to_top()
            picture(player, name)
        player.page.close()
    for player, name in table(phone("light"), phone("light"), phone("light")):
        picture(player, name)


def main() -> None:
    relay = Relay()
    relay.start()
    with TemporaryDirectory() as site, sync_playwright() as playwright:
        build(Path(site), relays=[relay.url])
        server = Server(Path(site))
        with server.running(), launch(playwright) as browser:

            def phone(theme: str) -> Player:
                looks: dict[str, Any] = {"color_scheme": theme, "reduced_motion": "reduce"}
                page = browser.new_page(**PHONE, **looks, device_scale_factor=1.5)
                page.add_init_script(LOADED_DICE)
                page.goto(server.url)
                wait_until_ready(page)
                return Player(page)

            take_pictures(phone)
    relay.stop()


if __name__ == "__main__":
    main()
