"""How much is downloaded, and how much memory is held."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright

from tests import seed
from tools.bench.rig import Host, memory, new_phone, store, visit
from tools.bench.rows import Row
from tools.bench.starts import shown_early
from unshakable.site.build import PACKAGE, build


def growth(playwright: Playwright, site: Host) -> Iterator[Row]:
    with new_phone(playwright) as phone:
        store(phone, site.url, seed.storage(1, 0))
        with visit(phone, site.url, slowdown=1) as page:
            page.evaluate("probe.roll(600)")
            before = memory(page)
            page.evaluate("probe.roll(1400)")
            after = memory(page)
    more = after / before - 1
    figure = f"{after / 1e6:.1f} MB, {more:+.1%} on that after 600"
    yield Row("Memory after 2,000 rolls", figure, "10%", abs(more) <= 0.1)


def downloads(playwright: Playwright, site: Host, folder: Path) -> Iterator[Row]:
    with new_phone(playwright) as phone:
        site.sizes.clear()
        with visit(phone, site.url + seed.roll_link()) as page:
            link = page.evaluate("(time) => probe.bytesAskedBy(time)", shown_early(page))
            page.evaluate("async () => void (await navigator.serviceWorker.ready)")
        first = sum(site.sizes)

        changed = shutil.copytree(PACKAGE, folder / "changed")
        for package in (".", "games/reign", "games/reign/rules"):
            with (changed / package / "__init__.py").open("a", encoding="utf-8") as module:
                module.write("\nCHANGED = True\n")
        build(site.root, package=changed)
        site.sizes.clear()
        with visit(phone, site.url, slowdown=1) as page:
            with page.expect_navigation():
                page.get_by_role("button", name="Update", exact=True).click()
            page.evaluate("probe.ready")
        update = sum(site.sizes)
    yield Row("First visit, all downloads", f"{first / 1e6:.2f} MB", "7.6 MB", first <= 7.6e6)
    yield Row(
        "A new browser shows a roll link within", f"{link / 1e3:.0f} kB", "50 kB", link <= 5e4
    )
    yield Row(
        "An update that changes all of our code",
        f"{update / 1e3:.0f} kB",
        "650 kB",
        update <= 6.5e5,
    )
