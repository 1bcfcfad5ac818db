"""REIGN's links, opened."""

from typing import cast

import htpy as h
from htpy import Node

from unshakable.app import replies
from unshakable.app.reign import exchange, links, table
from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import Fighter, Round, blows_on
from unshakable.app.reign.rolled import Rolled
from unshakable.app.reign.setup import Call
from unshakable.app.reign.story import Story, headline
from unshakable.app.reign.wounding import wounded
from unshakable.core.refusal import Refused, why_not
from unshakable.ui import dice, witness
from unshakable.ui.actions import action, enter, go
from unshakable.ui.opened import actors, as_each, held, opened, plain_card, set_up_and_go, take_call
from unshakable.ui.parts import button, card, hint, named, picker
from unshakable.ui.reign import result
from unshakable.ui.reign import round as round_view
from unshakable.ui.reign.roll import described
from unshakable.ui.reign.wounds import in_short
from unshakable.ui.result import verdict_line
from unshakable.ui.roll import announce
from unshakable.ui.tab import Tab


def view(tab: Tab, thing: Rolled | Round | Call) -> Node:
    if isinstance(thing, Round):
        return [_round(thing), _reply(tab, thing) or _damage(tab, thing)]
    if isinstance(thing, Rolled):
        return [
            result.from_link(witness.as_seen_here(tab, thing)),
            witness.offers(tab, thing) or _answer(tab, thing),
        ]

    def pool(character: Character) -> str:
        line = described(character, exchange.called(character, thing).setup)[0]
        return "Enter your pool next" if character.is_guest else f"{character.name}: {line}"

    return plain_card(
        tab,
        as_each(
            tab,
            "reign",
            "Set it up",
            take_call,
            lambda each: why_not(exchange.called, each, thing),
            pool,
        ),
    )


def _round(round: Round) -> Node:
    options = (
        "Equal Widths land together"
        if round.ties == "together"
        else "Of equal Widths the higher lands first"
    )
    return h.section(".card.result", data_testid="result", aria_label="Result")[
        h.p(".caption")[links.round_title(round)],
        verdict_line(headline(Story(round)), "", ""),
        not round.race and round_view.story(round, None),
        [_fighter(each) for each in round.fighters],
        not round.race and hint(f"{options}{', and wide sets may be split' * round.split}."),
    ]


def _fighter(fighter: Fighter) -> Node:
    if not (thrown := fighter.dice):
        return None
    paid = "".join(f" · Will: {each}" for each in thrown.paid)
    voided = " · a roll before it was voided" * thrown.after_void
    return h.div(".entry")[
        h.p(".caption")[
            h.b[named(fighter.name)],
            thrown.what and f" · {thrown.what}",
            h.small[links.origin(fighter), paid, voided],
        ],
        result.thrown(thrown)
        if isinstance(thrown, Rolled)
        else [
            dice.matched(thrown.throws[-1]),
            [dice.small(each, "First throw") for each in thrown.throws[:-1]],
        ],
    ]


def _answer(tab: Tab, rolled: Rolled) -> Node:
    if update := _reply(tab, rolled):
        return update
    if replies.owner(tab.session, rolled.id):
        return hint("This roll was made on this phone.")
    buttons = as_each(
        tab, "reign", "Answer", answer, lambda each: why_not(exchange.answering, each, rolled)
    )
    return card(
        "Your move",
        hint("Parry it, dodge it, strike back or race it, then share the outcome."),
        buttons,
        rule="contest",
    )


def _reply(tab: Tab, link: Round | Rolled) -> Node:
    if not (found := exchange.replied_to(tab.session, link)):
        return None
    character, reply = found
    refusal = why_not(exchange.taking_reply, character, reply)
    roll_id = reply.fighters[1].id
    known = any(each.id == roll_id and each.answered for each in character.sent)
    return card(
        "An answer to your roll",
        hint("Take it to spend Will on it, or to mark your damage."),
        button("Take this answer", take_reply(), "primary", refusal=refusal),
        bool(refusal) and known and button("Go to the contest", go_to(character.id, roll_id)),
        rule="once",
    )


def _damage(tab: Tab, round: Round) -> Node:
    running = table.stored(tab.session).round
    if running and running.id == round.id:
        return button("Go to this fight", go("fight"), "primary")
    if replies.owner(tab.session, round.fighters[0].id):
        return hint("This contest was shared from this phone.")
    if exchange.is_exchange(round):
        return None
    hit = [each for each in round.fighters if blows_on(round, each.id)]
    here = [each for each in actors(tab, "reign", guest=False) if isinstance(each, Character)]
    if not (hit and here):
        return None

    def namesake(character: Character) -> bool:
        return any(_is(each, character) for each in hit)

    chosen = next((each for each in here if each.id == tab.entered("who")), None)
    chosen = chosen or next(filter(namesake, here), here[0])
    buttons = [
        button(
            f"Take {each.name}'s damage",
            take_damage(chosen.id, each.id),
            "primary" * _is(each, chosen),
            refusal=why_not(exchange.taking_damage, chosen, round, each.id),
            note=_would_leave(chosen, round, each),
        )
        for each in sorted(hit, key=lambda each: not _is(each, chosen))
    ]
    who = len(here) > 1 and picker(
        "Your character", ((each.name, enter("who", each.id), each is chosen) for each in here)
    )
    return card("Were you hit?", who, buttons, rule="once")


def _would_leave(character: Character, round: Round, fighter: Fighter) -> str:
    hurt = wounded(character, blows_on(round, fighter.id), "").saved
    assert isinstance(hurt, Character)
    return f"Leaves {character.name}: {in_short(hurt.wounds)}"


def _is(fighter: Fighter, character: Character) -> bool:
    return fighter.id == character.id or fighter.name.casefold() == character.name.casefold()


@action
def answer(tab: Tab, character_id: str) -> None:
    set_up_and_go(
        tab, exchange.answering(tab.session.character(Character, character_id), held(tab, Rolled))
    )


@action
def take_reply(tab: Tab) -> None:
    if not (found := exchange.replied_to(tab.session, cast(Round | Rolled, opened(tab).thing))):
        raise Refused("That roll is no longer here.")
    _, *consequences = exchange.take_reply(tab.session, *found)
    tab.go("roll")
    announce(tab)
    if consequences:
        tab.say(" ".join(f"{each.text}." for each in consequences), stays=True)


@action
def go_to(tab: Tab, character_id: str, roll_id: str) -> None:
    replies.bring_up(tab.session, tab.session.character(Character, character_id), roll_id)
    tab.go("roll")


@action
def take_damage(tab: Tab, character_id: str, fighter_id: str) -> None:
    character = tab.session.character(Character, character_id)
    tab.session.commit(
        "Damage from a shared round",
        exchange.taking_damage(character, held(tab, Round), fighter_id),
    )
    tab.session.switch(character_id)
    tab.go("wounds")
    tab.say(f"The damage is marked on {character.name}.")
