"""For a longer search: pytest tests/shell/test_random_taps.py --hypothesis-profile=thorough"""

import pytest
from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.monkey import Group
from unshakable.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES.titles)
def test_no_run_of_taps_breaks_a_screen_loses_a_point_or_leaves_a_page_stale(game):
    tapped = set()

    class Evening(RuleBasedStateMachine):
        @initialize(fighting=st.booleans())
        def sit_down(self, fighting):
            self.group = Group(game, fighting)

        @rule(move=st.binary(min_size=3, max_size=3))
        def play(self, move):
            self.group.move(move)
            tapped.update(self.group.tapped)
            if len(self.group.trail) % 10 == 0:
                self.group.check()

        def teardown(self):
            if hasattr(self, "group"):
                note("\n".join(self.group.trail))
                self.group.check()

    runs = settings.default.max_examples // 4
    run_state_machine_as_test(
        Evening, settings=settings(max_examples=runs, stateful_step_count=120)
    )
    assert len(tapped) > 30
