"""Chooses the modules to ship, and packs their bytecode."""

import io
import marshal
import zipfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from importlib.machinery import FrozenImporter
from pathlib import Path

from . import dataclass_methods
from .modules import PLAN, Compiled, Source, precompile

OUT = Path("/out")
# An update fetches only the archives that it changes. A module goes in the first that it fits.
ARCHIVES = {"rules": "unshakable.games.*.rules*", "games": "unshakable.games.*", "app": "*"}


def libraries() -> None:
    methods = dataclass_methods.record()
    sources = _library_sources() | _read(Path("/sources")) | {methods.name: methods}
    roots = [name for name in sources if _among(name, "roots") and not _among(name, "not_roots")]
    kept = _reachable(roots + PLAN["startup"], sources)
    startup = {name: kept.pop(name) for name in PLAN["startup"]}
    (OUT / "startup.zip").write_bytes(_archive(startup))
    (OUT / "libraries.pyz").write_bytes(_archive(kept))


def app() -> None:
    with zipfile.ZipFile("/libraries/libraries.pyz") as archive:
        shipped = {*marshal.loads(archive.read("index")), *PLAN["startup"]}
    own = _read(Path("/sources"))
    rest = {name: source for name, source in _library_sources().items() if name not in shipped}
    kept = _reachable(own, rest | own)
    for role, pattern in ARCHIVES.items():
        modules = {name: kept.pop(name) for name in [*kept] if fnmatchcase(name, pattern)}
        (OUT / f"{role}.pyz").write_bytes(_archive(modules))


def _among(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in PLAN[patterns])


def _reachable(roots: Iterable[str], sources: Mapping[str, Source]) -> dict[str, Compiled]:
    closed = {(door["in"], name) for door in PLAN["doors"] for name in door["imports"]}
    kept: dict[str, Compiled] = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in sources and name not in kept:
            kept[name] = precompile(sources[name])
            waiting += [other for other in kept[name].imports if (name, other) not in closed]
    # Frozen modules are inside Pyodide already, but their imports had to be followed.
    return {name: module for name, module in kept.items() if not FrozenImporter.find_spec(name)}


def _library_sources() -> dict[str, Source]:
    with zipfile.ZipFile("/runtime/pyodide/python_stdlib.zip") as archive:
        stdlib = [Source(p, archive.read(p)) for p in archive.namelist() if p.endswith(".py")]
    return (
        {source.name: source for source in stdlib}
        | _read(Path("/runtime/wheels"))
        | _read(Path("/runtime/pyscript/src/stdlib"))
    )


def _read(folder: Path) -> dict[str, Source]:
    # Sorted: if another machine built other bytes, each deploy would be a whole new download.
    paths = sorted(folder.rglob("*.py"))
    found = (Source(str(path.relative_to(folder)), path.read_bytes()) for path in paths)
    return {source.name: source for source in found}


def _archive(modules: Mapping[str, Compiled]) -> bytes:
    """A zip of .pyc files, with the index that static/python/sitecustomize.py reads.

    It is not compressed: the server gzips it, and the browser inflates it off the main thread.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:

        def add(path: str, content: bytes) -> tuple[str, int, int]:
            archive.writestr(zipfile.ZipInfo(path), content)
            return path, buffer.tell() - len(content), len(content)

        index = {name: add(module.path, module.pyc) for name, module in sorted(modules.items())}
        _, offset, _ = add("index", marshal.dumps(index))
        archive.comment = b"%010d" % offset
    return buffer.getvalue()
