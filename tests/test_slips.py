"""Slips that once passed mypy, each planted in the real source."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The file, what it says, the slip, and mypy's code for it.
SLIPS = [
    ("table/seats.py", "but(passed=", "but(pased=", "call-arg"),
    ("games/reign/play/encounter.py", "def tell_wound(", "def tell_wuond(", "misc"),
    ("games/scarterra/play/encounter.py", "def tell_wound(", "def _gone(", "misc"),
    ("games/scarterra/play/character.py", "def in_turn(", "def in_trun(", "misc"),
    ("shell/screens/menu.py", 'show("paste")', 'show("paest")', "arg-type"),
    ("shell/screens/call.py", '"Go to the party", go("table")', 'go("table"), "Go"', "arg-type"),
    ("shell/screens/party.py", "play_as(character.id)", "play_as(character_id='')", "call-arg"),
    ("shell/screens/storage.py", 'show("unreadable")', 'show(dialog="unreadable")', "call-arg"),
    ("table/sent.py", "send_again.run(session, ", "send_again(", "unused-awaitable"),
]


def test_mypy_reports_each_planted_slip_and_nothing_else(tmp_path):
    shadows = []
    for number, (name, right, slip, _) in enumerate(SLIPS):
        source = Path("py/unshakable", name)
        text = (ROOT / source).read_text(encoding="utf-8")
        assert right in text, name
        (planted := tmp_path / f"{number}.py").write_text(text.replace(right, slip, 1), "utf-8")
        shadows += ["--shadow-file", source, planted]
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", *shadows]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    found = re.findall(r"^py/unshakable/(\S+?):\d+: error: .*\[(.+)\]$", report, re.MULTILINE)
    assert set(found) == {(name, code) for name, _, _, code in SLIPS}
