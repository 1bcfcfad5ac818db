"""The benchmark's servers and browsers."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.browsers import on_path
from unshakable.site import runtime
from unshakable.site.serve import Server

HERE = Path(__file__).parent
SLOWDOWN = 4
STAY = 4000


class Host(Server):
    """Serves as GitHub Pages does, and counts the bytes."""

    def __init__(self, root: Path) -> None:
        super().__init__(root, base="/unshakable/")
        self.sizes: list[int] = []

    def sent(self, path: str, size: int) -> None:
        self.sizes.append(size)


def build_baseline(folder: Path) -> None:
    """The same pinned PyScript and Pyodide, as they come, with one line of Python."""
    downloads = runtime.fetch()
    shutil.copytree(downloads / "pyodide", folder / "pyodide")
    shutil.copytree(downloads / "pyscript/dist", folder / "pyscript")
    shutil.copy(HERE / "baseline.html", folder / "index.html")


@contextmanager
def new_phone(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser with a profile on disk, since a private window's caches are unlike a phone's."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=on_path(), viewport={"width": 360, "height": 740}
        ) as phone,
    ):
        phone.set_default_timeout(120_000)
        phone.add_init_script(path=HERE / "probe.js")
        yield phone


def store(phone: BrowserContext, url: str, contents: Mapping[str, str]) -> None:
    with phone.new_page() as page:
        page.goto(url + "NOTICES.txt")
        page.evaluate("(items) => void Object.assign(localStorage, items)", contents)


@contextmanager
def visit(phone: BrowserContext, url: str, slowdown: int = SLOWDOWN) -> Iterator[Page]:
    """A new tab, once Python is answering in it."""
    with phone.new_page() as page:
        devtools = phone.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(url, wait_until="commit")
        page.evaluate("probe.ready")
        yield page


def settle_in(phone: BrowserContext, url: str) -> None:
    """Two visits that stay a moment, as a player's do, so that the browser's caches fill."""
    for _ in range(2):
        with visit(phone, url, slowdown=1) as page:
            page.wait_for_timeout(STAY)


def memory(page: Page) -> int:
    """Bytes of Python's WebAssembly memory, JavaScript's heap and the DOM's, after a collection."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heaps = devtools.send("Runtime.getHeapUsage")
    python = page.evaluate("probe.pythonMemory.buffer.byteLength")
    return int(python + heaps["usedSize"] + heaps["embedderHeapUsedSize"])
