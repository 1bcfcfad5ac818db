"""Declaring a roll to a witness, throwing as one, and taking the result."""

from htpy import Node

from unshakable.app import replies
from unshakable.app.games import Game, part
from unshakable.app.replies import StampT
from unshakable.app.stamp import Stamp
from unshakable.core import typed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused, why_not
from unshakable.ui import forms
from unshakable.ui.actions import action, at_once
from unshakable.ui.opened import held, opened
from unshakable.ui.parts import Dialog, button, card, hint
from unshakable.ui.roll import announce
from unshakable.ui.sharing import share, share_own
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
    record = tab.session.record
    return Dialog(
        "A witnessed roll",
        [
            hint(
                "You declare the roll and pay for it now. Your witness opens the message, "
                "and their phone throws the dice."
            ),
            part("ui", record.game, "roll").declaration(tab),
            forms.form(
                declare(),
                forms.text(tab, "Witness", "witness", tab.session.phone.witness),
                submit="Declare and share",
            ),
        ],
    )


@at_once
def declare(tab: Tab) -> None:
    session = tab.session
    name = typed.text(
        tab.entered("witness", session.phone.witness),
        "The witness's name",
        NAME_LIMIT,
        required=True,
    )
    part("app", session.record.game, "rolling").roll(session, witness=name)
    session.keep(session.phone.but(witness=name))
    tab.done()
    tab.go("roll")
    announce(tab)
    share_own(tab, session.record, session.record.shown.id)  # type: ignore[union-attr]


def as_seen_here(tab: Tab, roll: StampT) -> StampT:
    """A declaration that this phone has thrown for is shown with its dice."""
    return (replies.witnessed(tab.session, roll) if roll.waiting_for else None) or roll


def offers(tab: Tab, roll: Stamp) -> Node:
    """What this phone can do about a declaration, or about a witness's result."""
    session = tab.session
    owner = replies.owner(session, roll.id)
    if roll.waiting_for and owner:
        text = f"This roll is yours. {roll.waiting_for} opens this link and throws the dice."
        return card("Your declaration", hint(text), rule="witness")
    if roll.waiting_for and replies.witnessed(session, roll):
        text = "These dice are thrown, and will stay the same. Post them in the chat."
        return card(
            "You are the witness",
            hint(text),
            button("Share", send_result(), "primary big"),
            rule="witness",
        )
    if roll.waiting_for:
        text = f"Only {roll.waiting_for} should throw, since the result will carry that name."
        return card(
            "For the witness",
            hint(text),
            button("Throw the dice", throw(), "primary big"),
            rule="witness",
        )
    if owner and roll.sources[-1].kind == "witness":
        refusal = why_not(replies.check_witnessed, owner, roll)
        return card(
            "Your witness has thrown",
            button("Take this result", take(), "primary", refusal=refusal),
            rule="once",
        )
    return None


@action
def throw(tab: Tab) -> None:
    game, declared = _roll(tab)
    result = replies.witness(tab.session, declared)
    tab.announcement = part("ui", game, "result").in_short(result)


@at_once
def send_result(tab: Tab) -> None:
    game, declared = _roll(tab)
    share(tab, game, replies.witness(tab.session, declared))


@action
def take(tab: Tab) -> None:
    _, result = _roll(tab)
    if (owner := replies.owner(tab.session, result.id)) is None:
        raise Refused("That roll is no longer here.")
    replies.take_witnessed(tab.session, owner, result)
    tab.go("roll")
    announce(tab)


def _roll(tab: Tab) -> tuple[Game, Stamp]:
    return opened(tab).game, held(tab, Stamp)
