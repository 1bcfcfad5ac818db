"""What the build's steps share: a cache on disk, hashing, and running a tool."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

Files = Mapping[str, bytes]


class BuildError(Exception):
    """The site cannot be built, for a reason that the message gives."""


def digest(files: Files) -> str:
    """A short name that changes whenever a path or its content does."""
    total = hashlib.sha256()
    for path, content in sorted(files.items()):
        total.update(path.encode() + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def read_tree(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.glob(pattern))
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, which `make` fills once: whole, or not at all."""
    cache = Path(os.environ.get("UNSHAKABLE_CACHE") or user_cache_path("unshakable")).resolve()
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / name
    with FileLock(cache / "lock"):
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    return folder


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is not on PATH. The build needs Node 20 or newer, with npm.")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stderr.strip()}")
    return done.stdout
