"""Nothing that the build leaves out can be imported by what it ships.

tests/e2e/test_runtime.py covers the imports that C and Rust make, which bytecode cannot show.
"""

import json
import tomllib
from pathlib import Path

import pytest

from unshakable.site import runtime
from unshakable.site.build import PACKAGE
from unshakable.site.bundle import COMPILER
from unshakable.site.work import run

DOORS = tomllib.loads((COMPILER / "pruning.toml").read_text(encoding="utf-8"))["doors"]

# Library modules that import a computed name, and where that name comes from.
BY_NAME = {
    "_py_warnings": "-W options, of which there are none",
    "_pyodide._base": "pyimport(), which the loader calls for sitecustomize",
    "encodings": "a codec's name; ours are checked below",
    "importlib": "its caller",
    "importlib.resources._common": "zoneinfo, which asks for tzdata: stock Pyodide lacks it too",
    "importlib.util": "its caller",
    "inspect": "its command line",
    "importlib.metadata": "a plug-in for pydantic, and the loader turns those off",
    "pickle": "a pickled object's module, and the app unpickles nothing",
    "pydantic": "its own modules, which all ship",
    "pydantic._internal._validators": "ImportString fields, and names moved since pydantic 1",
    "sitecustomize": "asyncio and Pyodide's event loop",
    "sysconfig": "_sysconfigdata, which ships",
    "traceback": "the module that an ImportError names, to suggest a name; a failure is ignored",
}


@pytest.fixture(scope="module")
def inventory(built):
    return json.loads(
        run("node", Path(__file__).with_name("inventory.mjs"), runtime.fetch(), built)
    )


@pytest.fixture
def shipped(inventory):
    return inventory["shipped"]


@pytest.fixture
def pruned(inventory):
    return set(inventory["pruned"])


def is_ours(name):
    return name.partition(".")[0] == "unshakable"


def test_all_of_our_code_ships_but_the_build(shipped):
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = {".".join(p.parts).removesuffix(".__init__") for p in paths if p.parts[1] != "site"}
    assert set(filter(is_ours, shipped)) == names


def test_no_import_leads_to_a_pruned_module_except_behind_a_door(shipped, pruned):
    leads = {(name, other) for name in shipped for other in pruned & {*shipped[name]["imports"]}}
    behind_doors = {(door["in"], other) for door in DOORS for other in door["imports"]}
    assert leads - behind_doors == set()
    # The inventory does see imports inside functions.
    assert {("_sitebuiltins", "pydoc"), ("pydantic.version", "platform")} <= leads


def test_no_shipped_code_holds_the_key_to_a_door(shipped):
    for door in DOORS:
        holders = {name for name in shipped if {*door["keys"]} & {*shipped[name]["words"]}}
        assert holders - {door["in"]} == set(door.get("holders", ())), door["in"]


def test_every_library_that_imports_by_name_is_accounted_for(shipped):
    found = {name for name in shipped if shipped[name]["by_name"] and not is_ours(name)}
    assert found == set(BY_NAME)


def test_our_code_names_no_pruned_module_or_codec(shipped, pruned):
    for name in filter(is_ours, shipped):
        module = shipped[name]
        named = module["codecs"] + (module["words"] if module["by_name"] else [])
        assert not pruned & set(named), name
