"""Phones in the states that several tests start from."""

from tests.monkey import player
from tests.phone import Phone
from tests.storage.disks import Disk
from unshakable.storage.journal import Entry
from unshakable.storage.store import PREFIX


def bif(seed=None):
    return player("reign", "Bif", seed, Disk())


def scout(seed=None):
    return player("scarterra", "Scout", seed, Disk())


def blank():
    return Phone(Disk())


def with_journal(phone, entries):
    """Written straight into storage, since so many taps would take minutes."""
    journal = phone.session.journal(phone.character.id)
    lines = [
        Entry(phone.clock + n // 3, "note", f"Entry {n} of a long campaign", f"T{n}")
        for n in range(entries - len(journal.entries()))
    ]
    phone.storage.update({PREFIX + key: page for key, page in journal.adding(lines).items()})
    phone.clock += entries
    phone.reload()
    return phone


def journal_of(phone, character_id=""):
    return phone.session.journal(character_id or phone.character.id).entries()


def in_a_fight(phone, foe="Guard"):
    phone.open("#/fight")
    phone.tap("Add fighters", f"Add {phone.character.name}")
    phone.write("Name", foe)
    phone.tap("Add the extra", "Done")
    return phone


def backup_of(phone):
    phone.tap("Menu", "Back up everything", "Close")
    return phone.device.files[-1]


def restore(phone, backup, *choices):
    phone.choose_file(backup)
    phone.tap(*choices, "Bring them in")
    return phone


def delete(phone):
    phone.open("#/details")
    phone.tap("Delete")


def who(phone):
    phone.press(phone.page.root.having("class", "who")[0])


def write_notes(phone, text):
    phone.open("#/details")
    phone.write("Notes", text)
    phone.open("#/roll")


def statuses(phone):
    return {each.name: each.status for each in phone.session.characters()}
