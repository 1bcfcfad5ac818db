"""Imports modules from the site's archives, quickly. Python runs this before Pyodide's own start.

zipimport parses a zip's whole directory in Python, and unmarshals each module twice.
The build adds an index to each archive, so that an import here is one look-up and one read.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import ExtensionFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
else:
    ModuleType = type(sys)  # `types` is in the archive, which cannot be read yet.

PYC_HEADER = 16
PUT_OFF = ("asyncio", "pyodide.webloop")
NATIVE = {"pydantic_core._pydantic_core": "/lib/pydantic_core.so"}


class Archive:
    """A finder and loader for one archive, whose last ten bytes give its index's offset."""

    def __init__(self, path: str) -> None:
        self.file = os.open(path, os.O_RDONLY)
        size = os.fstat(self.file).st_size
        offset = int(os.pread(self.file, 10, size - 10))
        self.index = marshal.loads(os.pread(self.file, size - offset, offset))

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in NATIVE:
            return ModuleSpec(name, ExtensionFileLoader(name, NATIVE[name]), origin=NATIVE[name])
        if name not in self.index:
            return None
        member = self.index[name][0]
        is_package = member.endswith("/__init__.pyc")
        spec = ModuleSpec(name, self, origin=member, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        spec.cached = member
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _, offset, size = self.index[module.__name__]
        code = marshal.loads(os.pread(self.file, size - PYC_HEADER, offset + PYC_HEADER))
        exec(code, module.__dict__)
        after_import(module)


def after_import(module: ModuleType) -> None:
    if module.__name__ == "dataclasses":
        vars(module)["exec"] = exec_precompiled
    # Whoever first needs asyncio gets it with Pyodide's event loop, as on a stock start.
    elif module.__name__ == "asyncio":
        __import__("pyodide.webloop")
    elif module.__name__ == "pyodide.webloop":
        module._initialize_event_loop()


def exec_precompiled(text: str, *namespaces: dict[str, object]) -> None:
    """`exec`, without compiling a text that the build has met before."""
    from _dataclass_methods import METHODS

    exec(marshal.loads(METHODS[text]) if text in METHODS else text, *namespaces)


class StandIn(ModuleType):
    """What Pyodide's start gets for asyncio, which it imports only to keep for later."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_for_real(self.__name__), name)

    def _initialize_event_loop(self) -> None:
        """Put off until asyncio is imported."""


def import_for_real(name: str) -> ModuleType:
    if isinstance(sys.modules.get(name), StandIn):
        raise ImportError(f"this Pyodide needs {name} to start, so it cannot be put off")
    __import__(name)
    return sys.modules[name]


def mount(path: str) -> None:
    # After the finders of built-in and frozen modules, and before the one that searches folders.
    sys.meta_path.insert(2, Archive(path))


def take_over() -> None:
    """Called when Pyodide is up and the app's archives are in place."""
    for name in PUT_OFF:
        del sys.modules[name]
    for name in ("rules", "games", "app"):
        mount(f"/lib/{name}.pyz")


def settle() -> None:
    """Ends the start. What it made lives for good, so no collection need look at it again."""
    gc.freeze()
    gc.enable()


gc.disable()
mount("/lib/libraries.pyz")
sys.modules.update({name: StandIn(name) for name in PUT_OFF})
