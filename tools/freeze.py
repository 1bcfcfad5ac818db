"""Writes tests/formats/<version>/: the present shapes, and samples that must always open."""

import json
import sys
from pathlib import Path

from tests.formats import samples, schema
from unshakable.core.frozen import as_data
from unshakable.games.registry import GAMES
from unshakable.storage import backup
from unshakable.table import links


def freeze(folder: Path) -> None:
    if folder.exists():
        sys.exit(f"{folder} is frozen. Raise a version first, or delete it if it is unreleased.")
    phone, sent = samples.play()
    files = {
        "schema": schema.snapshot(),
        "storage": dict(phone.storage),
        "backup": json.loads(backup.write(phone.session)),
        "bulletins": samples.bulletins(),
        "links": {name: _link(message.rpartition("#")[2]) for name, message in sent.items()},
    }
    folder.mkdir()
    for name, content in files.items():
        # One line for each record, link or kind of shape.
        rows = ",\n".join(f"{_json(key)}:{_json(value)}" for key, value in content.items())
        (folder / f"{name}.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


def _link(fragment: str) -> dict[str, object]:
    thing = links.open_link(GAMES, fragment).thing
    holds = as_data(thing)
    return {"fragment": fragment, "verdict": thing.telling().summary.verdict, "holds": holds}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    freeze(Path(schema.__file__).with_name(str(max(schema.VERSIONS.values()))))
