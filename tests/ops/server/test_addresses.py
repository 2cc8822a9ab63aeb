import socket
from types import SimpleNamespace

import ifaddr
import pytest

from ops.management.commands.serve import Command
from ops.server.addresses import own_host, shared_hosts

ALL = "0.0.0.0"  # noqa: S104


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


@pytest.fixture
def greeting(db, settings):
    """What `serve` prints when its socket is bound to an address."""
    settings.SITE_URL = settings.SHARE_URL = ""
    return lambda bound: Command().settle_addresses(
        SimpleNamespace(getsockname=lambda: (bound, 8000)), bound
    )


@pytest.mark.parametrize(
    ("bound", "own", "shared"),
    [
        ("127.0.0.1", "127.0.0.1", []),
        ("::1", "[::1]", []),
        ("192.168.1.20", "192.168.1.20", ["192.168.1.20"]),
        (ALL, "127.0.0.1", ["192.168.1.20", "169.254.3.4", "172.17.0.1"]),
    ],
)
def test_the_address_in_the_room_comes_first(bound, own, shared):
    assert (own_host(bound), shared_hosts(bound)) == (own, shared)


def test_the_address_for_other_devices_is_printed_allowed_and_shared(greeting, settings):
    assert "Other devices can open http://192.168.1.20:8000/" in greeting(ALL)
    assert {"192.168.1.20", socket.gethostname()} <= set(settings.ALLOWED_HOSTS)
    assert settings.SHARE_URL == "http://192.168.1.20:8000"


def test_a_machine_on_no_network_says_so(greeting, settings, adapters):
    del adapters[1:]

    assert "on no network" in greeting(ALL)[1]
    assert settings.SHARE_URL == ""
