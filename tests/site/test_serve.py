import gzip
from http.client import HTTPConnection

import pytest

from unshakable.site.cli import main
from unshakable.site.serve import Server


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("site/index.html", "site/code.wasm", "site/code.zip", "private.txt"):
        (tmp_path / name).write_text(name)
    server = Server(tmp_path / "site", base="/dice/")
    with server.running():
        yield server


def get(server, path, headers=None):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers=headers or {})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_page_is_served_whatever_a_chat_app_adds_to_its_address(server):
    response, body = get(server, "/dice/?fbclid=abc")
    assert (response.status, body) == (200, b"site/index.html")
    assert response.headers["Cache-Control"] == "max-age=600"


def test_all_but_zip_files_are_gzipped(server):
    response, body = get(server, "/dice/code.wasm", {"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == b"site/code.wasm"
    assert response.headers["Content-Type"] == "application/wasm"
    assert get(server, "/dice/code.zip", {"Accept-Encoding": "gzip"})[1] == b"site/code.zip"


def test_an_unchanged_file_is_not_sent_again(server):
    etag = get(server, "/dice/")[0].headers["ETag"]
    response, body = get(server, "/dice/", {"If-None-Match": etag})
    assert (response.status, body) == (304, b"")


@pytest.mark.parametrize(
    "path",
    ["/index.html", "/dice/lost", "/dice/../private.txt", "/dice/%2e%2e/private.txt", "/dice/%00"],
)
def test_nothing_but_the_site_is_served(server, path):
    assert get(server, path)[0].status == 404


def test_a_port_in_use_is_explained(server):
    with pytest.raises(SystemExit, match=r"cannot listen .* Try another --port"):
        main(["serve", "--port", str(server.server_port)])
