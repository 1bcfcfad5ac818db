"""Scarterra's links, opened."""

from htpy import Node

from unshakable.app import replies
from unshakable.app.scarterra import exchange, occasions
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.occasions import Occasion
from unshakable.app.scarterra.rolled import Shown
from unshakable.app.scarterra.setup import Call
from unshakable.core.refusal import Refused, why_not
from unshakable.ui import witness
from unshakable.ui.actions import action
from unshakable.ui.opened import actors, as_each, held, plain_card, set_up_and_go, take_call
from unshakable.ui.parts import button, card, hint
from unshakable.ui.roll import announce
from unshakable.ui.scarterra import result
from unshakable.ui.scarterra.roll import described
from unshakable.ui.scarterra.strip import tally
from unshakable.ui.tab import Tab


def view(tab: Tab, thing: Shown | Occasion | Call) -> Node:
    if isinstance(thing, Shown):
        return [
            result.from_link(witness.as_seen_here(tab, thing)),
            _reply(tab, thing) or witness.offers(tab, thing) or _answer(tab, thing),
        ]
    if isinstance(thing, Occasion):
        if not actors(tab, "scarterra", guest=False):
            return plain_card(tab, hint("This browser has no Scarterra character to apply it to."))
        buttons = as_each(
            tab,
            "scarterra",
            "Apply it",
            apply,
            lambda each: why_not(occasions.passing, each, thing),
            lambda each: f"{each.name}: {tally(each.state)}",
        )
        return plain_card(tab, buttons)

    def pool(character: Character) -> str:
        return (
            "Enter your pool next"
            if character.is_guest
            else f"{character.name}: {described(tab, character, thing.setup)[0]}"
        )

    return plain_card(
        tab,
        as_each(
            tab,
            "scarterra",
            "Set it up",
            take_call,
            lambda each: why_not(exchange.called, each, thing),
            pool,
        ),
    )


def _answered(tab: Tab, reply: Shown) -> Character | None:
    owner = reply.other and replies.owner(tab.session, reply.other.id)
    return owner if isinstance(owner, Character) else None


def _reply(tab: Tab, reply: Shown) -> Node:
    if not (character := _answered(tab, reply)):
        return None
    refusal = why_not(exchange.taking_reply, character, reply)
    text = "Willpower is spent before the dice, so no point can change this now."
    return card(
        "An answer to your roll",
        hint(text),
        button("Take this answer", take_reply(), "primary", refusal=refusal),
        rule="once",
    )


def _answer(tab: Tab, shown: Shown) -> Node:
    if replies.owner(tab.session, shown.id):
        return hint("This roll was made on this phone.")
    if shown.answered or shown.pool.kind == "fatigue":
        return None
    buttons = as_each(
        tab,
        "scarterra",
        "Answer",
        answer,
        lambda each: why_not(exchange.answering, each, shown.alone),
    )
    return card(
        "Resist it",
        hint("Your successes are taken from theirs. Then share the outcome."),
        buttons,
        rule="resisted",
    )


@action
def answer(tab: Tab, character_id: str) -> None:
    set_up_and_go(
        tab,
        exchange.answering(tab.session.character(Character, character_id), held(tab, Shown).alone),
    )


@action
def take_reply(tab: Tab) -> None:
    reply = held(tab, Shown)
    if not (character := _answered(tab, reply)):
        raise Refused("That roll is no longer here.")
    exchange.take_reply(tab.session, character, reply)
    tab.go("roll")
    announce(tab)


@action
def apply(tab: Tab, character_id: str) -> None:
    occasion = held(tab, Occasion)
    occasions.apply(tab.session, occasion, [tab.session.character(Character, character_id)])
    tab.session.switch(character_id)
    tab.go("roll")
    tab.say(f"{occasion.title}. {tally(tab.session.character(Character).state)}.")
