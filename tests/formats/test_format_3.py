"""A live table of format 3 becomes a campaign, and nobody scans again.

3-played holds three phones as that release left them. A fight is on. Bif slept through a blow, an
award and a call, which Ned has answered.
"""

import pytest

from tests.formats.frozen import restored, sample
from tests.live.air import Air, answer_the_call, feed, party
from tests.phone import Phone
from tests.storage.disks import Disk
from tests.table.players import GAMES, add_blow, marks, player, reopen
from unshakable.storage import damage


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_goes_on_where_it_was(game):
    then, air = sample("3-played", "phones")[game], Air()
    gm, ned, bif = phones = [Phone(Disk(then[name])) for name in ("GM", "Ned", "Bif")]
    assert len({(e.session.campaign.known_as, e.session.live.secret) for e in phones}) == 1
    assert gm.tab.title == "The GM" and [each[:3] for each in party(gm)] == ["Bif", "Ned"]
    before = bif.character.points
    for phone in phones:
        phone.clock += 1000
    air.connect(*phones)
    assert not any(damage.unreadable(each.session) for each in phones)
    assert not ned.buttons("Roll Sense") and not ned.buttons("Roll Willpower")
    answer_the_call(bif)
    bif.tap("Take")
    assert (marks(bif), bif.character.points) == (1, before + 1)
    reopen(gm, "Called for")
    assert [e.text[:3] for e in gm.page.root.having("class", "reply")] == ["Ned", "Bif"]
    assert "Yet to answer" not in gm.text and "Rolled again" not in gm.text
    add_blow(gm, "Ned")
    assert marks(ned) == 1 and all("Live" in each for each in party(gm))
    air.connect(nui := player(game, "Nui"))
    nui.open(then["invitation"])
    nui.tap("Join as Nui", "Roll", "Skip", "Join the fight")
    assert feed(gm)[0].startswith("Nui") and nui.buttons("Guard")


def test_the_gm_of_a_backup_is_the_gm_again():
    phone = restored(3)
    assert phone.tab.title == "The GM" and phone.session.live
