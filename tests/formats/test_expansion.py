"""A short link can stand for a great deal. What it may expand to is limited."""

import json
import tracemalloc

import pytest

from tests.live.air import seated
from tests.phone import Phone, Seals
from unshakable.core.errors import Malformed
from unshakable.core.telling import Summary
from unshakable.formats import envelope, packing, upgrades
from unshakable.formats.versions import LINKS
from unshakable.table.live import bulletin

AN_ENCOUNTER = 0x12


def link(data, who=""):
    body = data if isinstance(data, bytes) else upgrades.link_body(data)
    return envelope.seal(envelope.Envelope(AN_ENCOUNTER, Summary(who, "", "", ""), body))


def repeats():
    """One text of 90,000 characters, 100,000 times."""
    once = upgrades.link_body("x" * 90_000)
    return link(packing._head(packing._LIST, 100_000) + once + bytes([packing._SEEN << 5]) * 99_999)


def empty_records(count, who=""):
    one = upgrades.link_body(upgrades.layout().shapes[0])
    return link(packing._head(packing._LIST, count) + one * count, who)


def with_links(*links):
    return json.dumps({"version": LINKS, "links": {f"roll:{n}": e for n, e in enumerate(links)}})


@pytest.mark.parametrize("make", [repeats, lambda: empty_records(99_000)])
def test_a_link_that_expands_too_far_is_refused_before_it_has(make):
    fragment, phone = make(), Phone()
    assert len(fragment) < 500
    tracemalloc.start()
    phone.open(fragment)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "holds more than any of ours can" in phone.text
    assert most < 20_000_000


def test_the_size_counts_each_value_and_each_repeat():
    assert packing.unpack(upgrades.link_body(["xyz!"] * 3), upgrades.layout())[1] == 4 * 10 + 3 * 4


@pytest.mark.parametrize("records", [1000, 99_000])
def test_a_bulletins_links_share_one_limit(records):
    with pytest.raises(Malformed, match="too much"):
        bulletin.read(
            with_links(*(empty_records(records, str(n)) for n in range(40))), Seals(), "", ""
        )


def test_such_a_link_in_a_bulletin_changes_nothing():
    air, gm, _ = seated("REIGN", "Ned")
    before = gm.session.journal("reign").entries()
    air.hear(gm, [["STRANGER0000", 1, with_links(repeats())]])
    assert gm.session.journal("reign").entries() == before
    assert not gm.tab.live.trouble
