"""What `serve` says when it listens on the home network. No test binds that network."""

import ifaddr
import pytest

from cardzo.addresses import Listening, own_addresses
from cardzo.terminal import welcome
from scoresheet.management.commands.serve import Command


@pytest.fixture
def plug_in(monkeypatch):
    def networks(**addresses):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return networks


def test_the_default_is_every_network_on_port_8000():
    options = Command().create_parser("cardzo", "serve").parse_args([])
    assert (options.host, options.port) == ("0.0.0.0", 8000)


def test_the_home_network_comes_before_vpns_and_containers(plug_in):
    plug_in(
        lo="127.0.0.1",
        virbr0="192.168.122.1",
        tun0="100.64.0.7",
        eth0="169.254.3.3",
        wlan0="192.168.1.20",
        wlan1=("fe80::1", 0, 2),
    )
    assert own_addresses() == ["192.168.1.20", "100.64.0.7", "192.168.122.1"]


def test_it_gives_the_address_for_phones_and_what_they_need(plug_in):
    plug_in(lo="127.0.0.1", wlan0="192.168.1.20", eth0="10.0.0.5")
    said = welcome(Listening(), "the-key")
    assert "listening on your home network" in said
    assert "On a phone, open http://192.168.1.20:8000/\n  or http://10.0.0.5:8000/" in said
    assert all(word in said for word in ("same Wi-Fi", "firewall", "awake"))
    assert "http://192.168.1.20:8000/join/the-key" in said


def test_a_computer_on_no_network_says_so(plug_in):
    plug_in(lo="127.0.0.1")
    assert "http://localhost:8000/\nThis computer is on no network" in welcome(Listening(), None)


def test_a_chosen_address_is_the_only_one_offered(plug_in):
    plug_in(wlan0="192.168.1.20", eth0="10.0.0.5")
    assert Listening("10.0.0.5", 81).origins() == ["http://10.0.0.5:81"]
    assert Listening("::1", 81).origins() == ["http://[::1]:81"]


def test_behind_a_proxy_the_link_is_the_public_one(settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    said = welcome(Listening("127.0.0.1"), "the-key")
    assert "https://cards.example.org/join/the-key" in said
    assert "Wi-Fi" not in said
