"""Format 1's stored records and its backup file."""

from contextlib import suppress

from unshakable.formats.v1 import reign, scarterra
from unshakable.formats.v1.common import picked
from unshakable.formats.versions import Data

CHARACTERS = {reign.GAME: reign.character, scarterra.GAME: scarterra.character}


def upgrade(key: str, old: Data) -> dict[str, Data]:
    match key.partition(":")[0].rstrip("+"):
        case "character":
            character, others = CHARACTERS[old["game"]](old)
            return {key: character, **others}
        case "table":
            return reign.table(old)
        case "phone":
            kept = ("current", "stay_awake", "backed_up", "witness", "witnessed", "unreadable_seen")
            return {key: picked(old, *kept) | {"options": _options(old)}}
        case "undo":
            # Its steps were patches to the old shapes.
            return {}
    raise KeyError(key)


def join_up(olds: dict[str, Data]) -> None:
    """Gives each record what it used to read from the others. A damaged one is met later."""
    with suppress(LookupError, TypeError, AttributeError):
        sheets = {key.removeprefix("character:"): each for key, each in olds.items()}
        reign.join_up(olds["table"], sheets, olds.get("phone", {}).get("options", {}))


def upgrade_backup(old: Data) -> Data:
    table = {"table": old["table"]} if old.get("table") else {}
    sheets = {f"character:{each['record'].get('id')}": each["record"] for each in old["characters"]}
    join_up({**sheets, **table, "phone": old})
    return picked(old, "made", "characters", "unreadable") | {
        "table": table,
        "options": _options(old),
    }


def _options(old: Data) -> Data:
    options = old.get("options", {})
    games = {
        reign.GAME: picked(options, "ties", "split"),
        scarterra.GAME: picked(options, "specialty"),
    }
    return {game: chosen for game, chosen in games.items() if chosen}
