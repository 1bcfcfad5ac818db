"""Storage that fills up, refuses a write, or takes the tab down with it."""

from unshakable.storage.store import PENDING, PREFIX, InMemory, NotSaved, Store

FULL = "This browser's storage is full"


class Died(BaseException):
    """The tab is gone, so nothing may catch this."""


class Disk(InMemory):
    """As in a browser, a write that takes no more room succeeds however full it is."""

    quota = None
    # What the write with this number raises, and with `for_good` each one after it.
    failing, failure, for_good = None, NotSaved, False
    writes = 0

    def leave_free(self, characters):
        self.quota = self.size("") + characters

    def put(self, key, value):
        self.writes += 1
        if self.failing and (
            self.writes == self.failing or (self.for_good and self.writes > self.failing)
        ):
            raise self.failure(FULL)
        if value is not None and self.quota is not None:
            growth = len(value) - len(self[key]) if key in self else len(key) + len(value)
            if growth > 0 and self.size("") + growth > self.quota:
                raise NotSaved(FULL)
        super().put(key, value)


def as_read(storage):
    """What the next start would find."""
    store = Store(InMemory(storage))
    return {key: store.get(key) for key in store.keys("") if key != PENDING}


def key_of(character):
    return PREFIX + character.key
