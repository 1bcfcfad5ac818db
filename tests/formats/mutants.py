"""Valid data with one value changed. Random bytes would never get as far as a model."""

import copy
import json
from contextlib import suppress

from tests.phone import Phone
from tests.storage.disks import Disk
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_json
from unshakable.core.kinds import ENCOUNTER
from unshakable.formats import envelope, upgrades
from unshakable.shell.routes import SCREENS
from unshakable.storage.store import PREFIX

_ODD = {
    bool: lambda value: [not value],
    int: lambda value: [0, value + 1, 10, -1, 10**6, 10**9, 10**30],
    str: lambda value: ["", "X1", "reign", "head", "0" * 10, "<b>é" * 15, value + value[-1:]],
    type(None): lambda value: [True, 0, 3, 10**9, "X1", [], {}],
    list: lambda value: [[], value[:-1], value[::-1], value * 2, value * 12, None],
    dict: lambda value: [
        {},
        None,
        dict([*value.items()][1:]),
        {"X1": [*value.values(), 0][0]},
    ],
}


def mutations(data, path=()):
    """Each place in the data, with each value to try there."""
    if path:
        yield from ((path, odd) for odd in _ODD[type(data)](data) if odd != data)
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from mutations(data[step], (*path, step))


def mutated(data, path, value):
    part = data = copy.deepcopy(data)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return data


def parsed(storage):
    return {key: json.loads(raw) for key, raw in storage.items()}


def meet_storage(storage, path, value):
    """Draws every screen that could show the changed record, and taps what leads on from there."""
    changed = mutated(parsed(storage), path, value)[path[0]]
    phone = Phone(Disk(storage | {path[0]: json.dumps(changed, separators=(",", ":"))}))
    key = path[0].removeprefix(PREFIX)
    if key.startswith("journal:") or phone.session.records.find(key):
        _look_at(phone, key)
    phone.open("#/roll/unreadable")


def meet_backup(backup, path, value):
    phone = Phone()
    phone.choose_file(json.dumps(mutated(backup, path, value)))
    if phone.buttons("Bring them in"):
        phone.tap("Bring them in")
        _look_at(phone, path[1] if path[0] == "table" and path[1:] else "")


def meet_link(storage, link, path, value):
    """On a phone that knows what the link is about, and on one that does not."""
    sealed = envelope.unseal(link["fragment"])
    with suppress(Malformed):
        try:
            body = upgrades.link_body(mutated(link["holds"], path, value))
        except ValueError:
            # The packing has no way to write it.
            return
        fragment = "#" + envelope.seal(sealed._replace(body=body))
        for phone in (Phone(fragment=fragment), Phone(Disk(storage), fragment=fragment)):
            if "cannot be opened" in phone.text:
                return
            _go_on(phone, 3)


def _look_at(phone, key):
    kind, subject, *_ = *key.split(":"), ""
    fights = [
        f"fight:{each.id}" for each in phone.session.every(ENCOUNTER) if subject in as_json(each)
    ]
    if kind in ("character", "journal") and phone.session.at(f"character:{subject}"):
        phone.do(json.dumps(["table.characters.switch", subject]))
    places = {"encounter": [], "extra": [], "call": [key], "award": ["log"], "journal": ["log"]}
    for place in (*places.get(kind, SCREENS.keys() - {"link", "call", "fight"}), *fights):
        phone.open(f"#/{place}")
        if place in fights:
            for seat in phone.page.root.having("class", "cover"):
                phone.press(seat)
                phone.open(f"#/{place}")
        if place in ("roll", *fights):
            _go_on(phone, 1)
    for name in ("Share", "Undo"):
        for button in phone.buttons(name)[:1]:
            phone.press(button)


def _go_on(phone, taps):
    for _ in range(taps):
        main = [
            each for each in phone.page.front.all("button") if "primary" in (each["class"] or "")
        ]
        if main:
            phone.press(main[0])
