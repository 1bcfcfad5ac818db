"""Opened links. Nothing is stored until the player acts on one."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from unshakable.core.call import Award, Call, Gain
from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.live import Invitation
from unshakable.core.moment import Moment
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import clip
from unshakable.readers.links import MOST_LINKS, mended
from unshakable.shell.actions import action, go, show
from unshakable.shell.screens import link_offers, witness
from unshakable.shell.screens.seat import seat_rows
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import result
from unshakable.shell.widgets.moment import moment_card
from unshakable.shell.widgets.parts import button, card, docked, empty, hint, named
from unshakable.storage.steps import try_out
from unshakable.table import awards, chronicle, concerns, inbox, links, rolls, witnesses


def screen(tab: Tab) -> Node:
    found = [mended(each) for each in tab.route.subject.split(",")[:MOST_LINKS]]
    # A comma after a link is only punctuation.
    found = [link for place, link in enumerate(found) if not place or link.startswith("u")]
    news = [link for link in found if concerns.is_news(tab.session, link)]
    cards = [_card(tab, link, link in news) for link in found]
    return [
        h.div(".stack.narrow")[cards, not news and _for_my_app(tab)],
        news and docked(_take(tab, news)),
    ]


def game_linked(tab: Tab) -> str | None:
    return links.game_of(tab.session.games, mended(tab.route.subject.partition(",")[0]))


def _take(tab: Tab, news: list[str]) -> Node:
    tried = try_out(tab.session, do := inbox.take(news))
    label = "Take it in" if len(news) == 1 else f"Take all {len(news)} in"
    if isinstance(tried, Refused):
        return [
            button(label, do, "primary big", refusal=tried),
            tried.rule == "first" and _first(tab, news[0]),
        ]
    sheets = (
        (e, tab.session.at(e.key)) for e in tried.records.values() if isinstance(e, Character)
    )
    changes = any(
        isinstance(was, Character) and (was.points, was.boxes) != (now.points, now.boxes)
        for now, was in sheets
    )
    stale = len(news) == 1 and tried.announced == inbox.NOTHING_NEW
    note = "Settles wounds and points" if changes else inbox.NOTHING_NEW if stale else ""
    warning = clip(tried.said[0], 70) if tried.stays else ""
    return button(label, do, "primary big", note=note or warning)


def _card(tab: Tab, link: str, concerns_us: bool) -> Node:
    try:
        game, thing, _ = opened = links.open_link(tab.session.games, link)
    except Malformed as error:
        ways_on = [
            button("Paste the whole message", show("paste")),
            button("Go to the dice", go("roll")),
        ]
        return h.div(role="alert")[empty("This link cannot be opened", str(error), ways_on)]
    false_claim = opened.false_claim
    text = f"Corrected. The link said “{false_claim}”, but the rules say this."
    corrected = false_claim and h.div(".notice.grave", role="alert")[h.p[text]]
    if isinstance(thing, Character):
        from unshakable.shell.screens.imports import from_link

        return from_link(tab, link, thing)
    if isinstance(thing, Invitation):
        from unshakable.shell.screens.live import joining

        return joining(tab, link, thing)
    if isinstance(thing, Seat):
        roll = thing.rolls[-1]
        seen = (*thing.rolls[:-1], witnesses.thrown_here(tab.session, roll) or roll)
        shown = [
            result.linked_card(e, tab.screens_of(game).roll.dice(e), thing.phone) for e in seen
        ]
        guest = tab.session.guest(game)
        return [
            corrected,
            [moment_card(each) for each in chronicle.moments_of(guest, roll, thing.words)],
            shown,
            witness.offers(tab, link, roll)
            or (not concerns_us and link_offers.for_a_roll(tab, link, game, thing)),
        ]
    if isinstance(thing, Encounter):
        points = [
            moment_card(thing.moment(seat.id, *spend))
            for seat in (() if thing.ended else thing.present)
            for spend in thing.spends_now(seat.id).items()
        ]
        offers = link_offers.for_an_encounter(tab, link, game, thing)
        return [corrected, points[-2:], _encounter(tab, game, thing, offers)]
    if isinstance(thing, Gain):
        return moment_card(thing.moment or Moment(thing.who, True, "", "", thing.deed))
    summary, offers = thing.telling().summary, None
    if isinstance(thing, Call):
        offers = link_offers.for_a_call(tab, link, thing)
    elif isinstance(thing, Award) and tab.session.everyone(game):
        offers = link_offers.as_each(
            tab, game, "Apply it", lambda who: awards.apply_award(link, who)
        )
    elif isinstance(thing, Award):
        offers = hint("This browser has no character of that game to apply it to.")
    caption: Node = [summary.who and [h.b[named(summary.who)], " · "], summary.what]
    return result.result_card(None, caption, h.p(".verdict.long")[named(summary.verdict)], offers)


def _encounter(tab: Tab, game: str, encounter: Encounter, offers: Node) -> Node:
    screens = tab.screens_of(game).fight
    dice = [
        h.div(".entry")[
            h.p(".caption")[
                h.b[named(encounter.name(seat.id))],
                " · ",
                named(thrown[0].what),
                [h.small[each] for each in _trusts(encounter, seat)],
            ],
            screens.dice_of(encounter, seat),
        ]
        for seat in screens.seats(encounter)
        if (thrown := [roll for roll in seat.rolls if roll.is_a_throw])
    ]
    headline = "The fight is over" if encounter.ended else encounter.headline()
    story = not encounter.ended and screens.story(encounter, "", None)
    rows = seat_rows(tab, game, encounter, None)
    verdict = h.p(".verdict.long")[headline]
    return result.result_card(None, encounter.title, verdict, offers, story, rows, dice)


def _trusts(encounter: Encounter, seat: Seat) -> Iterable[str]:
    return dict.fromkeys(encounter.trust(seat, roll) for roll in seat.rolls if roll.is_a_throw)


def _for_my_app(tab: Tab) -> Node:
    """Chat apps open links in a browser that cannot see the installed app's characters."""
    if tab.device.installed or (tab.session.everyone() and not tab.device.ios):
        return None
    text = "Copy this link, open your app, and choose Paste a link from its menu."
    return card(
        "Are your characters in the installed app?",
        hint(text),
        button("Copy for my app", copy_link()),
    )


@action
def copy_link(tab: Tab) -> None:
    tab.after_sending = None
    tab.device.copy(f"{tab.device.address}{tab.route.fragment}")


def _first(tab: Tab, link: str) -> Node:
    """Its link tells whoever answered second that theirs does not count."""
    _, late = links.holding(tab.session, link, Encounter)
    own = [
        roll.id for seat in late.seats for roll in seat.rolls if rolls.find(tab.session, roll.id)
    ]
    return button("Share the first answer", rolls.share_roll(own[0]), "accent")
