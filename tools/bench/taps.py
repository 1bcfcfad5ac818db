"""How long the running app takes to answer."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Locator, Page, Playwright

from tests import seed, variants
from tools.bench.rig import Host, new_phone, settle_in, store, visit
from tools.bench.rows import Row, ratio, timed

ROLLS = 100
ROUNDS = 15
LOOKS = 5
# Any sooner, and a second tap in the same place would be half of a double tap.
PAUSE = 300
# How long a finger stays down. The time is taken from when it lifts.
PRESS = 50


def rolls(playwright: Playwright, site: Host) -> Iterator[Row]:
    with _playing(playwright, site, seed.storage(1, 0)) as page:
        light = _rolls(page)
        instant = _rolls(page, press=0)
    with _playing(playwright, site, seed.storage(50, 500)) as page:
        heavy = _rolls(page)
    yield timed("Tap on Roll until painted, 95th percentile", light, 80)
    yield Row("The same, with no time between press and release", f"{instant:.0f} ms")
    yield ratio("The tap, with 50 journals of 500", heavy, light, "one character's", 1.5)


def fight(playwright: Playwright, site: Host) -> Iterator[Row]:
    """Each round: throw, look at what a point would do for one player, and go on."""
    times = []
    with _playing(playwright, site, seed.big_fight(), "#/fight") as page:
        for number in range(ROUNDS):
            times.append(tap(page, button(page, "Throw for everyone")))
            times.append(tap(page, button(page, seed.PARTY[number % 4])))
            times.append(tap(page, button(page, "Done")))
            times.append(tap(page, button(page, "Next round")))
            # Otherwise the mob would dwindle, and the rounds get easier.
            times.extend(tap(page, page.get_by_role("button", name="Undo")) for _ in range(2))
    yield timed(
        "A tap in a fight of eight seats with a mob of 15, 95th percentile", p95(times), 175
    )


def log(playwright: Playwright, site: Host) -> Iterator[Row]:
    opening, searching = [], []
    with _playing(playwright, site, seed.storage(50, 500)) as page:
        for _ in range(LOOKS):
            opening.append(tap(page, page.get_by_role("link", name="Log")))
            opening.append(tap(page, button(page, "Everyone")))
            for words in ("parry", "nowhere", "made", ""):
                page.evaluate("probe.timeNext('input')")
                page.get_by_role("searchbox").fill(words)
                searching.append(page.evaluate("probe.answered"))
            tap(page, button(page, "Nui 50"))
            tap(page, page.get_by_role("link", name="Roll"))
    yield timed("Opening the Log of 50 journals of 500, slowest", max(opening), 300)
    yield timed("Searching them all, slowest", max(searching), 300)


def link(playwright: Playwright, site: Host) -> Iterator[Row]:
    times = []
    with _playing(playwright, site, seed.storage(1, 0)) as page:
        for number in range(LOOKS):
            times.append(page.evaluate("(hash) => probe.follow(hash)", seed.roll_link(3 + number)))
            tap(page, page.get_by_role("link", name="Roll"))
    yield timed("A link opened in the running window, slowest", max(times), 150)


def odds(playwright: Playwright, folder: Path) -> Iterator[Row]:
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
    yield Row("The odds, worst case, not slowed", figure, "25 ms", worst <= 25)


@contextmanager
def _playing(
    playwright: Playwright, site: Host, storage: Mapping[str, str], place: str = ""
) -> Iterator[Page]:
    """A return visit, once what follows its start is over."""
    with new_phone(playwright) as phone:
        store(phone, site.url, storage)
        settle_in(phone, site.url)
        with visit(phone, site.url + place) as page:
            page.evaluate("page.warm")
            yield page


def _rolls(page: Page, press: int = PRESS) -> float:
    return p95([tap(page, button(page, "Roll"), press) for _ in range(ROLLS)])


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True).last


def tap(page: Page, target: Locator, press: int = PRESS) -> float:
    page.wait_for_timeout(PAUSE)
    page.evaluate("probe.timeNext('click')")
    target.click(delay=press)
    return float(page.evaluate("probe.answered"))


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
