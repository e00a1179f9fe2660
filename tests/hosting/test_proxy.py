"""CARDZO_PUBLIC_URL behind a real nginx, set up as docs/hosting.md says."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess

import pytest

from tests.servers import ROOT, free_port, is_listening, wait_until

from .pages import files_of
from .phones import Evening, Phone

HOST = "cards.example.org"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = [
    pytest.mark.drill,
    pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx"),
]


class PhoneOverTls(Phone):
    def __init__(self, server, port, certificate):
        super().__init__(server)
        self.port, self.origin = port, f"https://{HOST}:{port}"
        self.tls = ssl.create_default_context(cafile=certificate)

    def connect(self):
        connection = http.client.HTTPSConnection(HOST, self.port, context=self.tls)
        loopback = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sock = self.tls.wrap_socket(loopback, server_hostname=HOST)
        return connection

    def post(self, path, fields, headers=None):
        return super().post(path, fields, {"Origin": self.origin, **(headers or {})})


def nginx_config(folder, port, upstream):
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(), re.DOTALL)[1]
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/ssl/cardzo": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    logs = (
        "access_log access.log; error_log error.log info;"  # as a site inherits them unless it says otherwise
    )
    return f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {logs} {site} }}"


@pytest.fixture
def phone(new_server, tmp_path):
    port = free_port()
    server = new_server({"CARDZO_PUBLIC_URL": f"https://{HOST}:{port}/"}).start()
    make_certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out certificate.pem "
        f"-subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    )
    subprocess.run(make_certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "nginx.conf").write_text(nginx_config(tmp_path, port, server.port))
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or is_listening(port), "nginx")
            yield PhoneOverTls(server, port, tmp_path / "certificate.pem")
        finally:
            nginx.terminate()


def test_a_match_is_scored_and_shared_over_https(phone):
    evening = Evening(phone.server, phone)
    assert evening.save(0).status == 200
    assert evening.stored() == [0]
    files_of(phone, evening.path)
    poll = evening.hold()
    evening.save(1)
    assert poll.reply().status == 200

    page = phone.get("/")
    assert page.headers["Strict-Transport-Security"] == "max-age=86400"
    cookies = {cookie.partition("=")[0]: "Secure" in cookie for cookie in page.headers.get_all("Set-Cookie")}
    assert cookies == {"csrftoken": True, "cardzo_households": True}
    for text in (phone.get(f"{evening.path}share").text, phone.server.manage("links").stdout):
        assert set(re.findall(r"(https?://[^/\s]+)/join/", text)) == {phone.origin}


def test_other_hosts_other_origins_and_plain_http_are_turned_away(phone):
    phone.get("/")
    assert (
        phone.post("/start", {"player": ["Anna", "Ben"]}, {"Origin": "https://other.example"}).status == 403
    )
    assert phone.get("/", {"Host": "other.example"}).status == 400
    direct = Phone(phone.server)
    assert direct.get("/history").headers["Location"] == f"{phone.origin}/history"
    assert direct.get("/healthz").status == 200


def test_the_proxy_logs_no_key_even_while_cardzo_is_down(phone, tmp_path):
    key = phone.server.household_key()
    assert phone.get(f"/join/{key}").status == 302
    phone.server.stop()
    assert phone.get(f"/join/{key}").status == 502
    logs = [file.read_text() for file in tmp_path.glob("*.log")]
    assert len(logs) == 3
    assert key not in "".join(logs)
