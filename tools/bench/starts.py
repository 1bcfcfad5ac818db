"""How long a visit takes, against an empty PyScript page."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import BrowserContext, Page, Playwright

from tests import seed
from tools.bench.rig import STAY, Host, new_phone, settle_in, store, visit
from tools.bench.rows import Row, ratio, timed

FIRST_RETURNS = 3
EARLY_TAPS = 5


def first_returns(playwright: Playwright, site: Host, baseline: Host) -> Iterator[Row]:
    """A browser has only one, so each sample needs a new profile."""
    times: dict[Host, list[float]] = {baseline: [], site: []}
    for host in [*times] * FIRST_RETURNS:
        with new_phone(playwright) as phone:
            if host is site:
                store(phone, site.url, seed.storage(1, 0))
            with visit(phone, host.url, slowdown=1) as page:
                page.wait_for_timeout(STAY)
            with visit(phone, host.url) as page:
                times[host].append(page.evaluate("probe.ready"))
    base, start = map(median, times.values())
    yield ratio("The very first return visit", start, base, "the baseline's", 0.50)


def returns(playwright: Playwright, site: Host, baseline: Host, visits: int) -> Iterator[Row]:
    with ExitStack() as stack:
        empty, light, heavy = (stack.enter_context(new_phone(playwright)) for _ in range(3))
        store(light, site.url, seed.storage(1, 0))
        store(heavy, site.url, seed.storage(50, 500))
        phones = {empty: baseline.url, light: site.url, heavy: site.url}
        for phone, url in phones.items():
            settle_in(phone, url)

        # By turns, so that a busy moment on the machine falls on all three alike.
        starts: dict[BrowserContext, list[float]] = {phone: [] for phone in phones}
        screens = []
        for phone, url in [*phones.items()] * visits:
            with visit(phone, url) as page:
                starts[phone].append(page.evaluate("probe.ready"))
                if phone is light:
                    screens.append(shown_early(page))
        base, start, heavy_start = (median(times) for times in starts.values())
        early = median(_early_tap(light, site) for _ in range(EARLY_TAPS))

    yield Row("Baseline: return visit to an empty PyScript page", f"{base:,.0f} ms")
    yield ratio("Return visit until ready", start, base, "the baseline", 0.42)
    yield ratio("Return visit until the screen shows", median(screens), base, "the baseline", 0.05)
    yield ratio("The start, with 50 journals of 500", heavy_start, start, "one character's", 1.5)
    yield timed("A tap on Roll as soon as the screen shows, until dice tumble", early, 100)


def shown_early(page: Page) -> float:
    shown = page.evaluate("probe.shown")
    if not shown["early"]:
        sys.exit(f"Nothing was on show before Python had started, at {page.url}")
    return float(shown["at"])


def _early_tap(phone: BrowserContext, site: Host) -> float:
    with visit(phone, site.url + "?tap-early") as page:
        time = float(page.evaluate("probe.earlyTap"))
        page.locator("[data-roll] [data-face]").first.wait_for()
        # The screen is kept a moment after the last tap, and the next visit needs it.
        page.wait_for_timeout(1500)
        return time
