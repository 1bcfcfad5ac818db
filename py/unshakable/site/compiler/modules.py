"""Compiles one module, and lists what it can import."""

import ast
import marshal
import tomllib
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from typing import NamedTuple

from . import trimming

PLAN = tomllib.loads(Path(__file__).with_name("pruning.toml").read_text(encoding="utf-8"))


class Source(NamedTuple):
    path: str
    text: bytes

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    @property
    def package(self) -> str:
        return self.path.rpartition("/")[0].replace("/", ".")


class Compiled(NamedTuple):
    path: str
    pyc: bytes
    imports: frozenset[str]


def precompile(source: Source) -> Compiled:
    tree = ast.parse(source.text, source.path)
    trimming.drop_dead_branches(tree)
    imports = frozenset(_imports(tree, source))
    trimming.shorten_docstrings(tree)
    if source.name.partition(".")[0] == "unshakable":
        trimming.drop_annotations(tree)
    code = compile(ast.fix_missing_locations(tree), source.path, "exec", dont_inherit=True)
    pyc = MAGIC_NUMBER + bytes(12) + marshal.dumps(trimming.flatten_lines(code))
    return Compiled(source.path + "c", pyc, imports)


def _imports(tree: ast.Module, source: Source) -> Iterator[str]:
    """Every name that an import statement could load, however deep in a function it sits."""
    yield source.name.rpartition(".")[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), source.package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)
