"""Serves a built site as GitHub Pages does: gzip, ETags, ten minutes' caching, any sub-path."""

import gzip
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
NEVER_GZIPPED = {".png", ".zip"}


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root: Path, host: str = "127.0.0.1", port: int = 0, base: str = "/") -> None:
        super().__init__((host, port), Handler)
        self.root = root
        self.base = base
        self.url = f"http://{host}:{self.server_port}{base}"

    def find(self, path: str) -> Path | None:
        """The file for a URL's path, if the site has one."""
        if not path.startswith(self.base) or "\0" in path:
            return None
        name = path.removeprefix(self.base) + ("index.html" if path.endswith("/") else "")
        file = (self.root / name).resolve()
        return file if file.is_relative_to(self.root.resolve()) and file.is_file() else None

    def sent(self, path: str, size: int) -> None:
        """Told of each body as it is sent. The benchmark counts them."""

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up whenever a page closes.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = self.server.find(path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        status = file.stat()
        etag = f'"{status.st_mtime_ns:x}-{status.st_size:x}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", etag)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            self.end_headers()
            return
        if "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix not in NEVER_GZIPPED:
            self.send_header("Content-Encoding", "gzip")
            body = _gzipped(file, etag)
        else:
            body = file.read_bytes()
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.server.sent(path, len(body))
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """A start makes twenty requests, which would bury the address."""


@lru_cache(maxsize=128)
def _gzipped(file: Path, etag: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)
