"""The shape of all that is stored and sent, without the names of classes or their defaults."""

import json
import zlib

from pydantic import TypeAdapter

from unshakable.core.call import Gain
from unshakable.core.campaign import Campaign
from unshakable.core.live import Invitation, LiveTable
from unshakable.formats import envelope, upgrades, versions
from unshakable.games.registry import GAMES
from unshakable.storage.backup import Contents
from unshakable.storage.history import History
from unshakable.storage.journal import Entry
from unshakable.storage.phone import Phone
from unshakable.table.live.bulletin import Bulletin

VERSIONS = {"records": versions.RECORDS, "backups": versions.BACKUPS, "links": versions.LINKS}

_WORDING = {"title", "description", "default", "required"}


def snapshot():
    records = {
        "phone": Phone,
        "undo": History,
        "entry": Entry,
        "live": LiveTable,
        "campaign": Campaign,
    }
    links = {"gain": Gain, "invitation": Invitation, "bulletin": Bulletin}
    for name in GAMES.titles:
        game = GAMES.load(name)
        both = {"character": game.character, "call": game.call, "award": game.award}
        records |= _named(name, both | {"copy": game.copy, "options": game.options})
        links |= _named(name, both | {"seat": game.seat, "encounter": game.encounter})
    packing = (upgrades.layout(), envelope.VOCABULARIES[versions.LINKS])
    codes = {"games": dict(GAMES.codes), "kinds": [*upgrades.LINK_KINDS.values()]}
    shapes = {
        "records": _shapes(records),
        "backups": _shapes({"backup": Contents, "entry": Entry}),
        "links": _shapes(links) | {"codes": codes, "packing": zlib.crc32(repr(packing).encode())},
    }
    return {kind: {"version": VERSIONS[kind], "shapes": shapes[kind]} for kind in shapes}


def _named(game, models):
    return {f"{game} {kind}": model for kind, model in models.items() if model}


def _shapes(models):
    """Each shape once, under the path at which it is first met."""
    found, paths = {}, {}

    def plain(part, path, definitions):
        if isinstance(part, list):
            return [plain(each, f"{path}.{n}", definitions) for n, each in enumerate(part)]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            meant = definitions[part["$ref"].rpartition("/")[2]]
            if (text := json.dumps(meant, sort_keys=True)) not in paths:
                paths[text] = path
                found[path] = plain(meant, path, definitions)
            return f"as {paths[text]}"
        fields = sorted(part.get("properties", {}).items())
        rest = {k: v for k, v in part.items() if k not in {*_WORDING, "properties", "$defs"}}
        return {key: plain(each, path, definitions) for key, each in rest.items()} | {
            f".{name}": plain(each, f"{path}.{name}", definitions) for name, each in fields
        }

    for name, model in models.items():
        schema = TypeAdapter(list[model]).json_schema(mode="serialization")
        if (top := plain(schema["items"], name, schema.get("$defs", {}))) != f"as {name}":
            found[name] = top
    return found
