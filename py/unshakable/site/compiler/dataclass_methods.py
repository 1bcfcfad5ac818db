"""Precompiles the methods that `dataclasses` writes as text when pydantic and htpy are imported."""

import dataclasses
import marshal
import sys
from importlib import import_module
from typing import Any

from .modules import Source

USERS = ["pydantic.main", "pydantic.fields", "pydantic.functional_serializers", "htpy"]


def record() -> Source:
    """A module that maps each such text to its bytecode, for static/python/sitecustomize.py."""
    methods: dict[str, bytes] = {}

    def recording_exec(text: str, *namespaces: Any) -> None:
        code = compile(text, "<string>", "exec", dont_inherit=True)
        methods[text] = marshal.dumps(code)
        exec(code, *namespaces)

    vars(dataclasses)["exec"] = recording_exec
    sys.path.append("/runtime/wheels")
    for name in USERS:
        import_module(name)
    return Source("_dataclass_methods.py", f"METHODS = {methods!r}".encode())
