"""The pruned, precompiled Python behaves as the stock one does."""

from pathlib import Path

from tests.e2e.phones import IPHONE
from tests.variants import build_variant

# Looked for, and absent from stock Pyodide too.
OPTIONAL = {
    "_hashlib",
    "_interpreters",
    "_uuid",
    "grp",
    "markupsafe._speedups",
    "msvcrt",
    "pwd",
    "no_such_module",
}


def test_rare_paths_and_every_shipped_module_find_their_imports(new_phone, host, tmp_path):
    script = Path(__file__).with_name("rare_paths.py").read_text(encoding="utf-8")
    page = new_phone(host(build_variant(tmp_path, main=script)).url, wait=False)
    page.wait_for_selector(
        "body[data-report], #boot[data-failed]", state="attached", timeout=90_000
    )
    assert page.text_content("#boot-cause") == ""
    answer, *misses = page.get_attribute("body", "data-report").split()
    assert answer == "awaited"
    assert set(misses) - OPTIONAL == set()


def test_the_browser_gets_back_what_the_loader_borrowed(phone):
    assert phone.evaluate("indexedDB instanceof IDBFactory")
    for borrowed in ("fetch", "WebAssembly.instantiateStreaming"):
        assert "[native code]" in phone.evaluate(f"String({borrowed})")
    assert phone.evaluate("indexedDB.databases()") == []


# Notes what each WebAssembly module exports, however it was started.
NOTE_EXPORTS = """
    globalThis.exported = new Set();
    const note = (made) => {
        for (const name in (made.instance ?? made).exports) exported.add(name);
        return made;
    };
    const { Instance, instantiate } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, a) => note(new Instance(...a)) });
    WebAssembly.instantiate = (...a) => instantiate(...a).then(note);"""


def test_an_iphone_is_spared_the_webassembly_that_crashes_ios_18(new_phone):
    """Pyodide has two helpers that use WebAssembly's garbage collector. 314.0.8 lost a guard."""
    helpers = {"trampoline_call", "JsvError_Check"}

    def started(**options):
        return helpers & {*new_phone(init=NOTE_EXPORTS, **options).evaluate("[...exported]")}

    assert started(user_agent=IPHONE) == set()
    # If this fails they were renamed, and the line above proves nothing.
    assert started(user_agent="Mozilla/5.0 (Linux; Android 14)") == helpers
