"""What the chat is told of an encounter: the outcome, who is awaited, and last of all the dice."""

from collections import defaultdict

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.seat import Seat
from unshakable.core.telling import Sentence
from unshakable.core.words import count, listed, sentence, tallied


def chat_lines(copy: Copy) -> list[Sentence]:
    """The GM tells of everyone. A player tells of their own part, until the round is decided."""
    encounter = copy.encounter
    earlier = _not_yet_told(copy) if copy.hosting and encounter.fight else []
    earlier += [
        Sentence(
            f"{encounter.ROUND.title()} {blow.round}: {encounter.blow_sentence(at, blow)}", "blow"
        )
        for at, _, blow in copy.blows_that_the_gm_lacks
    ]
    if encounter.ended:
        over = Sentence(f"The fight is over, after {count(encounter.round - 1, encounter.ROUND)}.")
        standing = [f"{encounter.name(seat.id)}: {seat.as_seen}" for seat in encounter.everyone]
        return [*earlier, over, *(Sentence(each, "spent") for each in standing)]
    is_under_way = encounter.fight and (encounter.awaited or encounter.RECORDS_AT_ONCE)
    is_whole = copy.hosting or not is_under_way
    seats = [seat for seat in encounter.present if is_whole or seat.id in copy.mine]
    story = [
        line
        for line in _story(encounter)
        if is_whole or any(seat.id in line.seats for seat in seats)
    ]
    points = _points(encounter, seats)
    tagged = [
        Sentence(f"{encounter.name(e.id)} is tagged {encounter.tell_tags(e.id)}.", "spent")
        for e in seats
        if copy.hosting and e.id in encounter.tags
    ]
    first, *rest = story + points + tagged + _comings_and_goings(copy) + _whose_move(copy)
    if encounter.fight:
        first = Sentence(f"{encounter.ROUND.title()} {encounter.round}: {first.text}")
    notes = (*_origins(encounter, seats), *_dice(encounter, seats))
    return [*earlier, first, *rest, *notes]


def _story(encounter: Encounter) -> list[Sentence]:
    """A hit that dice still to come could stop is not told."""
    lines = encounter.sentences()
    if encounter.awaited and not encounter.RECORDS_AT_ONCE:
        attempts = [line._replace(weight="blow") for line in encounter.attempts()]
        return [*encounter.rulings, *attempts, *(e for e in lines if e.weight == "spent")]
    if not (encounter.fight or encounter.awaited or any(line.weight == "blow" for line in lines)):
        # In a contest with no hit, the headline is the outcome.
        lines = [Sentence(f"{encounter.headline()}.", "blow"), *lines]
    return sorted([*lines, *encounter.attempts()], key=lambda line: line.weight != "blow")


def _not_yet_told(copy: Copy) -> list[Sentence]:
    """Earlier rounds' blows and spends, and strikings out, that the chat has yet to hear of."""
    encounter, found = copy.encounter, defaultdict[str, list[str]](list)
    struck = []
    for seat_id, name, blow in encounter.blows:
        is_new = name not in (*copy.posted, *encounter.ledger(seat_id).struck)
        if copy.has_yet_to_tell_of_striking(seat_id, name):
            struck.append(f"Struck out: {encounter.blow_sentence(seat_id, blow)}")
        elif is_new and blow.round < encounter.round:
            found[f"{encounter.ROUND.title()} {blow.round}"].append(
                encounter.blow_sentence(seat_id, blow)
            )
    for seat_id, ledger in encounter.ledgers.items():
        for name, spend in ledger.spends.items():
            if spend.round < encounter.round and name not in (*copy.posted, *ledger.struck):
                what = encounter.SPENDS.get(spend.what, "a point")
                found[f"{encounter.ROUND.title()} {spend.round}"].append(
                    f"{encounter.name(seat_id)} spends on {what}."
                )
    told = ((when, *tallied(lines)) for when, lines in found.items())
    lines = (line for when, first, *rest in told for line in (f"{when}: {first}", *rest))
    return [Sentence(line, "blow") for line in (*tallied(struck), *lines)]


def _comings_and_goings(copy: Copy) -> list[Sentence]:
    encounter = copy.encounter
    if copy.hosting or not encounter.fight:
        return []
    own = [encounter.seat(each) for each in copy.mine]
    return [
        Sentence(
            f"{encounter.name(seat.id)} {'leaves' if seat.left else 'joins'} the fight.", "blow"
        )
        for seat in own
        if seat.left or not (copy.posted or seat.rolls)
    ]


def _whose_move(copy: Copy) -> list[Sentence]:
    """There is always one line, so a message is never bare."""
    encounter, due = copy.encounter, defaultdict[str, list[str]](list)
    others = [seat for seat in encounter.present if seat.id not in copy.mine]
    if copy.hosting and encounter.fight and not others:
        foes = encounter.names(seat.id for seat in encounter.present if seat.side)
        against = f" against {foes}" if foes and not copy.posted else ""
        return [Sentence(f"Open this to join the fight{against}.", "spent")]
    for seat_id in encounter.awaited:
        due[encounter.due_from(seat_id)].append(seat_id)
    if due:
        waits = ", and for ".join(f"{encounter.names(ids)} to {what}" for what, ids in due.items())
        return [Sentence(f"Waiting for {waits}.")]
    if spenders := [
        e.id for e in others if e.will and encounter.hits(e.id) and not encounter.closed
    ]:
        return [Sentence(f"{encounter.names(spenders)} may still spend a point.", "spent")]
    if encounter.fight and (idle := [e.id for e in others if e.id in encounter.yet_to_act]):
        return [Sentence(f"Still to act: {encounter.names(idle)}.", "spent")]
    return [Sentence("Over to the GM." if encounter.fight and not copy.hosting else "", "event")]


def _points(encounter: Encounter, seats: list[Seat]) -> list[Sentence]:
    spent = ((seat, roll.spent_on) for seat in seats for roll in encounter.thrown(seat))
    return [
        Sentence(f"{encounter.name(seat.id)} spends on {listed(what)}.", "spent")
        for seat, what in spent
        if what
    ]


def _origins(encounter: Encounter, seats: list[Seat]) -> list[Sentence]:
    """Each is said once, for everyone to whom it applies."""
    found = defaultdict[str, dict[str, None]](dict)
    for seat in seats:
        for roll in encounter.thrown(seat):
            # The story already tells of a roll that was voided in this round.
            is_told = encounter.round in seat.void.values()
            for doubt in (roll.but(after_void=False) if is_told else roll).doubts:
                found[doubt][seat.id] = None
    return [
        Sentence(f"{sentence(e)}: {encounter.names(ids)}.", "origin") for e, ids in found.items()
    ]


def _dice(encounter: Encounter, seats: list[Seat]) -> list[Sentence]:
    """As one line, so that a message has all of them or none."""
    thrown = (
        (seat, [roll.in_order(roll.faces) for roll in encounter.thrown(seat) if roll.faces])
        for seat in seats
    )
    dice = "; ".join(
        f"{encounter.name(seat.id)} {', '.join(each)}" for seat, each in thrown if each
    )
    return [Sentence(f"Dice: {dice}", "dice")] if dice else []
