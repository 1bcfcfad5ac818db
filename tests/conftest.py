import gc
import sys
import typing
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from unshakable.site.build import build
from unshakable.site.serve import Server

# The same examples on every run, and no clock: a busy machine must not fail a test.
settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
# For a deeper search now and then: pytest --hypothesis-profile=thorough
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=2000
)
settings.load_profile("quick")

if sys.version_info < (3, 12):
    # Later Pythons remember this. htpy asks it of each node that it draws.
    typing._get_protocol_attrs = cache(typing._get_protocol_attrs)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the site, built from the sources as they are now. The slow steps are cached."""
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The site's URL. It lies under a sub-path, as it does on GitHub Pages."""
    server = Server(built, base="/unshakable/")
    with server.running():
        yield server.url


def pytest_collection_finish():
    """The loaded modules and tests are no garbage, and searching them again is slow."""
    gc.freeze()
    gc.set_threshold(50_000)
