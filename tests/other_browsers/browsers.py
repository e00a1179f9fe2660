"""Firefox and WebKit under Selenium. Both reach a server on 127.0.0.1 as table.test, and nothing else."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.servers import ROOT

HOST = "table.test"
# Given each driver's path, Selenium looks for nothing. Should it ever, it still must not download or report.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def program(*names, also_in=()):
    path = os.pathsep.join([os.environ["PATH"], *map(str, also_in)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{names[0]} is not installed; .ci/run installs it"
        )
    return found


def through(port, **more):
    """With the server for a proxy, a browser's own calls home end there."""
    address = f"127.0.0.1:{port}"
    return Proxy({"proxyType": "manual", "httpProxy": address, "sslProxy": address, **more})


@contextmanager
def firefox(port, profile=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for argument in ("-profile", str(profile)) if profile else ():
        options.add_argument(argument)
    options.set_preference("network.dns.localDomains", HOST)
    options.proxy = through(port, noProxy=[HOST])
    service = webdriver.FirefoxService(program("geckodriver", also_in=[ROOT / ".venv/geckodriver/bin"]))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(port):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", also_in=Path("/usr/lib").glob("*/webkit2gtk-*"))
    options.add_argument("--automation")
    options.proxy = through(port)
    driver_path = program("WebKitWebDriver")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number when it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
