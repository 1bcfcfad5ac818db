"""What format 1's two games have in common. A field that held its default was left out."""

from unshakable.formats.versions import Data

STAMP = ("id", "number", "who", "what", "sources", "waiting_for", "after_void")
_SHEET = ("game", "id", "name", "notes", "status", "setup", "recent", "saved")


def picked(old: Data, *names: str) -> Data:
    return {name: old[name] for name in names if name in old}


def stamp(old: Data) -> Data:
    """A reroll was the only change to a roll that another phone could tell from the first."""
    return picked(old, *STAMP) | {"revision": max(len(old.get("sources", ())) - 1, 0)}


def character(old: Data, rolls: list[Data]) -> Data:
    new = picked(old, *_SHEET, "after_void", "voided", "taken")
    if old.get("prompt") and not old.get("answering"):
        call_id, text = old["prompt"]
        new["setup"] = old["setup"] | {"asked": [call_id, text.removeprefix("Called: ")]}
    return new | {
        "last_number": old.get("rolls", 0),
        "rolls": {each["id"]: each for each in rolls},
        "shared": [each["id"] for each in old.get("sent", ())],
        "showing": old["shown"]["id"] if old.get("shown") else None,
    }


def held_rolls(old: Data) -> list[Data]:
    """The roll on show was also among those sent, if it had been shared."""
    rolls = [*old.get("sent", ()), *filter(None, [old.get("shown")])]
    return list({each["id"]: each for each in rolls}.values())


def copy(game: str, encounter: Data, hosting: bool, mine: Data) -> dict[str, Data]:
    encounter["seats"].sort(key=lambda seat: seat["id"])
    held = {"game": game, "encounter": encounter, "hosting": hosting, "mine": mine}
    return {f"encounter:{encounter['id']}": held}


def extra(game: str, extra_id: str, name: str, role: str, **sheet: object) -> dict[str, Data]:
    made = {"game": game, "id": extra_id, "name": name, "role": role, "setup": {}}
    return {f"extra:{extra_id}": made | sheet}
