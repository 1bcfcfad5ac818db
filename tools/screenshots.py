"""Takes the README's pictures by playing the app."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from tests.e2e.phones import PHONE, wait_until_ready
from tests.e2e.player import Player
from tools.browsers import launch
from unshakable.site.build import build
from unshakable.site.serve import Server

FOLDER = Path(__file__).parents[1] / "docs/screenshots"


def reign(player: Player) -> None:
    player.make_reign("Nui", full=["craving"], mission="Find the heir", craving="Wine")
    player.set_traits(Body=3, Parry=3)
    player.tap("Parry 3")
    player.visit("Roll")
    player.real_dice("3 3 7 9 1 5")
    player.tap("Contest", "10", "Close")


def scarterra(player: Player) -> None:
    player.make_scarterra("Scout", 7)
    player.set_traits(Dexterity=3, Archery=3)
    player.tap("Dexterity 3", "Archery 3")
    player.visit("Roll")
    player.tap("Automatic success")
    player.real_dice("10 8 6 4 3 1")
    player.tap("Next turn")


def fight(player: Player) -> None:
    player.make_reign("Ned", full=["duty"], duty="The village")
    player.visit("Table", "REIGN fight")
    player.tap("Add fighters", "Add Ned")
    player.pick("Weapon", "Dagger: Width Killing")
    for name in ("Bif", "Guard"):
        player.write("Name", name)
        player.tap("Add the extra")
    player.tap("Done")
    player.pick("Ned: action 1", "Parry")
    player.pick("Guard: action 1", "Attack Bif")
    for dice in ("1 1 6 9", "2 2 2 8", "7 7 7 4"):
        player.tap("Real dice")
        player.enter_dice(dice)


SCENES: dict[Callable[[Player], None], str] = {reign: "dark", scarterra: "light", fight: "dark"}


def main() -> None:
    with TemporaryDirectory() as site, sync_playwright() as playwright:
        build(Path(site))
        server = Server(Path(site))
        with server.running(), launch(playwright) as browser:
            for scene, theme in SCENES.items():
                looks: dict[str, Any] = {"color_scheme": theme, "reduced_motion": "reduce"}
                page = browser.new_page(**PHONE, **looks, device_scale_factor=2)
                page.goto(server.url)
                wait_until_ready(page)
                scene(Player(page))
                page.screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
