"""A start waits for every module that the first screen imports."""

import json
import subprocess
import sys

import pytest

from tests.table.players import GAMES, player

START = """
import json, sys
from tests.phone import InMemory, Phone
Phone(InMemory(json.load(sys.stdin))).tap("Roll")
print(*sys.modules)
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_start_and_a_roll_load_no_encounter_call_or_link(game, request):
    done = subprocess.run(
        [sys.executable, "-c", START],
        input=json.dumps(player(game, "Ned").storage),
        capture_output=True,
        check=True,
        text=True,
        cwd=request.config.rootpath,
    )
    loaded = {each.removeprefix("unshakable.") for each in done.stdout.split()}
    assert "table.throws" in loaded
    assert not loaded & {"core.encounter", "core.call", "table.links", "table.copies"}
