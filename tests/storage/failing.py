"""One tap, taken again and again on copies of a phone, with each write failing in turn."""

import copy
from contextlib import suppress
from functools import partial
from itertools import count

from tests.phone import Phone
from tests.storage.disks import Died, Disk, as_read
from unshakable.shell import events
from unshakable.storage.store import NotSaved


def twin(phone):
    other = Phone(
        Disk(phone.storage), seed=0, fragment=f"#/roll:{phone.tab.route.subject[:12]}/nothing"
    )
    other.random.setstate(phone.random.getstate())
    other.clock, other.loaded_dice = phone.clock, copy.copy(phone.loaded_dice)
    other.session.own_steps = set(phone.session.own_steps)
    for name in ("route", "place", "armed", "undid", "incoming", "after_sending"):
        setattr(other.tab, name, getattr(phone.tab, name))
    other.tab.all_drafts = copy.deepcopy(phone.tab.all_drafts)
    other.storage.writes = 0
    return other


def prove_all_or_nothing(phone, do):
    """Returns how many writes the tap makes."""
    whole = twin(phone)
    whole.do(do)
    before, after = as_read(phone.storage), as_read(whole.storage)
    for write in range(1, whole.storage.writes + 1):
        for failure, for_good in ((Died, True), (NotSaved, False), (NotSaved, True)):
            failed = twin(phone)
            disk = failed.storage
            disk.failing, disk.failure, disk.for_good = write, failure, for_good
            with suppress(Died):
                failed.do(do)
            assert as_read(disk) in (before, after), f"write {write} of {do} left half of it"
            if failure is NotSaved and as_read(disk) != after:
                _check_what_is_said(failed, whole)
                _check_that_it_is_saved_later(failed, before, after)
    if whole.storage.writes:
        _raise_at_each_point(phone, do, before)
    return whole.storage.writes


def _check_what_is_said(failed, whole):
    refused = failed.said.startswith("Nothing was changed") or "could not be" in failed.said
    assert refused or "Not saved." in failed.page.root.text
    assert failed.said != whole.said or not failed.said or failed.said.startswith(TRUE_ANYWAY), (
        failed.said
    )


TRUE_ANYWAY = (
    "Backed up.",
    "Copied. Now paste it where you want it.",
)


def _check_that_it_is_saved_later(failed, before, after):
    held = bool(failed.session.store.trouble)
    failed.storage.failing = None
    events.look_around(failed.tab)
    assert as_read(failed.storage) == (after if held else before)
    assert not failed.session.store.trouble


def _raise_at_each_point(phone, do, before):
    """A step reads and writes through these, so it is cut off before and after each change."""
    for point in count():
        failed, calls = twin(phone), count()
        session = failed.session
        for name in ("put", "say", "commit"):
            setattr(session, name, partial(_raising, getattr(session, name), calls, point))
        events.tap(failed.tab, do)
        if "Something went wrong" not in failed.said:
            return
        assert as_read(failed.storage) == before
        assert {key: session.store.get(key) for key in session.store.keys("")} == before


def _raising(real, calls, point, *arguments, **named):
    if next(calls) == point:
        raise RuntimeError
    return real(*arguments, **named)
