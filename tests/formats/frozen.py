"""The samples that each format has left. They are never edited."""

import json
from pathlib import Path

from tests.phone import Phone
from tests.storage.disks import Disk

FOLDER = Path(__file__).parent
LATER = sorted(int(each.parent.name) for each in FOLDER.glob("*/schema.json"))


def sample(version, name):
    return json.loads((FOLDER / str(version) / f"{name}.json").read_bytes())


def stored(version):
    return Phone(Disk(sample(version, "storage")))


def restored(version):
    phone = Phone(Disk())
    phone.choose_file((FOLDER / str(version) / "backup.json").read_bytes())
    assert not phone.tab.incoming.left_out
    phone.tap("Bring them in")
    return phone
