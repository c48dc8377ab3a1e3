"""This machine's names and addresses, found by listing interfaces and never by connecting outward."""

import ipaddress
import re
import socket
import time
from collections.abc import Iterator

import ifaddr

# Adapters of containers, virtual machines and VPNs: a phone on the Wi-Fi rarely reaches these.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|lxc|cni|podman|tun|tap|utun|wg|zt|bridge)|virtual|vmnet|vbox|wsl|vpn|tailscale",
    re.IGNORECASE,
)
HOME_NETWORKS = [ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# What home routers and mDNS append to a machine's name.
HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "localdomain", "fritz.box", "speedport.ip")
# Typed into a browser these mean "this device", but a server that listens on them answers everyone.
EVERY_INTERFACE = ("0.0.0.0", "::")
RELIST_SECONDS = 1


def lan_addresses() -> list[str]:
    """The IPv4 addresses that another device might reach, likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.ip_address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            homely = next((i for i, net in enumerate(HOME_NETWORKS) if address in net), len(HOME_NETWORKS))
            ranked.append((bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), homely, ip.ip))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def own_hosts() -> list[str]:
    """Every way to write this machine in a Host header."""
    full_name = socket.gethostname().lower()
    name = full_name.partition(".")[0]
    addresses = [
        ip.ip if isinstance(ip.ip, str) else f"[{ip.ip[0]}]" for adapter in ifaddr.get_adapters() for ip in adapter.ips
    ]
    names = [full_name, name, *(f"{name}.{domain}" for domain in HOME_DOMAINS)]
    return list(dict.fromkeys(["localhost", "127.0.0.1", "[::1]", *names, *addresses]))


class OwnHosts(list[str]):
    """For `ALLOWED_HOSTS`, which Django walks for each request. A laptop gets a new address with each Wi-Fi."""

    def __init__(self) -> None:
        super().__init__(own_hosts())
        self._listed_at = time.monotonic()

    def __iter__(self) -> Iterator[str]:
        if time.monotonic() - self._listed_at > RELIST_SECONDS:
            self[:], self._listed_at = own_hosts(), time.monotonic()
        return iter(self.copy())


def is_local_only(host: str) -> bool:
    """Whether this host name means "this device" wherever it is typed."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def listens_locally(host: str) -> bool:
    """Whether a server bound to this host is out of every other device's reach."""
    return host not in EVERY_INTERFACE and is_local_only(host)
