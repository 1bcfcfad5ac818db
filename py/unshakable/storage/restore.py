"""Bringing in a backup or a character's link. It merges, and never writes over a sheet unasked."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from unshakable.core.call import Call
from unshakable.core.campaign import Campaign
from unshakable.core.character import MOST_ON_A_LIST, MOST_SHARED, MOST_TAKEN, Character
from unshakable.core.copy import Copy
from unshakable.core.frozen import NAME_LIMIT, Frozen
from unshakable.core.kinds import CHARACTER, LIVE, RUNNING_FIGHTS
from unshakable.core.live import LiveTable
from unshakable.core.record import InCampaign, Record
from unshakable.core.words import clip, count
from unshakable.storage.backup import Backup, Incoming, read
from unshakable.storage.rehoming import Rehoming
from unshakable.storage.session import ID_LENGTH, Session, must_have_room
from unshakable.storage.steps import step

Choice = Literal["mine", "theirs", "both"]

_CLOCKS_APART = 3600
_MOST_ROLLED = 10**9

# What only the app reads. The rest of a record is the sheet, as a player would see it.
_BOOKKEEPING = Character.KEPT_BY_UNDO | {
    "status",
    "rolls",
    "evening",
    "original",
    "showing",
    "contest",
    "taken",
    "accounts",
}


class Report(NamedTuple):
    one: str
    several: str
    done: str


class Comparison(NamedTuple):
    """`differences` name the parts of the sheet that differ. The dates are of the last change."""

    here: Character | None
    differences: tuple[str, ...] = ()
    date_here: int = 0
    date_there: int = 0
    proposal: Choice = "mine"


def compare(session: Session, arrival: Incoming) -> Comparison:
    there, journal = arrival
    here = session.find(CHARACTER, there.id)
    if here is None or here.game != there.game:
        return Comparison(None)
    # A link leaves the notes out unless asked.
    unknown = {"notes"} if journal is None and not there.notes else set()
    changed = (
        part
        for name, value in here.fields.items()
        if name not in _BOOKKEEPING | unknown
        for part in _changed_parts(name, value, getattr(there, name))
    )
    differences = tuple(dict.fromkeys(here.in_words(each) for each in changed))
    last = session.journal(here.id).last()
    mine = max(here.changed, last.at if last else 0)
    theirs = max(there.changed, journal[-1].at if journal else 0)
    if theirs > session.now() + _CLOCKS_APART:
        # A date that has yet to come says nothing of which was played last.
        theirs = 0
    newer = theirs > mine and there.status != "deleted"
    proposal: Choice = "theirs" if newer else "mine"
    return Comparison(here, () if here.is_guest else differences, mine, theirs, proposal)


def _changed_parts(name: str, mine: object, theirs: object) -> list[str]:
    """A field that holds several things gives each that differs, after a dot."""
    if isinstance(mine, Frozen) and type(mine) is type(theirs):
        return [
            f"{name}.{part}"
            for part, value in mine.fields.items()
            if value != getattr(theirs, part)
        ]
    return [name] if mine != theirs else []


@step
def restore(session: Session, text: str, choices: Mapping[str, str]) -> None:
    bring_in(session, read(session.games, text.encode(errors="replace")), choices)


def bring_in(session: Session, backup: Backup, choices: Mapping[str, str]) -> None:
    """`choices` settles each character who is here already and differs."""
    session.draft.must_fit = True
    before, were = len(session.characters()), session.campaigns()
    rehoming = Rehoming(session, (each for each in backup.table if isinstance(each, Campaign)))
    homes: dict[str, str] = {}
    done, entries = [], 0
    for there, lines in backup.arrivals:
        arrival = Incoming(there if lines is None else rehoming.housed(there), lines)
        character, report = _bring(session, arrival, choices.get(there.id))
        homes[there.id] = character.id
        if report:
            done.append(report)
        # A damaged record's journal is still sound, and rejoins the mended one.
        journal = session.journal(character.id)
        entries += len(journal.news_in(lines or ()))
        session.draft.pages |= journal.merging(lines or ())
    if len(session.characters()) > before:
        must_have_room(session, 0)
    records = [rehoming.housed(each) for each in backup.table if isinstance(each, InCampaign)]
    table = Counter(
        _bring_to_table(session, each, homes) for each in records if not isinstance(each, LiveTable)
    )
    live = [rehoming.rejoin(each, homes) for each in backup.table if isinstance(each, LiveTable)]
    session.show_next(_to_play(session, homes, (rehoming.places | homes).get(backup.playing or "")))
    done = done if len(done) < 5 else [f"{count(len(done), 'character')} brought in"]
    if entries:
        done.append(f"{count(entries, 'journal entry', 'journal entries')} added")
    done += [
        f"{count(n, report.one, report.several)} {report.done}"
        for report, n in table.items()
        if report
    ]
    if any(live):
        done.append("Back at the live table")
    options = {each.id: each.options for each in were}
    if any(each.options != options.get(each.id, {}) for each in session.campaigns()):
        done.append("Table options set")
    elif not done and session.campaigns() != were:
        done.append("Party brought up to date")
    session.say(" ".join(f"{e}." for e in done or ["All of that was here already"]), stays=True)


def _to_play(session: Session, homes: Mapping[str, str], was_playing: str | None) -> Character:
    """A phone on which nobody is in play goes on where the backup's was."""
    playing, brought = session.character(), [session.character(each) for each in homes.values()]
    if playing.is_guest and was_playing and session.character(was_playing).status == "playing":
        return session.character(was_playing)
    seats = [
        each for each in session.campaigns() if each.role == "gm" and session.find(LIVE, each.id)
    ]
    if playing.is_guest and seats and homes and not was_playing:
        return session.character(seats[0].id)
    ready = [c for c in brought if (c.status, c.role) == ("playing", "player") and not c.is_guest]
    if len(ready) > 1 and not playing.is_guest:
        return playing
    return ready[0] if ready else playing


def _bring(session: Session, arrival: Incoming, choice: str | None) -> tuple[Character, str]:
    """The character who takes the arrival's journal and seats, and what was done, in words."""
    there = arrival.character
    there = there.but(status="playing") if there.status == "moved" else there
    there = there.but(last_number=min(there.last_number, _MOST_ROLLED))
    here, differences, *_, proposal = compare(session, arrival)
    choice = (choice or proposal) if differences else "mine"
    if here is None or choice == "both":
        added = _renamed(session, there, "copy") if here else there
        if session.anyone(added.id):
            # Its id is an extra's, or that of a character in the other game.
            added = added.but(id=session.new_id(ID_LENGTH))
        session.put(added)
        return added, f"{added.name} added" + (
            " among the deleted" if added.status == "deleted" else ""
        )
    status = "playing" if "playing" in (here.status, there.status) else here.status
    number = max(here.last_number, there.last_number)
    if choice == "theirs":
        session.put(_renamed(session, here, "replaced").but(status="deleted"))
        notes = there.notes or (here.notes if arrival.journal is None else "")
        session.put(
            new := there.but(status=status, last_number=number, notes=notes, home=here.home)
        )
        return new, f"{there.name} replaced, with the old copy among the deleted"
    merged = here.but(status=status, last_number=number)
    if not differences:
        # Rolls that wait for a reply are part of neither sheet, so both phones' are kept.
        void = {*here.voided, *there.voided}
        rolls = {
            key: roll for key, roll in {**there.rolls, **here.rolls}.items() if key not in void
        }
        taken = tuple(dict.fromkeys((*there.taken, *here.taken)))[-MOST_TAKEN:]
        accounts = {n: e.merged(there.accounts.get(n, e)) for n, e in here.accounts.items()}
        merged = merged.but(rolls=rolls, taken=taken, accounts=there.accounts | accounts)
        merged = merged.but(
            shared=tuple(dict.fromkeys((*there.shared, *here.shared)))[-MOST_SHARED:]
        )
    if here.is_guest:
        # One that has never rolled here has no set-up of its own to keep.
        merged = merged if session.records.find(here.key) else there
        saved = {each.name: each for each in (*there.saved, *here.saved)}
        merged = merged.but(saved=[*saved.values()][-MOST_ON_A_LIST:])
    session.draft.records[merged.key] = merged
    if status != here.status:
        return merged, f"{here.name} brought back"
    return merged, f"{here.name} kept as on this phone" if differences else ""


def _renamed(session: Session, character: Character, mark: str) -> Character:
    name = f"{clip(character.name, NAME_LIMIT - len(mark) - 3)} ({mark})"
    return character.but(id=session.new_id(ID_LENGTH), name=name, original=character.id)


def _bring_to_table(session: Session, there: Record, homes: Mapping[str, str]) -> Report | None:
    """Says what it is and what was done with it, unless that is nothing to speak of."""
    here = session.at(there.key)
    if isinstance(there, Copy):
        if there.id in session.phone.finished:
            return None
        sheets = {seat: homes.get(who, who) for seat, who in there.sheets.items()}
        if isinstance(here, Copy) and here.game == there.game:
            merged = here.encounter.merged(there.encounter)
            # The sheet that goes with the newer fight is the one that has been charged for it.
            is_newer = merged == there.encounter != here.encounter
            sheets = here.sheets | sheets if is_newer else sheets | here.sheets
            phones = [*dict.fromkeys((*here.phones, *there.phones))]
            sent = sorted({*here.sent, *there.sent})
            session.put(here.but(encounter=merged, sheets=sheets, phones=phones, sent=sent))
        elif here is None:
            # The phone that made the backup may still be playing, so this one has its own name.
            there = there.but(sheets=sheets, phones=(session.new_id(4), *there.phones))
    elif isinstance(there, Call) and isinstance(here, Call) and here.game == there.game:
        both = here.but(replies={**there.replies, **here.replies}, by=there.by | here.by)
        session.put(both.voiding(there.void))
    if here is None and not (isinstance(there, Character) and session.anyone(there.id)):
        # The fight screen shows the newest. One that was running here returns when that ends.
        if isinstance(there, Copy) and there.is_running:
            others = session.anywhere(RUNNING_FIGHTS)
            there = there.but(made=max([there.made, *(each.made + 1 for each in others)]))
        session.put(there)
    if isinstance(there, Character) or session.at(there.key) == here:
        return None
    nouns = ("fight or contest", "fights and contests")
    nouns = nouns if isinstance(there, Copy) else ("call or award", "calls and awards")
    return Report(*nouns, "brought up to date" if here else "added")
