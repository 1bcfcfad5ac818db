import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from unshakable.site.build import WEB


def test_a_copy_installed_outside_the_checkout_serves_the_same_site(built, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", tmp_path, WEB], check=True)
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}, "text": True}
    where = [sys.executable, "-c", "from unshakable.site.build import WEB; print(WEB)"]
    assert subprocess.check_output(where, **outside).startswith(str(tmp_path))

    command = [tmp_path / "bin/unshakable", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **outside) as server:
        try:
            url = server.stdout.readline().split()[-1]
            worker = build_opener(ProxyHandler({})).open(url + "sw.js").read()
            page = build_opener(ProxyHandler({})).open(url).read().decode()
        finally:
            server.terminate()
    assert url.startswith("http://127.0.0.1:")
    # The service worker lists the hash of every file that the app needs.
    # Only the page differs, since it names the relay.
    pages = re.compile(rb'"group": "shell-.*\n.*')
    assert pages.sub(b"", worker) == pages.sub(b"", (built / "sw.js").read_bytes())
    assert re.findall(r"wss?://[\w.]+", page) == ["ws://127.0.0.1"] * 2
