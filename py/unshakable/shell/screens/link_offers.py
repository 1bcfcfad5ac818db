"""What whoever opens a link can do with it."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from unshakable.core.call import Call
from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.kinds import ENCOUNTER
from unshakable.core.seat import Seat
from unshakable.readers.typed import same_name
from unshakable.shell.actions import go
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, folded, hint, row
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import answering, concerns, contests, copies, inbox, rolls


def for_a_call(tab: Tab, link: str, call: Call) -> Node:
    """Whoever has the traits can roll at once. Plain dice have to be counted first."""
    actors = _actors(tab, call.game)
    rows: list[Node] = [call.secret and hint("Only the GM is to see this. Reply to the GM alone.")]
    for place, who in enumerate(actors):
        whom = f" as {who.name}" if len(actors) > 1 else ""
        do, kind = answering.set_it_up(link, who.id), "" if place else "primary"
        if not (pool := answering.pool_for(tab.session, link, who)):
            refusal = refusal_of(tab.session, do)
            rows.append(row(button(f"Set it up{whom}", do, kind, refusal=refusal, note=who.name)))
            continue
        set_up = button(f"Set it up{whom}", do, note="To spend first, or for real dice")
        rolling = button(f"Roll{whom}", answering.roll_for_it(link, who.id), f"{kind} throws")
        rows.append(h.div(".stack.tight")[hint(f"{who.name} has {pool}."), row(set_up, rolling)])
    return rows


def for_an_encounter(tab: Tab, link: str, game: str, sent: Encounter) -> Node:
    """A way in for each character here who is not yet playing in it."""
    session = tab.session
    if reason := concerns.why_read_only(session, game, sent):
        return h.p(".warning")[reason]
    copy = session.find(ENCOUNTER, sent.id)
    may_be_joined = copy is None or (copy.game == game and not copy.hosting)
    if not (sent.fight and may_be_joined):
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
                is_to_play = not seat.owner and not sent.ended
                verb = "Join as" if plainly and is_to_play else "I am"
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


def for_a_roll(tab: Tab, link: str, game: str, sent: Seat) -> Node:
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
    answers = [as_each(tab, game, "Answer", lambda who: contests.answer(link, who))]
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


def as_each(tab: Tab, game: str, verb: str, do: Callable[[str], Do]) -> Node:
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
