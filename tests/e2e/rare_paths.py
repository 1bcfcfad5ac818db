"""A main.py for test_runtime.py. It runs in the browser, against the shipped archives."""

import sys

import js

misses = []


class Witness:
    """Last among the finders, so it sees every import that fails, even if that is caught."""

    def find_spec(self, name, path, target=None):
        misses.append(name)


def errors():
    import traceback
    import warnings

    for mistake in ("sys.pathh", "1 +", "import no_such_module", "{}['x']", "'\\ud800'.encode()"):
        try:
            exec(mistake)
        except Exception:
            assert "Error" in traceback.format_exc()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.warn("rare", stacklevel=1)
    assert "rare" in warnings.formatwarning(caught[0].message, UserWarning, "x.py", 1)


def imported_by_c():
    import copy
    import datetime
    import pickle
    import re

    assert divmod(62**20000, 62**9000) == (62**11000, 0)
    assert datetime.datetime.strptime("2027", "%Y").strftime("%b") == "Jan"
    assert re.sub("(a)", r"\1\1", "a") == "aa"
    assert b"\\N{MULTIPLICATION SIGN}".decode("unicode_escape") == "×"
    for codec in ("ascii", "latin-1", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"):
        assert "Nui".encode(codec).decode(codec) == "Nui"
    assert pickle.loads(pickle.dumps(copy.deepcopy({1: {2}}))) == {1: {2}}


def imported_by_rust():
    from datetime import datetime, timedelta
    from decimal import Decimal
    from enum import Enum
    from fractions import Fraction
    from pathlib import Path
    from typing import Any
    from uuid import UUID

    import pydantic

    class Model(pydantic.BaseModel):
        anything: Any

    for name in pydantic.__all__:
        getattr(pydantic, name)
    for kind in (Model, datetime, timedelta, Decimal, Enum("E", "a"), Fraction, Path, UUID, bytes):
        for text in ("[", "[[]]", "1e999", '"2027-01-01T00:00Z"', '{"anything": 1}'):
            try:
                value = pydantic.TypeAdapter(kind).validate_json(text)
            except (pydantic.ValidationError, TypeError, OverflowError) as error:
                assert str(error)
            else:
                assert Model(anything=value).model_dump_json()


def every_module():
    for finder in list(sys.meta_path):
        for name in getattr(finder, "index", ()):
            __import__(name)


async def report():
    answer = await js.Promise.resolve("awaited")
    js.document.body.dataset.report = " ".join([answer, *sorted(set(misses))])


sys.meta_path.append(Witness())
assert "asyncio" not in sys.modules, "the start should not have needed it"
# The first promise to reach Python is what imports asyncio and starts Pyodide's event loop.
promise = js.Promise.resolve(1)
errors()
imported_by_c()
imported_by_rust()
every_module()
promise.then(lambda _: report())
