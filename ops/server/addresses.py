"""Where the server listens, and at which addresses a browser finds it."""

import errno
import socket
import sys
from ipaddress import ip_address

import ifaddr
from django.core.management import CommandError

# Adapters of containers, virtual machines and tunnels, which a phone in the room cannot reach.
VIRTUAL_ADAPTERS = ("br-", "bridge", "docker", "tun", "utun", "vboxnet", "veth", "virbr", "vmnet")
#: A connection is dropped once the client has taken nothing of its answer for this long.
UNREAD_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Choose another with --port.") from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error
    # Connections inherit this. asyncio sets it only on sockets that it has made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def own_host(bound: str) -> str:
    """Name the host at which this machine's browser finds a server bound to that IP address."""
    return "127.0.0.1" if ip_address(bound).is_unspecified else _in_url(bound)


def shared_hosts(bound: str) -> list[str]:
    """Name the hosts at which other devices find it, the likeliest first."""
    if ip_address(bound).is_loopback:
        return []
    if not ip_address(bound).is_unspecified:
        return [_in_url(bound)]
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ip_address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)  # IPv4, which is what people can type.
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address
