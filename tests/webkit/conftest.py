"""Fixtures for `make webkit`: Debian's WebKitGTK, which shares its engine with Safari."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from tests.webkit.safari import Safari


@pytest.fixture
def new_safari(site):
    """Opens the app in a browser of its own. `url` is a whole URL, or what follows the site's."""
    drivers = []

    def open_safari(url=""):
        service = Service(shutil.which("WebKitWebDriver"))
        driver = webdriver.WebKitGTK(options=Options(), service=service)
        drivers.append(driver)
        driver.set_window_size(360, 800)
        safari = Safari(driver)
        safari.open(url if "://" in url else site + url)
        return safari

    yield open_safari
    for driver in drivers:
        driver.quit()


@pytest.fixture
def safari(new_safari):
    return new_safari()
