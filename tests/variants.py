"""Builds of the site from altered sources."""

import shutil

from unshakable.site.build import PACKAGE, WEB, build


def build_variant(folder, main=None, module=None):
    """Builds in `folder`, with another main.py or with `module` as unshakable/extra.py."""
    web = folder / "sources"
    shutil.copytree(WEB / "static", web / "static")
    package = shutil.copytree(PACKAGE, web / "py/unshakable")
    for name in ("index.html", "pyscript.toml", "py/main.py"):
        shutil.copy(WEB / name, web / name)
    if main is not None:
        (web / "py/main.py").write_text(main, encoding="utf-8")
    if module is not None:
        (package / "extra.py").write_text(module, encoding="utf-8")
    build(folder / "site", web=web, package=package)
    return folder / "site"
