import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ui.monkey import play


@pytest.mark.parametrize("game", ["reign", "scarterra"])
@settings(max_examples=15)
@given(random=st.randoms(use_true_random=True))
def test_no_run_of_taps_links_undos_and_reloads_breaks_an_invariant(game, random):
    assert len(play(random, game, steps=400)) > 10
