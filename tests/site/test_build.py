import hashlib
import json
import re
import struct
import tomllib
import zipfile
from importlib.metadata import version

import pytest

from tests.variants import build_variant
from unshakable.site import runtime
from unshakable.site.build import WEB, build
from unshakable.site.cli import main
from unshakable.site.work import BuildError, cached, read_tree


def test_the_tests_use_the_libraries_that_the_browser_gets():
    for pin in tomllib.loads(runtime.PINS.read_text(encoding="utf-8"))["pip"]["wheels"]:
        name, pinned = pin.split("==")
        assert version(name) == pinned


def test_a_download_with_another_hash_is_refused(tmp_path):
    download = tmp_path / "pyodide.tgz"
    download.write_bytes(b"genuine")
    pinned = hashlib.sha256(b"genuine").hexdigest()
    runtime.check(download, pinned)
    download.write_bytes(b"altered")
    with pytest.raises(BuildError, match=r"pyodide\.tgz has SHA-256"):
        runtime.check(download, pinned)


def test_a_step_that_fails_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSHAKABLE_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cached("step", interrupted)
    assert [*read_tree(cached("step", lambda folder: (folder / "whole").touch()))] == ["whole"]
    assert [*read_tree(cached("step", interrupted))] == ["whole"]


def test_python_ships_precompiled_in_two_archives(built):
    archives = {path.name: zipfile.ZipFile(path) for path in built.glob("*/*.pyz")}
    assert set(archives) == {"app.pyz", "games.pyz", "rules.pyz", "libraries.pyz"}
    for archive in archives.values():
        assert [name for name in archive.namelist() if not name.endswith(".pyc")] == ["index"]


def test_a_change_to_our_code_leaves_the_libraries_alone(built, tmp_path):
    # colorsys comes with pydantic. Nothing else needs graphlib.
    newer = build_variant(tmp_path, module="import colorsys, graphlib")
    before, after = read_tree(built), read_tree(newer)
    changed = {path.partition("-")[0] for path in after if after[path] != before.get(path)}
    assert changed == {"app", "index.html", "sw.js"}
    members = zipfile.ZipFile(next(newer.glob("*/app.pyz"))).namelist()
    assert "graphlib.pyc" in members
    assert "colorsys.pyc" not in members


def test_a_syntax_error_stops_the_build_and_says_where(tmp_path):
    with pytest.raises(BuildError, match=r'"unshakable/extra.py", line 2'):
        build_variant(tmp_path, module="\ndef broken(:")


def test_building_again_replaces_the_old_version_and_nothing_else(built, tmp_path):
    (tmp_path / "app-0123456789ab").mkdir()
    (tmp_path / "app-0123456789ab/app.pyz").touch()
    (tmp_path / "CNAME").write_text("dice.example")
    main(["build", str(tmp_path), "--no-relay"])
    assert read_tree(tmp_path) == read_tree(built) | {"CNAME": b"dice.example"}


def test_another_sites_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="not a build of this site"):
        main(["build", str(tmp_path)])
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def png_size(path):
    return "{}x{}".format(*struct.unpack(">II", path.read_bytes()[16:24]))


def test_the_preview_card_has_an_absolute_address(tmp_path):
    build(tmp_path, url="https://gm.example/dice")
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    image = re.search(r'"og:image" content="https://gm.example/dice/(.+?)"', page)[1]
    assert png_size(tmp_path / image) == "1200x630"


def test_the_icons_are_the_sizes_that_the_manifest_gives(built):
    icons = json.loads((built / "manifest.webmanifest").read_bytes())["icons"]
    assert [png_size(built / icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert png_size(built / "icons/apple-touch.png") == "180x180"


def connects_to(folder):
    return re.search(r"connect-src ([^;]*)", (folder / "index.html").read_text())[1].split()[1:]


def test_the_policy_names_just_the_relays_that_the_build_was_given(tmp_path):
    listed = re.findall(r"^wss://\S+", (WEB / "relays.txt").read_text(), re.MULTILINE)
    own = ["ws://127.0.0.1:7001", "ws://127.0.0.1:7002/path"]
    asked = {(): listed, ("--no-relay",): [], ("--relay", own[0], "--relay", own[1]): own}
    for options, relays in asked.items():
        main(["build", str(tmp_path), *options])
        assert connects_to(tmp_path) == relays


@pytest.mark.parametrize("address", ["https://relay.example", "wss://a.example; script-src *", ""])
def test_an_address_that_is_no_relays_is_refused_by_name(tmp_path, address):
    with pytest.raises(SystemExit, match="not a relay's address"):
        main(["build", str(tmp_path), "--relay", address])
