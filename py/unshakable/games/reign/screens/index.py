"""REIGN's screens, as the shell sees them. Each module is imported when it is first needed."""

from collections.abc import Callable, Sequence

from htpy import Node

from unshakable.games.reign.play.will import DEEDS
from unshakable.games.reign.screens import EDIT_PASSIONS
from unshakable.games.reign.screens import roll as roll_screens
from unshakable.shell import game as shell
from unshakable.shell.actions import go, show
from unshakable.shell.tab import Tab
from unshakable.storage.journal import Entry
from unshakable.storage.steps import Do


class ReignScreens:
    intro = (
        "Equal faces make a set. Will is earned by living up to your Passions, and buys a reroll "
        "when it counts: make a character to keep yours."
    )
    credit = "REIGN is by Greg Stolze. The Destiny house rule is from “REIGN: The Line”."

    @property
    def rule_notes(self) -> shell.RuleNotes:
        from unshakable.games.reign.screens import rule_notes

        return rule_notes

    @property
    def roll(self) -> shell.RollScreens[Tab]:
        return roll_screens

    @property
    def fight(self) -> shell.FightScreens[Tab]:
        from unshakable.games.reign.screens import fight

        return fight

    @property
    def sheets(self) -> shell.SheetScreens[Tab]:
        from unshakable.games.reign.screens import new_character

        return new_character

    @property
    def party(self) -> shell.PartyScreens[Tab]:
        from unshakable.games.reign.screens import party

        return party

    def page(self, name: shell.SheetPage) -> Callable[[Tab], Node]:
        match name:
            case "sheet":
                from unshakable.games.reign.screens.traits import screen
            case "edit":
                from unshakable.games.reign.screens.edit import screen
            case "wounds":
                from unshakable.games.reign.screens.wounds import screen
            case "details":
                from unshakable.games.reign.screens.details import screen
        return screen

    def dialog(
        self, name: shell.GameDialog | shell.OwnDialog
    ) -> Callable[[Tab], shell.Dialog] | None:
        match name:
            case "more":
                from unshakable.games.reign.screens.more import dialog
            case "odds":
                from unshakable.games.reign.screens.chart import dialog
            case "dice":
                from unshakable.games.reign.screens.real_dice import dialog
            case "will":
                from unshakable.games.reign.screens.will import dialog
            case "passions":
                from unshakable.games.reign.screens.passions import dialog
            case "location":
                from unshakable.games.reign.screens.wounds import dialog
            case "call":
                from unshakable.games.reign.screens.call import dialog
            case "setup":
                from unshakable.games.reign.screens.seat_setup import dialog
            case "spoil":
                from unshakable.games.reign.screens.spoil import dialog
            case _:
                return None
        return dialog

    def follow_up(self, entries: Sequence[Entry]) -> Sequence[tuple[str, Do]]:
        done = any(e.topic == "gain" and e.text.startswith(DEEDS["mission"]) for e in entries)
        return [("Write the next Mission", show(EDIT_PASSIONS, "mission"))] if done else []

    def way_out(self, tab: Tab, rule: str, refused: Do | None) -> tuple[str, Do] | None:
        is_down = rule == "wounds" and tab.character.is_down
        return ("Go to Wounds", go("wounds")) if is_down else None
