"""Calling for a roll, where it is the same in both games: of whom, against whom, and how openly."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from unshakable.core.call import Against
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.readers import typed
from unshakable.shell.actions import enter
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, picker, row
from unshakable.shell.widgets.sending import sending
from unshakable.storage.steps import Do
from unshakable.table import calls, party

_OPPONENT = "an opponent"
_POOLS = {str(dice): f"{dice} dice" for dice in range(2, 13)}
_USUAL_POOL = "5"


def call_dialog(tab: Tab, send: Do, fields: Node, resisting: Node) -> Dialog:
    """`resisting` are the fields of a second player's roll, or None if nobody can oppose it."""
    who, against = _who(tab), _against(tab) if resisting else ""
    members = {
        each.id: tab.session.campaign.name_of(each.id) for each in tab.session.campaign.playing
    }
    is_here = bool(party.played_here(tab.session, who))
    rivals = {} if is_here else {each: name for each, name in members.items() if each != who}
    choose = [
        bool(members)
        and not tab.route.detail
        and _pick("Who rolls", "who", {"": "Everyone"} | members, who),
        resisting
        and _pick(
            "Against",
            "against",
            {"": "Nobody", _OPPONENT: "An opponent"} | (rivals if len(members) > 1 else {}),
            against,
        ),
    ]
    opponent = row(
        forms.text(tab, "Opponent's name", "opponent", example="The Duchess"),
        forms.one_of(tab, "Their pool", "pool", _POOLS, _USUAL_POOL),
    )
    may_be_secret = bool(members) and not is_here
    whom = [
        row(choose),
        opponent if against == _OPPONENT else against and resisting,
        may_be_secret and forms.tick(tab, "Only the GM sees", "secret"),
    ]
    member = party.addressee(tab.session, tab.route.detail)
    # If either of two players is not live, both need the link.
    away = against in members and not tab.session.campaign.is_live(against)
    do, buttons = sending(tab, "Call", send, against if away else who)
    title = f"Call for a roll from {member.name}" if member else "Call for a roll"
    return Dialog(title, forms.form(do, fields, whom), buttons)


def call(tab: Tab, game: str, terms: Mapping[str, object], resisted_with: object) -> Do:
    """With the game's own `terms`. If nothing can resist it, it is against nobody."""
    who, against = _who(tab), _against(tab) if resisted_with else ""
    if (is_secret := forms.is_ticked(tab, "secret")) and not who:
        raise Refused("Say who rolls, since a secret call is for one player.")
    more: dict[str, object] = {"secret": is_secret}
    if against == _OPPONENT:
        name = typed.text(tab.entered("opponent"), "The opponent's name", NAME_LIMIT)
        more["against"] = Against(name or "Opponent", None, int(tab.entered("pool", _USUAL_POOL)))
    elif against:
        if not who:
            raise Refused("Say who rolls, since only one player can roll against another.")
        if is_secret:
            raise Refused("A roll against another player cannot be for the GM alone. Change one.")
        rival = Against(party.card_of(tab.session, against).name, against)
        more = {"against": rival, "resisted_with": resisted_with}
    return calls.call(game, {**terms, **more, "reason": tab.entered("reason")}, who)


def recent_calls(tab: Tab) -> Node:
    """Each is made afresh in one tap."""
    chips = []
    for each in calls.recent(tab.session):
        who = each.only.id if each.only else ""
        name = each.only.name if each.only else ""
        note = f"{name} · Only the GM sees" if each.secret else name
        do = sending(tab, "", calls.call_again(each.id), who)[0]
        chips.append(button(f"↻ {each.title}", do, "item", note=note))
    return bool(chips) and card("Call again", h.div(".stack.tight")[chips])


def _who(tab: Tab) -> str:
    """Of two players, whoever does not resist is the one who rolls."""
    playing, against = [each.id for each in tab.session.campaign.playing], tab.entered("against")
    others = [each for each in playing if each != against]
    proposed = others[0] if against in playing and len(others) == 1 else ""
    return tab.route.detail or (tab.entered("who") if tab.entered("who") in playing else proposed)


def _against(tab: Tab) -> str:
    against = tab.entered("against")
    is_a_rival = tab.session.campaign.has(against) and against != _who(tab)
    return against if against == _OPPONENT or is_a_rival else ""


def _pick(label: str, name: str, options: Mapping[str, str], chosen: str) -> Node:
    return picker(
        label, ((words, enter(name, key), key == chosen) for key, words in options.items())
    )
