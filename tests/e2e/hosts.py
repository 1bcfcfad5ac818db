"""A server that a test can watch, break and deploy to."""

import re
import threading

from unshakable.site.serve import Server


class Host(Server):
    def __init__(self, root):
        super().__init__(root, base="/unshakable/")
        self.downloads = []
        self.swaps = {}
        # While this is clear, Pyodide's download waits.
        self.flowing = threading.Event()
        self.flowing.set()

    def find(self, path):
        """`swaps` maps a pattern to the file to send instead, or to None for a 404."""
        if path.endswith("pyodide.asm.wasm"):
            self.flowing.wait(timeout=120)
        for pattern, file in self.swaps.items():
            if re.search(pattern, path):
                return file
        return super().find(path)

    def sent(self, path, size):
        self.downloads.append(path.removeprefix(self.base))
