"""One of the party: a row that says how they stand, and what the GM can do from it."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.campaign import Member
from unshakable.core.card import Card
from unshakable.core.words import ago, sentence
from unshakable.shell.actions import finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, hint, named
from unshakable.shell.widgets.sending import sending
from unshakable.storage.steps import Do
from unshakable.table import party


def member_row(card: Card, do: Do, freshness: str = "") -> Markup:
    label = h.fragment[
        h.span(".named")[named(card.name), h.span(".value")[card.tally]],
        h.small[" · ".join(filter(None, (sentence(card.condition), freshness)))],
        [h.small[named(each)] for each in card.lines],
    ]
    return button(Markup(label), do, "item member")


def how_fresh(tab: Tab, member: Member) -> str:
    if member.status == "left":
        return "Has left the table"
    when = ago(int(tab.session.now()) - member.at)
    return f"Live, last change {when}" if member.is_live else f"By link, {when}"


def member(tab: Tab) -> Dialog:
    who, campaign = tab.route.detail, tab.session.campaign
    card = party.card_of(tab.session, who)
    facts = " · ".join(filter(None, (card.tally, sentence(card.condition))))
    standing = h.p[facts, [h.small(".line")[named(each)] for each in card.lines]]
    if tab.is_a_player:
        return Dialog(card.name, standing)
    fields, give = tab.screens.party.award(tab, who)
    do, buttons = sending(tab, "Give the point", finish(give), who)
    lacking = "To see more, ask for Sheet → Details → Send as a link, and tap Show in my party."
    by_link = campaign.has(who) and not campaign.is_live(who)
    body: Node = [
        standing,
        by_link and not card.lines and hint(lacking),
        button("Call for a roll", show("call", who), "accent", note=f"From {card.name} alone"),
        h.h2["Award a point"],
        forms.form(do, fields),
        by_link and button("Take out of the party", finish(party.take_out(who)), "quiet danger"),
    ]
    return Dialog(card.name, body, buttons)
