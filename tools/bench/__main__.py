"""Measures the site against its targets, and prints the table of docs/speed.md."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tests import seed, variants
from tools.bench.rig import Host, build_baseline, memory, new_phone, store, visit
from unshakable.site.build import PACKAGE, build

TAPS = 100
STAY = 4000


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool | None = None


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--visits", type=int, default=7, help="return visits for each median")
    visits = parser.parse_args().visits
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build(folder / "site")
        build_baseline(folder / "baseline")
        site, baseline = Host(folder / "site"), Host(folder / "baseline")
        with site.running(), baseline.running():
            print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
            _print(_speeds(playwright, site, baseline, visits))
            _print(_odds(playwright, folder))
            _print(_memory(playwright, site))
            _print(_downloads(playwright, site, folder))
        with new_phone(playwright) as phone:
            version = phone.new_cdp_session(phone.pages[0]).send("Browser.getVersion")["product"]
    print(f"\n{version} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")


def _print(rows: Iterator[Row]) -> None:
    for row in rows:
        met = {True: "yes", False: "**no**", None: ""}[row.met]
        print(f"| {row.measure} | {row.figure} | {row.target} | {met} |", flush=True)


def _speeds(playwright: Playwright, site: Host, baseline: Host, visits: int) -> Iterator[Row]:
    with ExitStack() as stack:
        empty, light, heavy = (stack.enter_context(new_phone(playwright)) for _ in range(3))
        store(light, site.url, seed.storage(1, 0))
        store(heavy, site.url, seed.storage(20, 500))
        phones = {empty: baseline.url, light: site.url, heavy: site.url}
        second = {phone: _first_two_visits(phone, url) for phone, url in phones.items()}

        # By turns, so that a busy moment on the machine falls on all three alike.
        starts: dict[BrowserContext, list[float]] = {phone: [] for phone in phones}
        screens = []
        for phone, url in [*phones.items()] * visits:
            with visit(phone, url) as page:
                starts[phone].append(page.evaluate("probe.ready"))
                if phone is light:
                    screens.append(_shown_early(page))
        base, start, heavy_start = (median(times) for times in starts.values())
        tap, heavy_tap = _tap(light, site), _tap(heavy, site)

    yield Row("Baseline: return visit to an empty PyScript page", f"{base:,.0f} ms")
    yield _ratio("Return visit until ready", start, base, "the baseline", 0.40)
    cold = f"{second[light]:,.0f} ms, {second[light] / second[empty]:.3f} × the baseline's"
    yield Row("The very first return visit (one sample)", cold)
    yield _ratio("Return visit until the screen shows", median(screens), base, "the baseline", 0.05)
    yield Row("Tap on Roll until painted, 95th percentile", f"{tap:.0f} ms", "100 ms", tap <= 100)
    yield _ratio("The start, with 20 journals of 500", heavy_start, start, "one character's", 1.5)
    yield _ratio("The tap, with 20 journals of 500", heavy_tap, tap, "one character's", 1.5)


def _first_two_visits(phone: BrowserContext, url: str) -> float:
    """Times the second. Both stay a moment, as a player does, so the browser's caches fill."""
    with visit(phone, url, slowdown=1) as page:
        page.wait_for_timeout(STAY)
    with visit(phone, url) as page:
        page.wait_for_timeout(STAY)
        return float(page.evaluate("probe.ready"))


def _ratio(measure: str, time: float, other: float, of: str, most: float) -> Row:
    figure = f"{time:,.0f} ms, {time / other:.3f} × {of}"
    return Row(measure, figure, f"{most:.2f} ×", time / other <= most)


def _shown_early(page: Page) -> float:
    shown = page.evaluate("probe.shown")
    if not shown["early"]:
        sys.exit(f"Nothing was on show before Python had started, at {page.url}")
    return float(shown["at"])


def _tap(phone: BrowserContext, site: Host) -> float:
    times: list[float] = []
    with visit(phone, site.url) as page:
        for _ in range(TAPS):
            page.evaluate("probe.timeNextTap()")
            page.get_by_role("button", name="Roll", exact=True).click()
            times.append(page.evaluate("probe.tap"))
    return quantiles(times, n=20)[-1]


def _odds(playwright: Playwright, folder: Path) -> Iterator[Row]:
    script = Path(__file__).with_name("odds.py").read_text(encoding="utf-8")
    (folder / "odds").mkdir()
    site = Host(variants.build_variant(folder / "odds", main=script))
    runs = []
    with site.running():
        for _ in range(5):
            with new_phone(playwright) as phone, visit(phone, site.url, slowdown=1) as page:
                runs.append(page.evaluate("JSON.parse(oddsTimes)"))
    worst = max(map(median, zip(*runs, strict=True)))
    figure = f"{worst:.0f} ms (slowest single sample {max(map(max, runs)):.0f} ms)"
    yield Row("The odds, worst case, not slowed", figure, "20 ms", worst <= 20)


def _memory(playwright: Playwright, site: Host) -> Iterator[Row]:
    with new_phone(playwright) as phone:
        store(phone, site.url, seed.storage(1, 0))
        with visit(phone, site.url, slowdown=1) as page:
            page.evaluate("probe.roll(600)")
            before = memory(page)
            page.evaluate("probe.roll(1400)")
            after = memory(page)
    growth = after / before - 1
    figure = f"{after / 1e6:.1f} MB, {growth:+.1%} on that after 600"
    yield Row("Memory after 2,000 rolls", figure, "10%", abs(growth) <= 0.1)


def _downloads(playwright: Playwright, site: Host, folder: Path) -> Iterator[Row]:
    with new_phone(playwright) as phone:
        site.sizes.clear()
        with visit(phone, site.url + "#" + seed.roll_link().removeprefix("#")) as page:
            link = page.evaluate("(time) => probe.bytesAskedBy(time)", _shown_early(page))
            page.evaluate("async () => void (await navigator.serviceWorker.ready)")
        first = sum(site.sizes)

        changed = shutil.copytree(PACKAGE, folder / "changed")
        with (changed / "__init__.py").open("a", encoding="utf-8") as module:
            module.write("\nCHANGED = True\n")
        build(site.root, package=changed)
        site.sizes.clear()
        with visit(phone, site.url, slowdown=1) as page:
            with page.expect_navigation():
                page.get_by_role("button", name="Update", exact=True).click()
            page.evaluate("probe.ready")
        update = sum(site.sizes)
    yield Row("First visit, all downloads", f"{first / 1e6:.2f} MB", "7.5 MB", first <= 7.5e6)
    yield Row(
        "A new browser shows a roll link within", f"{link / 1e3:.0f} kB", "50 kB", link <= 5e4
    )
    yield Row("An update to our own code", f"{update / 1e3:.0f} kB", "400 kB", update <= 4e5)


if __name__ == "__main__":
    main()
