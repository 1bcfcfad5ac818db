"""Finds a browser for Playwright. Run as a command, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

ENGINE = os.environ.get("UNSHAKABLE_BROWSER", "chromium")
_SHELL = "chromium-headless-shell"


def launch(playwright: Playwright) -> Browser:
    # A test's page is gone before optimised WebAssembly would pay for its compiling.
    flags = ["--js-flags=--liftoff-only"] if ENGINE == "chromium" else []
    # Playwright's own choice too. It opens a new phone with a quarter less work.
    shell = shutil.which(_SHELL) if ENGINE == "chromium" else None
    return playwright[ENGINE].launch(executable_path=shell or on_path(), args=flags)


def on_path() -> str | None:
    # Playwright drives any Chromium, but only its own builds of the other engines.
    names = ["chromium", "chromium-browser"] if ENGINE == "chromium" else []
    return next(filter(None, map(shutil.which, names)), None)


def install_for_playwright() -> None:
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright[ENGINE].executable_path).exists():
            return
    command = [sys.executable, "-m", "playwright"]
    if subprocess.run([*command, "install", ENGINE]).returncode == 0:
        if _can_use_apt():  # A bare Linux lacks the browser's libraries.
            subprocess.run([*command, "install-deps", ENGINE], check=True)
    elif ENGINE == "chromium":
        _apt_install("chromium", _SHELL)
    else:
        sys.exit(f"Playwright could not download {ENGINE}.")


def install_webkit_driver() -> None:
    if not all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"])):
        _apt_install("webkit2gtk-driver", "xvfb", "xauth")


def _can_use_apt() -> bool:
    return shutil.which("apt-get") is not None and os.geteuid() == 0


def _apt_install(*packages: str) -> None:
    if not _can_use_apt():
        sys.exit(f"Browser tests need these on PATH, as Debian names them: {', '.join(packages)}.")
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update"], check=True)
    subprocess.run(["apt-get", "install", "--yes", *packages], check=True, env=quiet)


if __name__ == "__main__":
    if sys.argv[1:] == ["webkit-driver"]:
        install_webkit_driver()
    else:
        install_for_playwright()
