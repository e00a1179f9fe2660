"""WebKit with a profile on disk. Under WebDriver it keeps nothing, so this talks to its inspector instead."""

import json
import os
import re
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import websocket

from tests.servers import free_port, wait_until

from .browsers import program, virtual_screen

_DIRECT = {"http_no_proxy": ["127.0.0.1"]}


class Inspected:
    """As much of a Selenium driver as running a script."""

    def __init__(self, socket):
        self.socket, self.ids = socket, count(1)
        self.target = self._next("Target.targetCreated")["targetInfo"]["targetId"]

    def execute_script(self, script):
        asked = {"expression": f"(() => {{ {script} }})()", "returnByValue": True}
        message = {"id": (number := next(self.ids)), "method": "Runtime.evaluate", "params": asked}
        params = {"targetId": self.target, "message": json.dumps(message)}
        self.socket.send(json.dumps({"id": number, "method": "Target.sendMessageToTarget", "params": params}))
        while True:
            reply = json.loads(self._next("Target.dispatchMessageFromTarget")["message"])
            if reply.get("id") == number:
                return reply.get("result", {}).get("result", {}).get("value")

    def _next(self, method):
        while (message := json.loads(self.socket.recv())).get("method") != method:
            if message.get("method") == "Target.didCommitProvisionalTarget":
                self.target = message["params"]["newTargetId"]
        return message["params"]


def _socket_at(inspector):
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://{inspector}") as listing:
        found = re.search(r"/socket/\d+/\d+/WebPage", listing.read().decode())
        return found and f"ws://{inspector}{found[0]}"
    return None


def _is_at_rest(profile):
    """WebKit writes to disk a moment later, and a signal ends it at once."""
    before = set(profile.rglob("*"))
    time.sleep(2)
    return before == set(profile.rglob("*"))


@contextmanager
def lasting_webkit(port, profile, address):
    """Opens at an address, as from a shortcut."""
    browser = program("MiniBrowser", also_in=Path("/usr/lib").glob("*/webkit2gtk-*"))
    inspector = f"127.0.0.1:{free_port()}"
    folders = {f"XDG_{kind}_HOME": str(profile / kind.lower()) for kind in ("CACHE", "DATA", "CONFIG")}
    with virtual_screen() as display:
        env = os.environ | folders | {"DISPLAY": display, "WEBKIT_INSPECTOR_HTTP_SERVER": inspector}
        command = [
            browser,
            f"--proxy=http://127.0.0.1:{port}",
            f"--cookies-file={profile / 'cookies'}",
            address,
        ]
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
            try:
                wait_until(lambda: _socket_at(inspector), "WebKit's inspector")
                # One connection throughout: while one opens or closes, reads from WebKit's cache fail.
                with closing(
                    websocket.create_connection(_socket_at(inspector), timeout=20, **_DIRECT)
                ) as socket:
                    yield Inspected(socket)
                wait_until(lambda: _is_at_rest(profile), "WebKit to finish writing")
            finally:
                process.terminate()
