import ifaddr
import pytest

from common import network


def test_the_home_network_comes_before_containers_and_vpns(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.178.20",
    }
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop")
    assert network.lan_addresses() == ["192.168.178.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert {"laptop.local", "laptop.fritz.box", "192.168.178.20", "localhost"} <= set(network.own_hosts())


@pytest.mark.parametrize("host", ["localhost", "a.localhost", "127.0.0.2", "[::1]", "0.0.0.0"])
def test_local_names_are_told_from_reachable_ones(host):
    assert network.is_local_only(host)
    assert not network.is_local_only("192.168.1.2")
