"""What the browser tests share."""

import re
from pathlib import Path
from urllib.parse import urlsplit

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Leaves no room in localStorage.
FILL = """() => {
  localStorage.removeItem("unshakable:screen");
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other-site-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def wait_until_ready(page):
    """Waits for Python to answer taps. If it cannot start, fails at once with the cause."""
    page.wait_for_selector("html[data-ready], #boot[data-failed]", state="attached", timeout=90_000)
    assert page.locator("html[data-ready]").count(), page.inner_text("#boot-cause")


def reload(page):
    page.reload()
    wait_until_ready(page)


def new_tab(page, url=None):
    """A second tab in the same browser, sharing its storage."""
    tab = page.context.new_page()
    tab.goto(url or page.url)
    wait_until_ready(tab)
    return tab


def axe_violations(page, only=None):
    """What axe-core finds wrong with the page as it stands: one line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    options = {"preload": False, "resultTypes": ["violations"]}
    if only:
        options["runOnly"] = only
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']}: {node['html']} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


class Watch:
    """Collects what no page should ever do."""

    def __init__(self):
        self.problems = []
        self.expected = []

    def follow(self, context):
        origins = set()

        def on_console(message):
            if message.type == "error":
                self.problems.append(f"console: {message.text} {message.location['url']}")

        def on_request(request):
            asked = urlsplit(request.url)
            if not origins:  # The browser's first request is for the site.
                origins.add(asked[:2])
            elif asked.scheme not in ("blob", "data") and asked[:2] not in origins:
                self.problems.append(f"another origin: {request.url}")

        context.on("console", on_console)
        context.on("weberror", lambda event: self.problems.append(f"uncaught: {event.error}"))
        context.on("request", on_request)

    def check(self):
        unexpected = [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self.expected)
        ]
        assert not unexpected, "\n".join(unexpected)
