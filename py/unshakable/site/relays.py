"""The relays that a build names, and the one that `unshakable serve` runs."""

import asyncio
import re
import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from nostr_sdk import LocalRelayBuilder, RateLimit

from unshakable.site.work import BuildError

# Just what a Content-Security-Policy can name.
_ADDRESS = re.compile(r"wss?://[\w.-]+(:\d{1,5})?(/[\w./~-]*)?", re.ASCII | re.IGNORECASE)
_NO_LIMIT = RateLimit(max_reqs=500, notes_per_minute=6000)


def checked(address: str) -> str:
    if not _ADDRESS.fullmatch(address):
        raise BuildError(f"“{address}” is not a relay's address, such as wss://relay.example.")
    return address


def listed_in(file: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in file.read_text("utf-8-sig").splitlines())
    return [checked(line) for line in lines if line]


def free_port(host: str, wanted: int = 0) -> int:
    """The one that is wanted, if it can be had."""
    try:
        with socket.create_server((host, wanted)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError):
        if not wanted:
            raise
        return free_port(host)


@contextmanager
def running(host: str, port: int, builder: LocalRelayBuilder | None = None) -> Iterator[None]:
    """It keeps its events in memory, and runs on threads of its own."""
    builder = builder or LocalRelayBuilder().rate_limit(_NO_LIMIT)
    relay = builder.addr(socket.gethostbyname(host)).port(port).build()
    # On another thread, since the caller may have an event loop of its own.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, relay.run()).result()
    try:
        yield
    finally:
        relay.shutdown()
