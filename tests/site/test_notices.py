"""NOTICES.txt names all that the site ships."""

import re
import tomllib
import zipfile

import pytest

from unshakable.site import runtime


@pytest.fixture
def notices(built):
    return (built / "NOTICES.txt").read_text(encoding="utf-8")


def section(notices, title):
    return re.search(rf"(?s)\n{title}\n(.*?)\n\n\n", notices)[1]


def plain(name):
    return name.lower().replace("_", "-")


def test_every_download_is_named_with_its_version_and_licence_text(notices):
    pins = tomllib.loads(runtime.PINS.read_text(encoding="utf-8"))
    for pin in [*pins["npm"], *pins["pip"]["wheels"]]:
        name, version = re.fullmatch("(.+)(?:@|==)(.+)", pin).groups()
        assert f"\n{name} {version}: " in plain(notices)
        assert f"==== {'mpl-2.0' if name == 'pyodide' else name} ====" in plain(notices)


def test_every_shipped_module_belongs_to_a_named_package(built, notices):
    def tops(*archives):
        paths = (path for archive in archives for path in zipfile.ZipFile(archive).namelist())
        return {re.split(r"[./]", path)[0] for path in paths}

    shipped = tops(*built.glob("*/*.pyz"))
    inside_pyodide = tops(runtime.fetch() / "pyodide/python_stdlib.zip")
    for name in shipped - inside_pyodide - {"index", "unshakable", "_dataclass_methods"}:
        assert plain(name) in plain(section(notices, "PACKAGES"))


def test_every_crate_that_left_a_trace_in_pydantic_core_is_named(built, notices):
    binary = next(built.glob("*/pydantic_core.wasm")).read_bytes()
    crates = {name.decode() for name in re.findall(rb"/([\w-]+)-\d+\.\d+\.\d+/src/", binary)}
    assert "jiter" in crates
    assert [name for name in crates if f"\n{name} " not in notices] == []


def test_all_that_pyscript_bundles_has_its_licence_stated(notices):
    names, _, licences = section(notices, "BUNDLED IN PYSCRIPT").strip().partition("\n\n")
    assert "polyscript" in names.split()
    assert set(names.split()) - set(re.findall(r"[@\w/-]+", licences)) == set()


def test_the_versions_given_for_pyodides_libraries_are_in_its_binary(built, notices):
    binary = next(built.glob("*/pyodide.asm.wasm")).read_bytes()
    versions = re.findall(r"(?m)^\w[\w ]* (\d+\.\d+\.\d+):", section(notices, "BUILT INTO PYODIDE"))
    assert len(versions) >= 9
    assert [version for version in versions if version.encode() not in binary] == []


def test_every_text_that_is_referred_to_is_there(notices):
    lists = notices.partition("\nLICENCE TEXTS\n")[0]
    for title in {"MIT", "ISC", *re.findall(r'"([^"]+)"', lists)}:
        assert f"\n==== {title} ====\n" in notices
