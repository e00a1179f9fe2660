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


class Inspected:
    """As much of a Selenium driver as running a script."""

    def __init__(self, port):
        self.address, self.ids = f"127.0.0.1:{port}", count(1)

    def socket_path(self):
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://{self.address}") as listing:
            found = re.search(r"/socket/\d+/\d+/WebPage", listing.read().decode())
            return found and found[0]
        return None

    def execute_script(self, script):
        """A connection for each script, since a navigation may move the page to another process."""
        url = f"ws://{self.address}{self.socket_path()}"
        with closing(websocket.create_connection(url, timeout=20, http_no_proxy=["127.0.0.1"])) as socket:
            target = self._next(socket, "Target.targetCreated")["targetInfo"]["targetId"]
            asked = {"expression": f"(() => {{ {script} }})()", "returnByValue": True}
            message = json.dumps(
                {"id": (number := next(self.ids)), "method": "Runtime.evaluate", "params": asked}
            )
            params = {"targetId": target, "message": message}
            socket.send(json.dumps({"id": number, "method": "Target.sendMessageToTarget", "params": params}))
            while True:
                reply = json.loads(self._next(socket, "Target.dispatchMessageFromTarget")["message"])
                if reply.get("id") == number:
                    return reply.get("result", {}).get("result", {}).get("value")

    @staticmethod
    def _next(socket, method):
        while (message := json.loads(socket.recv())).get("method") != method:
            pass
        return message["params"]


def _is_at_rest(profile):
    """WebKit writes to disk a moment later, and a signal ends it at once."""
    before = set(profile.rglob("*"))
    time.sleep(2)
    return before == set(profile.rglob("*"))


@contextmanager
def lasting_webkit(port, profile, address):
    """Opens at an address, as from a shortcut."""
    browser = program("MiniBrowser", also_in=Path("/usr/lib").glob("*/webkit2gtk-*"))
    page = Inspected(free_port())
    folders = {f"XDG_{kind}_HOME": str(profile / kind.lower()) for kind in ("CACHE", "DATA", "CONFIG")}
    with virtual_screen() as display:
        env = os.environ | folders | {"DISPLAY": display, "WEBKIT_INSPECTOR_HTTP_SERVER": page.address}
        command = [
            browser,
            f"--proxy=http://127.0.0.1:{port}",
            f"--cookies-file={profile / 'cookies'}",
            address,
        ]
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
            try:
                wait_until(page.socket_path, "WebKit's inspector")
                yield page
                wait_until(lambda: _is_at_rest(profile), "WebKit to finish writing")
            finally:
                process.terminate()
