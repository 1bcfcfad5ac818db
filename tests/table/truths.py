"""What must hold of phones that have played together."""

import sys
from collections import defaultdict
from functools import reduce

from tests.table.players import story
from unshakable.table import copies


def has_failed():
    return sys.exception() is not None


def copies_on(phone):
    return [copies.current(phone.session, each.id) for each in copies.everything(phone.session)]


def documents(phone):
    return {copy.id: copy.encounter for copy in copies_on(phone)}


def every_phone_tells_the_same_story(phones):
    """The document, the words of its message, and each seat's row on the screen."""
    told = defaultdict(list)
    for phone in phones:
        for copy in copies_on(phone):
            phone.open(f"#/fight:{copy.id}")
            rows = [e["aria-description"] for e in phone.page.root.having("class", "cover")]
            told[copy.id].append((copy.encounter, copy.encounter.telling().lines, rows))
    for first, *others in told.values():
        assert all(each == first for each in others)


def the_sheet_is_what_the_story_says(phone, points):
    character, wounds = phone.character, []
    points -= sum(len(roll.spends) for roll in character.rolls.values())
    for copy in copies_on(phone):
        encounter = copy.encounter
        for seat_id in copy.tied:
            seat, totals = encounter.now(seat_id), encounter.totals_of(seat_id)
            wounds += totals.wounds
            account = character.accounts.get(copy.id)
            followed = account and account.marked == encounter.round
            if encounter.MARKS_AT_ONCE or not encounter.awaited or followed:
                wounds += encounter.wounds_now(seat_id)
            points -= len(totals.spends) + len(encounter.spends_now(seat))
            points -= seat.prepaid * (not encounter.fight)
            # A point that the sheet lacked was said to be lacking, and not taken.
            points += sum(each.paid is None for each in account.spends) if account else 0
    assert character.points == points

    def after(wounds):
        return reduce(lambda c, wound: c.wounded(wound), wounds, character.with_boxes({})).boxes

    # Once boxes overflow, the marks depend on which encounter's wounds came first.
    if len({wound.by for wound in wounds}) < 2 or len(copies_on(phone)) == 1 or _fit(after, wounds):
        assert character.boxes == after(wounds)


def each_seat_stands_as_its_sheet_does(phone):
    """For those who were in one encounter only, the GM's opponents among them."""
    here = copies_on(phone)
    tied = [(copy, seat_id, who) for copy in here for seat_id, who in copy.tied.items()]
    for copy, seat_id, who in tied:
        encounter, character = copy.encounter, copies.character_of(phone.session, copy, seat_id)
        alone = [each for *_, each in tied].count(who) == 1 and encounter.is_present(seat_id)
        final = encounter.MARKS_AT_ONCE or not encounter.awaited
        if alone and final and character and character.has_sheet:
            seat = encounter.at_end(seat_id)
            sheet = seat.cleared(encounter.round).dressed(character)
            assert sheet.condition == seat.condition


def _fit(after, wounds):
    each = [after([wound]) for wound in wounds]
    return all(n == sum(boxes.get(box, 0) for boxes in each) for box, n in after(wounds).items())


def a_contradiction_is_said(phone, before):
    """Dice that were shown have gone or changed, or a finished round's wounds have."""
    for encounter_id, now in documents(phone).items():
        if (was := before.get(encounter_id)) is None:
            continue
        lost = now.round == was.round and not now.ended and _dice(was) - _dice(now)
        shown, since = _wounds(was, was.round), _wounds(now, was.round)
        if was.MARKS_AT_ONCE:
            lost = lost or shown - since
        elif not was.awaited:
            lost = lost or shown != since
        if lost or now.round < was.round:
            assert "changes the story" in phone.page.root.text


def _dice(encounter):
    return {(r.id, r.throws) for seat in encounter.present for r in seat.rolls if r.has_landed}


def _wounds(encounter, up_to):
    return {
        (seat.id, wound)
        for seat in encounter.seats
        for wound in encounter.totals_of(seat.id).wounds + encounter.wounds_now(seat.id)
        if wound.round <= up_to
    }


def note_rolls(phone, thrown):
    """Remembers the encounter and the round of each roll that this phone's seats have made."""
    for copy in copies.everything(phone.session):
        for seat in copy.encounter.present:
            for roll in seat.rolls if seat.id in copy.mine and not seat.brought else ():
                thrown.setdefault(roll.id, (copy.id, copy.encounter.round))


def every_roll_can_be_reached(phone, thrown):
    """Each line of the Log opens. A round still being played has every roll but the void ones."""
    here = documents(phone)
    for copy in copies_on(phone):
        own = {r.id for seat in copy.encounter.present if seat.id in copy.mine for r in seat.rolls}
        assert own.isdisjoint(phone.character.voided)
    for entry in phone.session.journal(phone.character.id).entries():
        encounter_id, round = thrown.get(entry.tag, ("", 0))
        encounter = here.get(encounter_id)
        playing = encounter and encounter.round == round and not encounter.ended
        if entry.topic == "roll" and not entry.undone and playing:
            assert entry.tag in {roll.id for seat in encounter.present for roll in seat.rolls}
    phone.open("#/log")
    lines = [e for ol in phone.page.root.having("class", "journal") for e in ol.all("button")]
    for do in list(dict.fromkeys(each["data-do"] for each in lines))[:6]:
        phone.do(do)
        assert phone.tab.route.screen != "log", phone.said
        assert story(phone) or "No fight yet" not in phone.text
        phone.open("#/log")
