"""Writes NOTICES.txt: what the site redistributes, read from the downloads themselves.

What they do not state is in the template, static/NOTICES.txt, and in the folder `licences`.
"""

import json
import re
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path
from string import Template
from typing import NamedTuple

from unshakable.site.work import read_tree

LICENCES = Path(__file__).with_name("licences")


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    text: bytes


def write(web: Path, downloads: Path) -> str:
    packages = sorted([*_npm_packages(downloads), *_wheels(downloads)])
    texts = {
        **{package.name: package.text for package in packages if package.text},
        **{path.removesuffix(".txt"): text for path, text in read_tree(LICENCES).items()},
    }
    pyodide = json.loads((downloads / "pyodide/pyodide-lock.json").read_bytes())["info"]
    filled = Template((web / "static/NOTICES.txt").read_text(encoding="utf-8")).substitute(
        packages="\n".join(f"{p.name} {p.version}: {p.licence}" for p in packages),
        python=pyodide["python"],
        emscripten=pyodide["platform"].removeprefix("emscripten_").replace("_", "."),
        bundled="\n".join(sorted(_bundled_in_pyscript(downloads))),
        crates="\n".join(_crates(downloads)),
        texts="\n\n".join(f"==== {name} ====\n\n{text.decode()}" for name, text in texts.items()),
    )
    return filled.replace("\r\n", "\n")


def _npm_packages(downloads: Path) -> Iterator[Package]:
    live = downloads / "live/node_modules"
    bundled = (*live.glob("*/package.json"), *live.glob("@*/*/package.json"))
    for path in (*downloads.glob("*/package.json"), *bundled):
        about = json.loads(path.read_bytes())
        text = b"\n".join(read_tree(path.parent, "LICENSE*").values())
        yield Package(about["name"], about["version"], about["license"], text)


def _wheels(downloads: Path) -> Iterator[Package]:
    for folder in downloads.glob("wheels/*.dist-info"):
        about = message_from_bytes((folder / "METADATA").read_bytes())
        text = b"\n".join(read_tree(folder, "**/LICENSE*").values())
        licence = about.get("License-Expression", "see its text")
        yield Package(about["Name"], about["Version"], licence, text)


def _bundled_in_pyscript(downloads: Path) -> set[str]:
    """The packages that its source map names."""
    (source_map,) = downloads.glob("pyscript/dist/core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))


def _crates(downloads: Path) -> Iterator[str]:
    (bill,) = downloads.glob("wheels/pydantic_core-*.dist-info/sboms/*.json")
    for crate in json.loads(bill.read_bytes())["components"]:
        if crate["scope"] == "excluded":
            continue
        licence = " AND ".join(each["expression"] for each in crate["licenses"])
        authors = re.sub(r" *<.*?>", "", crate.get("author", ""))
        links = [link["url"] for link in crate["externalReferences"] if link["type"] == "vcs"]
        yield f"{crate['name']} {crate['version']}: {licence}"
        yield "    " + ", ".join(filter(None, [authors, *links]))
