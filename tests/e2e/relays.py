"""Real relays on loopback, each behind a gate that can make it misbehave."""

import json
import threading
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from unshakable.site import relays

LOOPBACK = "127.0.0.1"


class Relay:
    """`events` are all that phones have sent it. Like strfry, it refuses what is dated ahead."""

    def __init__(self):
        self.port = relays.free_port(LOOPBACK)
        self.url = f"ws://{LOOPBACK}:{self.port}"
        self.events, self.phones, self.silenced = [], set(), set()
        self.connections = 0
        self._running = ExitStack()

    def start(self, builder=None, gated=True):
        """Empty, whatever it held before. NIP-42 checks the address, so it can have no gate."""
        self.stop()
        self._inner = relays.free_port(LOOPBACK) if gated else self.port
        self._running.enter_context(relays.running(LOOPBACK, self._inner, builder))
        if not gated:
            return
        gate = serve(self._pass, LOOPBACK, self.port, compression=None, ping_interval=None)
        threading.Thread(target=gate.serve_forever, daemon=True).start()
        self._running.callback(gate.shutdown)

    def stop(self):
        self._running.close()
        for phone in [*self.phones]:
            phone.close()

    close = stop

    def fall_silent(self):
        """The sockets that are open stay so, and nothing more passes through them."""
        self.silenced = set(self.phones)

    def _pass(self, phone):
        self.connections += 1
        inner = f"ws://{LOOPBACK}:{self._inner}"
        with suppress(ConnectionClosed, OSError), connect(inner, proxy=None) as relay:
            self.phones.add(phone)
            threading.Thread(target=self._answer, args=(relay, phone), daemon=True).start()
            try:
                for text in phone:
                    if phone not in self.silenced and self._allows(json.loads(text), phone):
                        relay.send(text)
            finally:
                self.phones.discard(phone)

    def _allows(self, message, phone):
        if message[0] not in ("EVENT", "AUTH"):
            return True
        event = message[1]
        ahead = event["created_at"] - time.time()
        if ahead > 900 or (message[0] == "AUTH" and abs(ahead) > 60):
            phone.send(json.dumps(["OK", event["id"], False, "invalid: created_at is too far off"]))
            return False
        self.events += [event] * (message[0] == "EVENT")
        return True

    def _answer(self, relay, phone):
        with suppress(ConnectionClosed):
            for text in relay:
                if phone not in self.silenced:
                    phone.send(text)
