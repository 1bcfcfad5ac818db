"""Fetches the pinned runtime with npm and pip, checks its hashes, and caches it."""

import hashlib
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

from unshakable.site.work import BuildError, cached, digest, run, write_tree

PINS = Path(__file__).with_name("runtime.toml")


def fetch() -> Path:
    """A folder with `pyodide/`, `pyscript/`, `idiomorph/`, `wheels/`, `live/` and `tools/`."""
    return cached(f"runtime-{digest({'pins': PINS.read_bytes()})}", _download)


def check(download: Path, expected: str) -> None:
    found = hashlib.sha256(download.read_bytes()).hexdigest()
    if found != expected:
        raise BuildError(f"{download.name} has SHA-256 {found}, but {PINS.name} pins {expected}.")


def _download(folder: Path) -> None:
    print("Fetching the runtime, once…", file=sys.stderr)
    pins = tomllib.loads(PINS.read_text(encoding="utf-8"))
    for package, sha256 in pins["npm"].items():
        name = package.lstrip("@").replace("/", "@").partition("@")[0]
        _unpack_npm(package, sha256, folder / name)
    for group in ("live", "tools"):
        for package, sha256 in pins[group].items():
            # Laid out so that esbuild can follow each package's own list of exports.
            _unpack_npm(
                package, sha256, folder / group / "node_modules" / package.rpartition("@")[0]
            )
    pip = pins["pip"]
    target = [f"--python-version={pip['python']}", *(f"--platform={p}" for p in pip["platforms"])]
    for requirement, sha256 in pip["wheels"].items():
        _unpack_wheel(requirement, sha256, target, folder / "wheels")


def _unpack_npm(package: str, sha256: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run("npm", "pack", package, cwd=Path(scratch))
        (tarball,) = Path(scratch).glob("*.tgz")
        check(tarball, sha256)
        with tarfile.open(tarball) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    write_tree(folder, {member.name.removeprefix("package/"): content.read()})


def _unpack_wheel(requirement: str, sha256: str, target: list[str], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--no-deps", "--only-binary=:all:", "--implementation=cp", f"--dest={scratch}"]
        run(sys.executable, "-m", "pip", "download", *options, *target, requirement)
        (wheel,) = Path(scratch).glob("*.whl")
        check(wheel, sha256)
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
