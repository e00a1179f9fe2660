"""What differs on Windows, with Windows mocked."""

import io
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path, PureWindowsPath

import platformdirs
import pytest

from cardzo import environment, server, terminal
from cardzo.addresses import Listening
from tests.servers import ROOT

from .phones import Evening, Phone

STORE = "PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0"


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Gives AppData."""
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda *_: str(tmp_path / "Local" / "cardzo"))
    return tmp_path / "Local"


def test_the_main_loop_never_waits_so_long_that_ctrl_c_goes_unheard(monkeypatch):
    waits = []

    def wait(event, timeout=None):
        waits.append(timeout)
        if len(waits) == 3:
            running[0].signal_handler_interrupt()
        return event.is_set()

    def serve(granian, **_):
        running.append(granian)
        granian._serve_loop(None, None)

    running = []
    monkeypatch.setattr(threading.Event, "wait", wait)
    monkeypatch.setattr(server._Server, "serve", serve)
    monkeypatch.setattr("granian.server.common.configure_logging", lambda *_: None)
    server.run(Listening("127.0.0.1", 0), on_ready=None)
    assert waits[:3] == [0.25] * 3


AS_ON_WINDOWS = """
import asyncio, multiprocessing, sys
from cardzo.command import main

def refuse(*_):
    raise NotImplementedError

sys.modules["uvloop"] = None
asyncio.SelectorEventLoop.add_signal_handler = refuse
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    main()
"""


def test_a_spawned_worker_whose_loop_takes_no_signals_holds_polls_and_stops(new_server, tmp_path):
    (tmp_path / "start.py").write_text(AS_ON_WINDOWS)
    command = (sys.executable, str(tmp_path / "start.py"))
    install = new_server({"PYTHONPATH": str(ROOT)}, command=command).start()
    poll = Evening(install, at_home=False).hold()
    assert (install.stop(), poll.reply().status) == (0, 503)
    assert "has started Household" in install.log


def test_links_prints_any_name_into_a_pipe_of_one_code_page(new_server):
    install = new_server({"PYTHONIOENCODING": "cp1252"}).start()
    phone = Phone(install)
    phone.get("/")
    phone.post("/start", {"player": ["Łucja", "Ben"]})
    listed = install.manage("links").stdout
    assert f"Ben, \\u0141ucja\n  {install.url}/join/{phone.cookies['cardzo_households']}" in listed


@pytest.mark.parametrize(
    ("folder", "typed"),
    [
        (r"C:\Anna B\cardzo", r".\.venv\Scripts\python.exe .\manage.py links"),
        (
            r"C:\Windows",
            r'"C:\Anna B\cardzo\.venv\Scripts\python.exe" "C:\Anna B\cardzo\manage.py" links'
            "  (in PowerShell, put & first)",
        ),
    ],
)
def test_the_printed_command_is_one_that_cmd_and_powershell_take(windows, monkeypatch, folder, typed):
    class WindowsPath(PureWindowsPath):
        cwd = classmethod(lambda cls: cls(folder))

    monkeypatch.setattr(sys.modules[terminal.command.__module__], "Path", WindowsPath)
    monkeypatch.setattr(sys, "executable", r"C:\Anna B\cardzo\.venv\Scripts\python.exe")
    monkeypatch.setattr(sys, "argv", [r"C:\Anna B\cardzo\manage.py", "serve"])
    assert terminal.command("links") == typed


def test_the_qr_code_has_escapes_only_for_a_console_that_obeys_them(windows, monkeypatch):
    class Console(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", Console())
    monkeypatch.setattr(os, "environ", {})
    classic = terminal.qr_code("http://127.0.0.1/")
    monkeypatch.setattr(os, "environ", {"WT_SESSION": "1"})
    assert ("█" in classic, "\x1b" in classic) == (True, False)
    assert "\x1b[97;40m" in terminal.qr_code("http://127.0.0.1/")


def used(folder, when=0):
    folder.mkdir(parents=True)
    (folder / "cardzo.sqlite3").touch()
    os.utime(folder / "cardzo.sqlite3", (when, when))
    return folder


def private(app_data, minor):
    return app_data / "Packages" / STORE.format(minor) / "LocalCache/Local/cardzo"


@pytest.mark.parametrize("python", [rf"C:\Program Files\WindowsApps\{STORE.format(14)}", r"C:\Python314"])
def test_the_next_python_finds_what_the_stores_python_kept(windows, monkeypatch, settings, python):
    monkeypatch.setattr(sys, "base_prefix", python)
    older, newer = used(private(windows, 13), when=1), used(private(windows, 12), when=2)
    settings.DATA_DIR = environment.read({}).data_dir
    assert newer == settings.DATA_DIR
    said = terminal.welcome(Listening("127.0.0.1"), None)
    assert f"move the folder so that it is {Path.home() / '.cardzo'}" in said
    assert f"left data in {older}" in said
    moved = newer.rename(Path.home() / ".cardzo")
    assert environment.read({}).data_dir == moved


def test_only_a_new_install_under_the_stores_python_keeps_out_of_app_data(windows, monkeypatch):
    assert environment.read({}).data_dir == windows / "cardzo"
    monkeypatch.setattr(sys, "base_prefix", rf"C:\Program Files\WindowsApps\{STORE.format(13)}")
    assert environment.read({}).data_dir == Path.home() / ".cardzo"
    existing = used(windows / "cardzo")
    assert environment.read({}).data_dir == existing


def test_the_start_without_sh_installs_once_serves_and_stops(new_server, tmp_path):
    """Its .venv is a stand-in that notes calls of pip, and passes all else to this Python."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("manage.py", "requirements-run.txt"):
        (tmp_path / name).symlink_to(ROOT / name)
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(
        f'#!/bin/sh\n[ "$2" = pip ] && echo "$*" >>"{tmp_path}/pip" && exit\nexec "{sys.executable}" "$@"\n'
    )
    python.chmod(0o700)
    start = (sys.executable, str(tmp_path / "scripts/serve.py"))
    assert "--port" in subprocess.check_output([*start, "--help"], env=new_server().env, text=True)

    install = new_server(command=("sh", "-c", 'shift; exec "$0" "{1}" "$@"'.format(*start), start[0])).start()
    assert (install.stop(signal.SIGINT), install.log.endswith("Cardzo has stopped.\n")) == (0, True)
    [call] = (tmp_path / "pip").read_text().splitlines()
    assert call.endswith("requirements-run.txt")
