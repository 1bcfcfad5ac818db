"""Measures the site against its targets, and prints the table of docs/speed.md."""

import argparse
import os
import platform
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e.relays import Relay
from tools.bench import live, sizes, starts, taps
from tools.bench.rig import Host, build_baseline, new_phone
from unshakable.site.build import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--visits", type=int, default=7, help="return visits for each median")
    parser.add_argument("only", nargs="*", help="parts to run, such as returns, rolls or fight")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        relay = Relay()
        build(folder / "site", relays=[relay.url])
        build_baseline(folder / "baseline")
        site, baseline = Host(folder / "site"), Host(folder / "baseline")
        parts = {
            "returns": starts.returns(playwright, site, baseline, asked.visits),
            "first": starts.first_returns(playwright, site, baseline),
            "rolls": taps.rolls(playwright, site),
            "link": taps.link(playwright, site),
            "fight": taps.fight(playwright, site),
            "log": taps.log(playwright, site),
            "odds": taps.odds(playwright, folder),
            "quiet": live.quiet(playwright, site),
            "busy": live.busy(playwright, site, relay),
            "seated": live.cost(playwright, site, asked.visits),
            "memory": sizes.growth(playwright, site),
            "downloads": sizes.downloads(playwright, site, folder),
        }
        if unknown := set(asked.only) - set(parts):
            parser.error(f"{', '.join(unknown)}: the parts are {', '.join(parts)}")
        with site.running(), baseline.running(), closing(relay):
            relay.start()
            print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
            for name in asked.only or parts:
                for row in parts[name]:
                    met = {True: "yes", False: "**no**", None: ""}[row.met]
                    print(f"| {row.measure} | {row.figure} | {row.target} | {met} |", flush=True)
        with new_phone(playwright) as phone:
            version = phone.new_cdp_session(phone.pages[0]).send("Browser.getVersion")["product"]
    print(f"\n{version} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
