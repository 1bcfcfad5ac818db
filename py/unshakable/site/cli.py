"""The `unshakable` command."""

import argparse
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from unshakable.site import relays
from unshakable.site.build import WEB, build
from unshakable.site.serve import Server
from unshakable.site.work import BuildError

EVERY_ADDRESS = "0.0.0.0"


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            build(options.dir, options.url, relays=_relays(options))
            print(f"Built the site in {options.dir}")
        else:
            _serve(options.host, options.port)
    except (BuildError, OSError) as error:
        sys.exit(f"unshakable: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="unshakable", description="Build or serve the app.")
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write the whole static site")
    builder.add_argument("dir", type=Path, metavar="DIR")
    builder.add_argument("--url", default="", help="the site's address, for link previews in chats")
    which = builder.add_mutually_exclusive_group()
    which.add_argument(
        "--relay", action="append", metavar="URL", help="for live tables, in place of relays.txt"
    )
    which.add_argument("--no-relay", action="store_true", help="build with no live table")
    server = commands.add_parser("serve", help="build the site and serve it on this computer")
    server.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    server.add_argument(
        "--host",
        nargs="?",
        default="127.0.0.1",
        const=EVERY_ADDRESS,
        metavar="ADDRESS",
        help="let phones on this network in, at every address of this computer or at one",
    )
    return parser


def _relays(options: argparse.Namespace) -> list[str]:
    if options.relay or options.no_relay:
        return [relays.checked(each) for each in options.relay or ()]
    return relays.listed_in(WEB / "relays.txt")


def _serve(host: str, port: int) -> None:
    with tempfile.TemporaryDirectory(prefix="unshakable-") as folder:
        try:
            server = Server(Path(folder), host, port)
        except (OSError, OverflowError) as error:
            sys.exit(f"unshakable: cannot listen on {host}:{port} ({error}). Try another --port.")
        # The same port each time, so that a browser's kept copy of the site still finds it.
        relay_port = relays.free_port(host, server.server_port + 1)
        build(Path(folder), relays=[f"ws://{host.replace(EVERY_ADDRESS, '*')}:{relay_port}"])
        # Stop as for Ctrl+C, so that the folder is removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with server, relays.running(host, relay_port), suppress(KeyboardInterrupt):
            print(f"Unshakable is at {server.url.replace(EVERY_ADDRESS, '127.0.0.1')}")
            if host == EVERY_ADDRESS:
                print(f"On a phone, open http://<this computer's address>:{server.server_port}/")
            print("Press Ctrl+C to stop.", flush=True)
            server.serve_forever()
