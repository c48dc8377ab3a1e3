"""Believes `X-Forwarded-For` and `X-Forwarded-Proto` from trusted proxies alone, for pages and sockets alike."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

SCHEMES = {"http": {"http": "http", "https": "https"}, "websocket": {"http": "ws", "https": "wss"}}
# A household gets all addresses under one such prefix, so limits have to count them as one.
HOUSEHOLD_PREFIX = 64

logger = logging.getLogger(__name__)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _values(scope: Any, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [value.strip() for line in lines for value in line.split(",")]


class BehindProxies:
    def __init__(self, application: Any, trusted: Sequence[IPv4Network | IPv6Network]) -> None:
        self._application, self._trusted, self._has_warned = application, trusted, False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        peer, hops = (scope.get("client") or [""])[0], _values(scope, b"x-forwarded-for")
        if self._trusts(_address(peer)):
            scope = {**scope, "client": (self._client(peer, hops), 0)}
            said = _values(scope, b"x-forwarded-proto")
            if said and (scheme := SCHEMES[scope["type"]].get(said[-1].lower())):
                scope["scheme"] = scheme
        elif hops and not self._has_warned:
            self._has_warned = True
            logger.warning(
                "Ignoring forwarded headers from %s. If that is your proxy, add it to TRUSTED_PROXIES.", peer
            )
        await self._application(scope, receive, send)

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._trusted)

    def _client(self, peer: str, hops: list[str]) -> str:
        """From the right, since anyone can send a header to which the proxies then add."""
        for address in map(_address, reversed(hops)):
            if address is None:
                break
            if self._trusts(address):
                peer = str(address)
            elif address.version == 6:
                return str(IPv6Network((int(address), HOUSEHOLD_PREFIX), strict=False).network_address)
            else:
                return str(address)
        return peer
