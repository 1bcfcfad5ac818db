import pytest

from tests.app.players import journal, reign, tab, throw, will
from unshakable.app import characters, links
from unshakable.app.reign import rolling, spending
from unshakable.app.store import InMemory
from unshakable.app.undo import undo
from unshakable.core.refusal import Refused


def test_undo_refunds_and_leaves_the_entry_struck_through():
    session = reign()
    spending.spend_at_the_table(session, "craving", "spoil")
    undo(session)
    assert will(session) == ("craving",)
    assert (journal(session)[-1].kind, journal(session)[-1].undone) == ("spend", True)


def test_undoing_a_reroll_voids_the_whole_roll():
    session = reign()
    throw(session, 5, 5, 1)
    rolling.reroll(session, "craving", (1, 2, 3))
    undo(session)
    assert session.record.shown is None
    assert will(session) == ("craving",)
    assert [each.undone for each in journal(session)[1:]] == [True, True, True]


def test_it_refunds_the_point_that_the_first_throw_cost_too():
    session = reign(full=("mission", "craving"))
    session.keep(session.record.but(ignoring="mission"))
    throw(session, 5, 5, 1, penalty=1)
    rolling.reroll(session, "craving", (1, 2, 3))
    assert will(session) == ()
    undo(session)
    assert will(session) == ("mission", "craving")


def test_a_gain_between_the_throws_is_kept_and_the_first_result_never_returns():
    session = reign(full=())
    throw(session, 5, 5, 1)
    spending.fill(session, "craving")
    rolling.reroll(session, "craving", (1, 2, 3))
    undo(session)
    assert (will(session), session.record.shown) == (("craving",), None)
    undo(session)
    assert (will(session), session.record.shown) == ((), None)


def test_numbers_are_not_reused_and_the_next_roll_tells_of_the_void():
    session = reign()
    throw(session, 1, 2)
    undo(session)
    second = throw(session, 4, 4)
    assert second.number == 2
    assert "A roll before it was voided" in links.message("reign", second.alone, "")
    assert not throw(session, 4, 4).after_void


def test_a_reload_grants_no_reroll_but_keeps_undo():
    storage = InMemory()
    session = reign(full=("mission", "craving"), storage=storage)
    throw(session, 1, 2)
    rolling.reroll(session, "craving", (3, 4))
    reloaded = tab(storage)
    with pytest.raises(Refused, match="Already rerolled"):
        rolling.reroll(reloaded, "mission")
    undo(reloaded)
    assert will(reloaded) == ("mission", "craving")


def test_an_undo_that_would_erase_another_tabs_change_is_refused():
    storage = InMemory()
    first = reign(full=(), storage=storage)
    second = tab(storage)
    spending.fill(first, "craving")
    second.store.refresh()
    spending.fill(second, "mission")
    first.store.refresh()
    with pytest.raises(Refused, match="later change"):
        undo(first)
    assert will(first) == ("mission", "craving")


def test_undo_keeps_to_the_character_in_play():
    storage = InMemory()
    nui = reign(full=(), storage=storage).record
    session = reign("Ned", full=(), storage=storage)
    ned = session.record
    session.switch(nui.id)
    spending.fill(session, "craving")
    session.switch(ned.id)
    spending.fill(session, "mission")
    session.switch(nui.id)
    assert undo(session).label == "Fill Craving"
    assert session.saves.character(ned.id).passions[0].full


def test_a_deleted_character_comes_back_with_the_journal():
    session = reign()
    throw(session, 4, 4)
    before = session.record
    characters.delete(session, before)
    assert session.record.is_guest
    undo(session)
    assert session.record == before
    assert len(journal(session)) == 2


def test_making_or_erasing_someone_else_does_not_get_in_undos_way():
    session = reign(full=())
    spending.fill(session, "craving")
    spending.fill(session, "mission")
    bif = characters.create(session, "reign", "Bif")
    assert undo(session).label == "Fill Mission"
    characters.delete(session, session.saves.character(bif.id))
    characters.erase(session, session.saves.character(bif.id))
    assert undo(session).label == "Fill Craving"


def test_undo_takes_back_a_master_die_and_leaves_the_roll():
    session = reign()
    first = throw(session, 1, 9, special="master")
    rolling.place_master(session, 1)
    undo(session)
    assert session.record.shown == first
