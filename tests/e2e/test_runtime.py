"""The pruned, precompiled Python behaves as the stock one does."""

from pathlib import Path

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
