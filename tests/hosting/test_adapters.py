"""Which of the computer's addresses goes into the QR code. No test binds any of them."""

import ifaddr
import pytest

from cardzo.addresses import own_addresses


def adapter(description, address, prefix=24, name=None):
    """On Windows an adapter has a description, and its address carries the name that people see."""
    return ifaddr.Adapter(description, description, [ifaddr.IP(address, prefix, name or description)])


@pytest.mark.parametrize(
    "real",
    [
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.20", name="Wi-Fi"),
        adapter("Realtek PCIe GbE Family Controller", "10.0.0.20", name="Ethernet"),
        adapter("en0", "172.20.10.2", 28),
        adapter("wlp3s0", "10.0.0.20"),
    ],
    ids=lambda each: each.name,
)
def test_the_home_network_comes_first_wherever_the_system_lists_it(monkeypatch, real):
    others = [
        adapter("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1", name="VMware Network Adapter"),
        adapter("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", name="Local Area Connection*"),
        adapter("bridge100", "192.168.64.1"),
        adapter("utun4", "192.168.200.6"),
        adapter("TAP-Windows Adapter V9", "192.168.201.6", name="Ethernet 2"),
        adapter("WireGuard Tunnel", "192.168.202.6", name="office"),
        adapter("Unheard-of Ethernet Client", "192.168.203.6", 32),
        adapter("Unheard-of Ethernet Switch", "192.168.204.1"),
        adapter("unheardof0", "192.168.205.6"),
    ]
    for other in others:
        for adapters in ([other, real], [real, other]):
            monkeypatch.setattr(ifaddr, "get_adapters", lambda adapters=adapters: adapters)
            assert own_addresses() == [real.ips[0].ip, other.ips[0].ip], other.name
