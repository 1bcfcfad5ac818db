"""Scarterra's screens, as the shell sees them. Each module is imported when it is first needed."""

from collections.abc import Callable, Sequence

from htpy import Node

from unshakable.core.frozen import narrow
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.clock import let_pass, next_turn_and
from unshakable.games.scarterra.rules import ONE_A_TURN
from unshakable.games.scarterra.screens import roll as roll_screens
from unshakable.shell import game as shell
from unshakable.shell.actions import act, action, go, show
from unshakable.shell.tab import Tab
from unshakable.storage.journal import Entry
from unshakable.storage.steps import Do


class ScarterraScreens:
    intro = (
        "Each 1 cancels a hit. Willpower is a few points that buy a success or hold off pain: "
        "make a character to keep yours."
    )
    credit = "Scarterra is by Scalenex."

    @property
    def rule_notes(self) -> shell.RuleNotes:
        from unshakable.games.scarterra.screens import rule_notes

        return rule_notes

    @property
    def roll(self) -> shell.RollScreens[Tab]:
        return roll_screens

    @property
    def fight(self) -> shell.FightScreens[Tab]:
        from unshakable.games.scarterra.screens import fight

        return fight

    @property
    def sheets(self) -> shell.SheetScreens[Tab]:
        from unshakable.games.scarterra.screens import new_character

        return new_character

    @property
    def party(self) -> shell.PartyScreens[Tab]:
        from unshakable.games.scarterra.screens import party

        return party

    def page(self, name: shell.SheetPage) -> Callable[[Tab], Node]:
        match name:
            case "sheet":
                from unshakable.games.scarterra.screens.traits import screen
            case "edit":
                from unshakable.games.scarterra.screens.edit import screen
            case "wounds":
                from unshakable.games.scarterra.screens.wounds import screen
            case "details":
                from unshakable.games.scarterra.screens.details import screen
        return screen

    def dialog(
        self, name: shell.GameDialog | shell.OwnDialog
    ) -> Callable[[Tab], shell.Dialog] | None:
        match name:
            case "more":
                from unshakable.games.scarterra.screens.more import dialog
            case "odds":
                from unshakable.games.scarterra.screens.chart import dialog
            case "dice":
                from unshakable.games.scarterra.screens.real_dice import dialog
            case "damage":
                from unshakable.games.scarterra.screens.damage_ahead import dialog
            case "will":
                from unshakable.games.scarterra.screens.will import dialog
            case "call":
                from unshakable.games.scarterra.screens.call import dialog
            case "occasion":
                from unshakable.games.scarterra.screens.party import dialog
            case "setup":
                from unshakable.games.scarterra.screens.seat_setup import dialog
            case _:
                return None
        return dialog

    def follow_up(self, entries: Sequence[Entry]) -> Sequence[tuple[str, Do]]:
        return ()

    def way_out(self, tab: Tab, rule: str, refused: Do | None) -> tuple[str, Do] | None:
        character = tab.character
        if rule == ONE_A_TURN and tab.session.is_fighting(character):
            return "Go to the fight", go("fight")
        if rule == ONE_A_TURN:
            return "Next turn, and spend", _in_the_next_turn(refused)
        if rule == "health" and narrow(ScarterraCharacter, character).state.down == "Unconscious":
            return "Rest to wake", let_pass([character.id], {"kind": "rest"})
        ways = {
            "listless": ("Regain", show("will")),
            "fight-turn": ("Go to the fight", go("fight")),
            "coma": ("Wake or die", show("will")),
            "health": ("Go to Wounds", go("wounds")),
        }
        return ways.get(rule)


@action
def _in_the_next_turn(tab: Tab, do: Do | None) -> Do:
    return next_turn_and(tab.character.id, act(tab, do))
