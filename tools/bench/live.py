"""The live table, on a relay on loopback."""

import gzip
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page, Playwright

from tests import seed
from tests.e2e.relays import Relay
from tools.bench.rig import Host, new_phone, settle_in, store, visit
from tools.bench.rows import Row, ratio, timed
from tools.bench.taps import button, p95, tap

QUIET_ROLLS = 20
QUIET_MS = 3000
ROUNDS = 4
ROUND_SECONDS = 30
WAKINGS = 3
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def quiet(playwright: Playwright, site: Host) -> Iterator[Row]:
    times = []
    with ExitStack() as stack:
        gm, nui = (_sit(stack, playwright, site, each) for each in seed.live_table(1, "quiet"))
        gm.evaluate("location.hash = '#/table'")
        for _ in range(QUIET_ROLLS):
            nui.wait_for_timeout(QUIET_MS)
            gm.evaluate("probe.watch('[data-testid=feed]')")
            tapped = _press(nui, "Roll")
            times.append(gm.evaluate("probe.seen") - tapped)
    yield timed("A live roll after a quiet spell, until painted, 95th percentile", p95(times), 400)
    size = sum(len(gzip.compress(each.read_bytes())) for each in site.root.glob("live-*/*"))
    yield Row("Extra download for the live table", f"{size / 1e3:.0f} kB", "100 kB", size <= 1e5)


def busy(playwright: Playwright, site: Host, relay: Relay) -> Iterator[Row]:
    """Each round, four players declare, five phones throw in a row, and four keep their dice."""
    times, wakings = [], []
    with ExitStack() as stack:
        gm, *party = phones = [
            _sit(stack, playwright, site, each, "#/fight")
            for each in seed.live_table(4, "busy", fight=True)
        ]
        events, began = len(relay.events), time.monotonic()
        for round in range(1, ROUNDS + 1):
            for page in phones:
                page.evaluate("(names) => probe.watchDice(names)", seed.PARTY)
            for page in party:
                _press(page, "Declare")
            _press(gm, "Throw for")
            tapped = [_press(page, "Roll") for page in party]
            for page in phones:
                times += [
                    seen - at for seen, at in zip(page.evaluate("probe.seen"), tapped, strict=True)
                ]
            _finish_round(gm, party)
            gm.wait_for_timeout(max(began + round * ROUND_SECONDS - time.monotonic(), 0) * 1000)
        a_minute = (len(relay.events) - events) / (time.monotonic() - began) * 60

        sleeper, *awake = party
        for _ in range(WAKINGS):
            for page in party:
                _press(page, "Declare")
            gm.wait_for_timeout(QUIET_MS)
            relay.fall_silent()
            for page in (gm, *awake):
                page.evaluate(WAKE)
            for page, name in ((gm, "Throw for"), *((each, "Roll") for each in awake)):
                _press(page, name)
            gm.wait_for_timeout(QUIET_MS)
            sleeper.evaluate("(names) => probe.watchDice(names)", [*seed.PARTY[1:], "Guard"])
            woken = sleeper.evaluate(f"{WAKE}, Date.now()")
            wakings.append(max(sleeper.evaluate("probe.seen")) - woken)
            _press(sleeper, "Roll")
            _finish_round(gm, party)
    yield timed("A live roll in a busy fight of five phones, 95th percentile", p95(times), 3000)
    yield Row(
        "Events to one relay from that fight", f"{a_minute:.0f} a minute", "50", a_minute <= 50
    )
    yield timed("From waking until caught up", median(wakings), 1500)


def cost(playwright: Playwright, site: Host, visits: int) -> Iterator[Row]:
    """The same character, at a table and at none, by turns."""
    *_, seated = seed.live_table(1, "cost")
    alone = {key: each for key, each in seated.items() if "live:" not in key}
    starts: list[list[float]] = [[], []]
    taps: list[list[float]] = [[], []]
    with new_phone(playwright) as one, new_phone(playwright) as other:
        for phone, storage in ((one, alone), (other, seated)):
            store(phone, site.url, storage)
            settle_in(phone, site.url)
        for which, phone in [*enumerate((one, other))] * visits:
            with visit(phone, site.url) as page:
                starts[which].append(page.evaluate("probe.ready"))
                page.evaluate("page.warm")
                taps[which] += [tap(page, button(page, "Roll")) for _ in range(10)]
                page.wait_for_timeout(1000)
    for what, (none, table) in {"A return visit": starts, "A tap on Roll": taps}.items():
        yield ratio(f"{what} at a live table, median", median(table), median(none), "at none", 1.05)


def _sit(
    stack: ExitStack,
    playwright: Playwright,
    site: Host,
    storage: Mapping[str, str],
    place: str = "",
) -> Page:
    phone = stack.enter_context(new_phone(playwright))
    store(phone, site.url, storage)
    settle_in(phone, site.url)
    page = stack.enter_context(visit(phone, site.url + place))
    page.evaluate("page.warm")
    page.wait_for_selector(".live-bar[data-state=live]")
    return page


def _finish_round(gm: Page, party: list[Page]) -> None:
    for page in party:
        _press(page, "Keep")
    button(gm, "Next round").wait_for()
    _press(gm, "Next round")
    for page in party:
        page.get_by_role("button", name="Declare").wait_for()


def _press(page: Page, name: str) -> float:
    """Returns the time of the tap. A finger waits to see a button that news has just put there."""
    target = page.locator(".dock, .launch").get_by_role("button", name=name).last
    target.wait_for()
    page.wait_for_timeout(450)
    page.evaluate("probe.noteTap()")
    target.click()
    return float(page.evaluate("probe.tapped"))
