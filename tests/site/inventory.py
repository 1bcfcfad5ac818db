"""Runs in stock Pyodide, and reads what the built site's bytecode could import.

It shares no code with the build, which works from the sources.
"""

import _imp
import dis
import encodings
import json
import marshal
import zipfile
from importlib.util import resolve_name
from itertools import pairwise
from pathlib import Path
from types import CodeType


def name_of(path):
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def functions(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions(constant)


def read(module, package):
    imports, words, codecs, by_name = set(), set(), set(), False
    for code in functions(module):
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for n, step in enumerate(steps):
            if step.opname == "IMPORT_NAME":
                base = resolve_name("." * steps[n - 2].argval + step.argval, package)
                imports |= {base, *(f"{base}.{name}" for name in steps[n - 1].argval or ())}
            elif step.argval == "__import__" and step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                first = next(later for later in steps[n + 1 :] if later.opname != "PUSH_NULL")
                if first.opname == "LOAD_CONST" and not first.argval.endswith("."):
                    imports.add(first.argval)
                else:
                    by_name = True
        strings = {text for text in code.co_consts if isinstance(text, str) and len(text) < 80}
        words |= {*code.co_names, *strings}
        words |= {f"{a.argval}.{b.argval}" for a, b in pairwise(steps) if b.opname == "LOAD_ATTR"}
        words |= {".".join(name.split(".")[-2:]) for name in imports}
        by_name |= "import_module" in code.co_names
        if {"encode", "decode"} & {*code.co_names}:
            names = (encodings.normalize_encoding(text.lower()) for text in strings)
            codecs |= {f"encodings.{encodings.aliases.aliases.get(name, name)}" for name in names}
    return {"imports": [*imports], "words": [*words], "codecs": [*codecs], "by_name": by_name}


def inventory():
    shipped = {}
    for path in [*Path("/site").glob("*/*.pyz"), *Path("/site").glob("*/startup.zip")]:
        archive = zipfile.ZipFile(path)
        for member in archive.namelist():
            if member.endswith(".pyc"):
                code = marshal.loads(archive.read(member)[16:])
                shipped[name_of(member)] = read(code, member.rpartition("/")[0].replace("/", "."))
    # The frozen modules are inside Pyodide. These are the ones that only tests and `-m` use.
    for name in _imp._frozen_module_names():
        if "hello" not in name and name != "runpy":
            package = "importlib" if "importlib" in name else ""
            alias = name.replace("_frozen_importlib", "importlib._bootstrap")
            shipped[alias] = read(_imp.get_frozen_object(name), package)

    stock = zipfile.ZipFile("/runtime/pyodide/python_stdlib.zip").namelist()
    for folder in (Path("/runtime/wheels"), Path("/runtime/pyscript/src/stdlib")):
        stock += [str(path.relative_to(folder)) for path in folder.rglob("*.py")]
    pruned = {name_of(path) for path in stock if path.endswith(".py")} - {*shipped}
    return json.dumps({"shipped": shipped, "pruned": [*pruned]})
