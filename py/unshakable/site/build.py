"""Assembles the static site.

Whatever the page loads lies in a folder named after its content. So one index.html names one
whole version, no cache can mix two, and an update fetches only the folders that changed.
"""

import base64
import hashlib
import html
import json
import re
import shutil
import tomllib
from collections.abc import Sequence
from pathlib import Path
from string import Template

from unshakable.site import bundle, notices, runtime
from unshakable.site.work import BuildError, Files, digest, read_tree, write_tree

PACKAGE = Path(__file__).parents[1]
# A wheel carries the repository's top-level files in site/web.
WEB = PACKAGE / "site/web" if (PACKAGE / "site/web").is_dir() else PACKAGE.parents[1]
VERSIONED = re.compile(r"(app|games|rules|libraries|runtime|live)-[0-9a-f]{12}")
INLINE = ["preview.js", "early.js", "status.js"]  # In the order in which they must run.


def build(
    target: Path,
    url: str = "",
    web: Path = WEB,
    package: Path = PACKAGE,
    relays: Sequence[str] = (),
) -> None:
    """Writes the site into `target`. `url` is its public address, for the chats' preview card.

    The page can contact the `relays`, and no other origin.
    """
    downloads = runtime.fetch()
    libraries = bundle.libraries(downloads, read_tree(web / "static/python"))
    own = bundle.app(downloads, libraries, _own_python(package))
    folders = {
        "runtime": _runtime_files(downloads),
        "libraries": _library_files(downloads, libraries),
        "rules": read_tree(own, "rules.pyz"),
        "games": read_tree(own, "games.pyz"),
        "app": _app_files(web, own),
    }
    names = {role: f"{role}-{digest(files)}" for role, files in folders.items()}
    versioned = {
        f"{names[role]}/{path}": content
        for role, files in folders.items()
        for path, content in files.items()
    }
    live = read_tree(bundle.live(downloads, read_tree(web / "static/live")))
    names["live"] = f"live-{digest(live)}"
    on_demand = {f"{names['live']}/{path}": content for path, content in live.items()}
    shell = {
        "index.html": _page(web, names, versioned, url, relays),
        **read_tree(web / "static", "manifest.webmanifest"),
        **read_tree(web / "static", "icons/icon.svg"),
    }
    licences = {"NOTICES.txt": notices.write(web, downloads).encode()}
    extras = {
        **read_tree(web / "static", "icons/*.png"),
        "sw.js": _service_worker(web, {"shell": shell, "notices": licences}, versioned | on_demand),
    }
    _remove_old_versions(target)
    write_tree(target, versioned | on_demand | shell | licences | extras)


def _own_python(package: Path) -> Files:
    sources = read_tree(package, "**/*.py")
    return {f"unshakable/{p}": text for p, text in sources.items() if not p.startswith("site/")}


def _runtime_files(downloads: Path) -> Files:
    wanted = {
        "pyodide": ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"],
        # PyScript loads its error plug-in even to turn it off.
        "pyscript/dist": ["core.js", "core-*.js", "error-*.js"],
        "idiomorph/dist": ["idiomorph.esm.js"],
    }
    files: dict[str, bytes] = {}
    for folder, patterns in wanted.items():
        for pattern in patterns:
            files |= read_tree(downloads / folder, pattern)
    lock = json.loads((downloads / "pyodide/pyodide-lock.json").read_bytes())
    return files | {"pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode()}


def _library_files(downloads: Path, compiled: Path) -> Files:
    (native,) = downloads.glob("wheels/pydantic_core/*.so")
    return read_tree(compiled) | {"pydantic_core.wasm": native.read_bytes()}


def _app_files(web: Path, compiled: Path) -> Files:
    return {
        **read_tree(compiled, "app.pyz"),
        **read_tree(web / "py", "main.py"),
        **read_tree(web / "static", "page.js"),
        **read_tree(web / "static", "page/**/*"),
        **read_tree(web / "static/boot"),
    }


def _page(
    web: Path, folders: dict[str, str], versioned: Files, url: str, relays: Sequence[str]
) -> bytes:
    """index.html, with all that the first paint needs inside it."""
    inline = {
        "style": b"\n".join(read_tree(web / "static/css", "*.css").values()),
        "script": b"\n".join((web / "static/inline" / name).read_bytes() for name in INLINE),
    }
    # A browser hashes inline code after it has normalised the line ends.
    inline = {name: content.replace(b"\r\n", b"\n") for name, content in inline.items()}
    config = tomllib.loads(_fill(web / "pyscript.toml", folders))
    values = {
        **folders,
        **{name: content.decode() for name, content in inline.items()},
        **{f"{name}_hash": _integrity(content) for name, content in inline.items()},
        "config": html.escape(json.dumps(config)),
        "files": json.dumps({path: len(content) for path, content in versioned.items()}),
        "live_table": json.dumps({"folder": folders["live"], "relays": relays}),
        "connect": " ".join(["'self'", *relays]),
        "url": html.escape(url and url.rstrip("/") + "/"),
    }
    return _fill(web / "index.html", values).encode()


def _service_worker(web: Path, loose: dict[str, Files], versioned: Files) -> bytes:
    """Each versioned folder has a cache, and so has each group of files that lie outside them."""
    kept = [(path, path.partition("/")[0], content) for path, content in versioned.items()]
    for role, group in loose.items():
        kept += [(path, f"{role}-{digest(group)}", content) for path, content in group.items()]
    files = {
        path: {"group": cache, "integrity": _integrity(content)} for path, cache, content in kept
    }
    listing = f"self.FILES = {json.dumps(files, indent=1)};\n\n"
    return listing.encode() + (web / "static/sw.js").read_bytes()


def _remove_old_versions(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise BuildError(f"{target} is a file, not a folder.")
    if (target / "index.html").exists() and not (target / "sw.js").exists():
        raise BuildError(f"{target} holds an index.html that is not a build of this site.")
    for folder in target.glob("*"):
        if VERSIONED.fullmatch(folder.name):
            shutil.rmtree(folder)


def _fill(template: Path, values: dict[str, str]) -> str:
    return Template(template.read_text(encoding="utf-8")).substitute(values)


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
