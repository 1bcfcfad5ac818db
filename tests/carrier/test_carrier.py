"""The carrier by itself, in Node, against a relay for each thing that real ones do."""

import shutil
import subprocess
from pathlib import Path

from unshakable.site import runtime

ROOT = Path(__file__).parents[2]


def test_the_carrier(tmp_path):
    """In a copy, where the site's pinned libraries are beside the code that imports them."""
    for folder in ("static/live", "tests/carrier"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "static/node_modules").symlink_to(runtime.fetch() / "live/node_modules")
    command = ["node", "--test", "--test-reporter=spec", "tests/carrier/carrier.test.mjs"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    print(done.stdout, done.stderr)
    assert done.returncode == 0
