"""Precompiles the Python, and bundles the live table's JavaScript.

Bytecode suits one version only, so Pyodide compiles it, under Node.
"""

import tempfile
from pathlib import Path

from unshakable.site.work import Files, cached, digest, read_tree, run, write_tree

COMPILER = Path(__file__).with_name("compiler")


def libraries(runtime: Path, overrides: Files) -> Path:
    """A folder with `libraries.pyz` and `startup.zip`. Our own code has no bearing on them."""
    name = f"libraries-{digest({**read_tree(COMPILER), **overrides, runtime.name: b''})}"
    return cached(name, lambda out: _compile("libraries", overrides, runtime=runtime, out=out))


def app(runtime: Path, shared: Path, sources: Files) -> Path:
    """Our own archives. `app.pyz` also has any library module that only we use."""
    name = f"app-{digest({**sources, shared.name: b''})}"
    return cached(
        name, lambda out: _compile("app", sources, runtime=runtime, libraries=shared, out=out)
    )


def _compile(task: str, sources: Files, **mounts: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(Path(scratch), sources)
        mounts |= {"compiler": COMPILER, "sources": Path(scratch)}
        run("node", COMPILER / "run.mjs", task, *(f"{at}={path}" for at, path in mounts.items()))


def live(runtime: Path, sources: Files) -> Path:
    """`table.js` and `codes.js`, each with just the parts of its libraries that it uses."""

    def make(out: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), {**read_tree(runtime / "live"), **sources})
            esbuild = runtime / "tools/node_modules/esbuild-wasm/bin/esbuild"
            options = [
                "--bundle",
                "--minify",
                "--format=esm",
                "--target=safari16",
                f"--outdir={out}",
            ]
            run("node", esbuild, "table.js", "codes.js", *options, cwd=Path(scratch))

    return cached(f"live-{digest({**sources, runtime.name: b''})}", make)
