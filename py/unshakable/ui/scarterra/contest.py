"""A resisted roll, with the opponent's successes tapped in."""

from unshakable.app.scarterra import rolling
from unshakable.app.scarterra.character import Character
from unshakable.core.refusal import Refused
from unshakable.ui.actions import action, enter
from unshakable.ui.parts import Dialog, button, choice, hint, row, why
from unshakable.ui.roll import announce
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
    shown = tab.session.character(Character).shown
    if shown is None:
        raise Refused("No dice have been thrown yet.")
    most = 20 if tab.entered("many") else 10
    counts = ((str(n), resist(n), n == shown.resisted_by) for n in range(most))
    return Dialog(
        "Resisted roll",
        [
            row(
                hint(
                    "How many successes did the opponent get? Or share your roll, and they "
                    "can answer it."
                ),
                why("Resisted rolls", "resisted"),
            ),
            choice("The opponent's successes", counts, "keys"),
        ],
        [
            button("Not resisted", resist(None)),
            most == 10 and button("Ten or more", enter("many", "on")),
        ],
    )


@action
def resist(tab: Tab, successes: int | None) -> None:
    rolling.resist(tab.session, successes)
    tab.done()
    announce(tab)
