"""Where phones can reach this server."""

import json
import re
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
from django.conf import settings

# Linux and macOS give an adapter a short name, and Windows a description. Each kind is known by both.
_MACHINES = re.compile(  # networks inside this computer, which no phone can reach
    r"^(docker|br-|veth|virbr|vboxnet|vme?net|vnic|bridge1\d\d|lx[cd]|incus|podman|cni|mpqemu)"
    r"|virtual|vmware|hyper-v|parallels|loopback|bluetooth"
)
_TUNNELS = re.compile(  # which only a phone on the same VPN can reach
    r"^(u?tun|tap|ppp|wg|zt|feth|ipsec|cscotun|gpd)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|fortinet|pangp"
)
_HARDWARE = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|wlan|802\.11|ethernet")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses that other devices may reach, the likeliest first."""
    doubts = {
        ip.ip: _doubts(ip.ip, ip.network_prefix, adapter.nice_name.lower(), ip.nice_name.lower())
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    return sorted(doubts, key=doubts.__getitem__)


def _doubts(address: str, prefix: int, *names: str) -> tuple[bool, ...]:
    """Reasons to think that this is not the home network, the weightiest first."""
    return (
        any(map(_MACHINES.search, names)),
        any(map(_TUNNELS.search, names)) or prefix == 32,
        address.endswith(".1"),  # at home that is the router's, so this computer made the network itself
        not any(map(_HARDWARE.search, names)),
        not address.startswith("192.168."),
        not address.startswith("10."),
    )


class Listening(NamedTuple):
    """What `serve` binds. The default is every network that the machine is on."""

    host: str = "0.0.0.0"
    port: int = 8000

    @property
    def everywhere(self) -> bool:
        return ip_address(self.host).is_unspecified

    @property
    def local_only(self) -> bool:
        return ip_address(self.host).is_loopback

    def origins(self) -> list[str]:
        """What a link to this server starts with, the likeliest first."""
        if settings.PUBLIC_URL:
            return [settings.PUBLIC_URL]
        hosts = (own_addresses() or ["localhost"]) if self.everywhere else [self.host]
        return [
            f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}" for host in hosts
        ]

    def remember(self) -> None:
        (settings.DATA_DIR / "listening.json").write_text(json.dumps(self))

    @classmethod
    def last(cls) -> "Listening":
        """Where this install was last served, so that `links` need not be told."""
        try:
            return cls(*json.loads((settings.DATA_DIR / "listening.json").read_text()))
        except (OSError, ValueError):
            return cls()
