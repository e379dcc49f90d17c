"""How the room's phones reach this machine, and opening it to them without a restart."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr
from flask import Flask, request
from gevent.pywsgi import WSGIServer

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp import server

_VIRTUAL = re.compile(
    "docker|^br-|^veth|vethernet|virtual|vmware|^vmnet|^virbr|tun|^tap|vpn", re.IGNORECASE
)
# Nobody can own these names, so no other site can point one at this machine.
_LOCAL_NAME = re.compile(r"(.+\.)?localhost|.+\.test")


def network_addresses() -> list[str]:
    """From the machine's interfaces, with the likeliest for a classroom first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))


def no_network() -> RefusalError:
    text = translatable(
        "This computer is on no network. Join the room's Wi-Fi, or start a hotspot."
    )
    return RefusalError("no-network", text)


class LanListeners:
    """The listeners that a loopback server adds for the room."""

    def __init__(self, app: Flask, behind_proxy: bool) -> None:
        self._app, self._behind_proxy = app, behind_proxy
        self._host, self._port = "", 0
        self._listeners: dict[str, WSGIServer] = {}

    def adopt(self, listening: WSGIServer) -> None:
        self._host, self._port = str(listening.server_host), int(listening.server_port or 0)

    @property
    def is_needed(self) -> bool:
        return is_loopback(self._host) and not self._behind_proxy

    @property
    def opened(self) -> list[str]:
        return list(self._listeners)

    def may_be_opened(self) -> bool:
        """Only from the machine itself. Through a proxy everyone seems to be there."""
        relayed = {"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip", "Via"}
        return self.is_needed and _is_at_machine() and not relayed & set(request.headers.keys())

    def check_may_be_opened(self) -> None:
        if not self.may_be_opened():
            text = translatable("This can be done only at the server's own machine.")
            raise RefusalError("not-teacher", text)

    def open(self) -> None:
        """Again, it follows the machine to another network."""
        wanted = network_addresses()
        self.close(keeping=wanted)
        for address in wanted:
            if address not in self._listeners:
                with suppress(RefusalError):
                    self._listeners[address] = server.listen(self._app, address, self._port)
        self._listeners = {a: self._listeners[a] for a in wanted if a in self._listeners}

    def close(self, keeping: list[str] | None = None) -> None:
        for address in set(self._listeners) - set(keeping or ()):
            self._listeners.pop(address).stop(timeout=0.5)

    def roots(self) -> list[str]:
        """The addresses of the site that a phone may be able to reach."""
        if self._behind_proxy or not _is_at_machine():
            return [request.url_root]
        everywhere = self._host in {"0.0.0.0", "::"}  # noqa: S104
        hosts = (
            self.opened if self.is_needed else network_addresses() if everywhere else [self._host]
        )
        return [f"http://{host}:{self._port}/" for host in hosts]


def _is_at_machine() -> bool:
    host = urlsplit(request.url_root).hostname or ""
    return is_loopback(request.remote_addr or "") and (is_loopback(host) or host == "0.0.0.0")  # noqa: S104
