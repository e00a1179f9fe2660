"""Running the app under granian."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.management import CommandError
from django.urls import get_resolver
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces, RuntimeModes
from granian.log import LogLevels

from .addresses import Listening

CONNECTIONS = 8000  # every phone keeps one or two
_OPEN_FILES = 10240  # the most that macOS allows


def reserve(host: str, port: int) -> socket.socket:
    """Granian binds with SO_REUSEPORT, so a second server would take half of the first one's requests."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use, perhaps by another Cardzo. "
                f"Stop that program, or choose another port with --port {port % 65535 + 1}."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def run(listening: Listening, on_ready: Callable[[], None], in_worker: str = "") -> None:
    """Returns once stopped by Ctrl-C, SIGTERM or the closing of its terminal.

    `in_worker` is the dotted name of a function for the worker process to call. A spawned worker, as on
    Windows, cannot import it until Django is set up.
    """
    allow_many_connections()
    server = _Server(
        "cardzo.asgi:application",
        address=listening.host,
        port=listening.port,
        interface=Interfaces.ASGI,
        http=HTTPModes.http1,
        websockets=False,
        runtime_mode=RuntimeModes.st,  # what granian advises for few processes
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},  # to Django's handler
    )
    server.on_ready = on_ready
    server.main_loop_interrupt = _Interruptible()
    server.serve(target_loader=partial(_load_application, in_worker), wrap_loader=False)


class _Interruptible(threading.Event):
    """Windows handles Ctrl-C only between waits, and granian's main loop waits with no end."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not super().wait(0.25):
            pass
        return super().wait(timeout or 0)


class _Server(Granian):  # type: ignore[misc,valid-type]
    on_ready: Callable[[], None]

    def startup(self, *arguments: Any) -> None:
        hangup = signal.getsignal(signal.SIGHUP) if sys.platform != "win32" else None
        super().startup(*arguments)
        if hangup is not None:
            # Granian takes SIGHUP for "reload", and so would outlive its terminal even without nohup.
            stop = hangup if hangup is signal.SIG_IGN else self.signal_handler_interrupt
            signal.signal(signal.SIGHUP, stop)
        own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.bind_addr, self.bind_addr)
        while not self.main_loop_interrupt.wait(0.02):
            with suppress(OSError), socket.create_connection((own, self.bind_port), timeout=1):
                break
        else:
            return
        self.on_ready()


def _load_application(in_worker: str) -> Any:
    """Runs in the worker process."""
    from .asgi import application

    get_resolver().reverse_dict  # noqa: B018 (imports every view, which would hold up the event loop)
    # Waiting phones and remembered matches are many objects and little garbage, and a collection of them
    # stops every request.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    if in_worker:
        import_string(in_worker)()
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    return application


def _exit_with(parent: multiprocessing.process.BaseProcess) -> None:
    # After `kill -9` of the server, its worker would hold the port with nobody left to stop it.
    parent.join()
    os._exit(1)


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)  # 256 on macOS
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
