"""Opened links. Nothing is stored until the player acts on one."""

from collections.abc import Callable, Iterable, Sequence

import htpy as h
from htpy import Node

from unshakable.core.call import Award, Call, Gain
from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.kinds import ENCOUNTER
from unshakable.core.live import Invitation
from unshakable.core.moment import Moment
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import clip
from unshakable.readers.links import MOST_LINKS, mended
from unshakable.readers.typed import same_name
from unshakable.shell.actions import action, go, show
from unshakable.shell.screens import witness
from unshakable.shell.screens.seat import seat_rows
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms, result
from unshakable.shell.widgets.moment import moment_card
from unshakable.shell.widgets.parts import button, card, empty, folded, hint, named, row
from unshakable.storage.steps import Do, refusal_of, try_out
from unshakable.table import (
    calls,
    chronicle,
    concerns,
    contests,
    copies,
    inbox,
    links,
    rolls,
    witnesses,
)


def screen(tab: Tab) -> Node:
    found = [mended(each) for each in tab.route.subject.split(",")[:MOST_LINKS]]
    # A comma after a link is only punctuation.
    found = [link for place, link in enumerate(found) if not place or link.startswith("u")]
    news = [link for link in found if concerns.is_news(tab.session, link)]
    cards = [_card(tab, link, link in news) for link in found]
    return [
        h.div(".stack.narrow")[cards, not news and _for_my_app(tab)],
        news and h.div(".dock.row")[_take(tab, news)],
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
            or (not concerns_us and _roll_offers(tab, link, game, thing)),
        ]
    if isinstance(thing, Encounter):
        points = [
            moment_card(thing.moment(seat.id, *spend))
            for seat in (() if thing.ended else thing.present)
            for spend in thing.spends_now(seat.id).items()
        ]
        offers = _encounter_offers(tab, link, game, thing)
        return [corrected, points[-2:], _encounter(tab, game, thing, offers)]
    if isinstance(thing, Gain):
        return moment_card(thing.moment or Moment(thing.who, True, "", "", thing.deed))
    summary, offers = thing.telling().summary, None
    if isinstance(thing, Call):
        offers = _call_offers(tab, link, thing)
    elif isinstance(thing, Award) and tab.session.everyone(game):
        offers = _as_each(tab, game, "Apply it", lambda who: calls.apply_award(link, who))
    elif isinstance(thing, Award):
        offers = hint("This browser has no character of that game to apply it to.")
    caption: Node = [summary.who and [h.b[named(summary.who)], " · "], summary.what]
    return result.result_card(None, caption, h.p(".verdict.long")[named(summary.verdict)], offers)


def _call_offers(tab: Tab, link: str, call: Call) -> Node:
    """Whoever has the traits can roll at once. Plain dice have to be counted first."""
    actors, rows = _actors(tab, call.game), []
    for place, who in enumerate(actors):
        whom = f" as {who.name}" if len(actors) > 1 else ""
        do, kind = calls.set_it_up(link, who.id), "" if place else "primary"
        if not (pool := calls.pool_for(tab.session, link, who)):
            refusal = refusal_of(tab.session, do)
            rows.append(row(button(f"Set it up{whom}", do, kind, refusal=refusal, note=who.name)))
            continue
        set_up = button(f"Set it up{whom}", do, note="To spend first, or for real dice")
        rolling = button(f"Roll{whom}", calls.roll_for_it(link, who.id), f"{kind} throws")
        rows.append(h.div(".stack.tight")[hint(f"{who.name} has {pool}."), row(set_up, rolling)])
    return rows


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


def _encounter_offers(tab: Tab, link: str, game: str, sent: Encounter) -> Node:
    """A way in for each character here who is not yet playing in it."""
    session = tab.session
    if reason := concerns.why_read_only(session, game, sent):
        return h.p(".warning")[reason]
    copy = session.find(ENCOUNTER, sent.id)
    if not sent.fight or (copy and (copy.hosting or copy.game != game)):
        return None
    actors, seated = _actors(tab, game), concerns.sheets_here(session, game, sent)
    run = [seat for seat in sent.present if seat.run_by == "gm" or not seat.owner]
    theirs = {seat.member for seat in run}
    busy = [seated[seat.id].id for seat in run if seat.id in seated]
    if copy:
        acting = (e for e in copy.mine if e in copy.sheets and not copy.encounter.seat(e).left)
        busy += [copy.sheets[each] for each in acting]
    claims: dict[bool, list[Node]] = {True: [], False: []}
    for who in (each for each in actors if each.has_sheet):
        for seat in (e for e in inbox.claimable(sent, copy, who) if e.id not in seated):
            plainly, do = inbox.is_likely(seat, who), inbox.claim(link, seat.id, who.id)
            if (plainly or who is actors[0]) and (seat.owner or who.id not in busy):
                verb = "Join as" if plainly and not (seat.owner or sent.ended) else "I am"
                label = f"{verb} {sent.name(seat.id)}"
                note = f"Settles {who.name}'s sheet" if seat.owner else "The GM has kept this seat"
                offer = button(label, do, "primary" if plainly else "", note=note)
                claims[plainly].append(offer)
    free = (each for each in actors if each.id not in (*busy, *theirs))
    joins = [
        button(
            _joining(who, any(inbox.is_likely(seat, who) for seat in run if not seat.player)),
            do,
            "" if place or claims[True] or busy else "primary",
            refusal=refusal_of(session, do),
        )
        for place, who in enumerate(() if sent.ended else free)
        for do in [inbox.join(link, who.id)]
    ]
    return h.div(".stack.tight")[
        claims[True],
        joins,
        bool(claims[False]) and folded(tab, "The GM runs my fighter", claims[False]),
    ]


def _joining(who: Character, has_a_namesake: bool) -> str:
    if has_a_namesake:
        return f"Take a new seat as {who.name}"
    return f"Join as {who.name}" if who.name else "Join with plain dice"


def _roll_offers(tab: Tab, link: str, game: str, sent: Seat) -> Node:
    session, screens, roll = tab.session, tab.screens_of(game).fight, sent.rolls[-1]
    if rolls.find(session, roll.id) or rolls.was_voided(session, roll.id):
        return hint("This roll was made on this phone.")
    if copy := contests.answered(session, roll.id):
        place = "fight" if copy.encounter.fight else "contest"
        return button(f"Go to the {place}", go("fight", copy.id), "primary")
    keep = button("Keep in the Log", inbox.keep_in_the_log(link))
    if roll.asked and roll.asked.is_opposed:
        return [
            hint("If you were called to resist this, roll for the call and open it again."),
            keep,
        ]
    if not (advice := screens.answer_hint(roll)):
        return keep
    answers = [_as_each(tab, game, "Answer", lambda who: contests.answer(link, who))]
    opponents = [
        button(f"Answer as {each.name}", contests.answer(link, each.id))
        for each in session.players(game, "opponent")
        if each.id != tab.character.id
    ]
    answers.append(bool(opponents) and folded(tab, "An opponent answers", opponents))
    return [_into_the_fight(tab, link, game, sent), card("Your move", hint(advice), answers), keep]


def _into_the_fight(tab: Tab, link: str, game: str, sent: Seat) -> Node:
    copy = copies.running(tab.session, game)
    if not (copy and copy.hosting):
        return None
    encounter, roll = copy.encounter, sent.rolls[-1]
    # Unless a seat has the roller's id, the GM says whether one that has nobody's is hers.
    run = (each for each in encounter.present if each.run_by == "gm" and not each.player)
    is_seated = any(each.member == sent.id for each in encounter.present)
    free = {} if is_seated else {each.id: encounter.name(each.id) for each in run}
    likely = next((e for e, name in free.items() if same_name(name, sent.name or "Someone")), "")
    seat_id = tab.entered("seat", likely) if free else ""
    whose = bool(free) and forms.one_of(
        tab, "Whose seat", "seat", free | {"": "A new seat"}, likely
    )
    targets = {f"Attack {e.name}": e.id for e in encounter.present if e.side and not e.is_down}
    if not tab.screens_of(game).fight.attacks(roll):
        targets = {"Take it into the fight": ""}
    buttons = [
        button(words, do, "accent", refusal=refusal_of(tab.session, do))
        for words, target in targets.items()
        for do in [contests.bring_to_fight(link, target, seat_id)]
    ]
    return buttons and card("Take it into the fight", whose, buttons)


def _actors(tab: Tab, game: str) -> Sequence[Character]:
    """Who here could act on a link: the one playing first, or with no character a guest."""
    current = tab.character
    others = [each for each in tab.session.everyone(game) if each.id != current.id]
    if current.game == game and current.has_sheet and current.status == "playing":
        return [current, *others]
    return others or [tab.session.guest(game)]


def _as_each(tab: Tab, game: str, verb: str, do: Callable[[str], Do]) -> Node:
    """One button for each character who could act."""
    actors = _actors(tab, game)
    return [
        button(
            verb if len(actors) == 1 else f"{verb} as {each.name}",
            do(each.id),
            "" if place else "primary",
            refusal=refusal_of(tab.session, do(each.id)),
            note=each.name if len(actors) == 1 else "",
        )
        for place, each in enumerate(actors)
    ]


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
