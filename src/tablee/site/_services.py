"""The relays and ICE servers through which a site's pages meet, read from their addresses."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

_HOST = r"(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?"
_PATH = r"(?:/[\w.~%!$&()*+,;=:@/-]*)?"
_FLAGS = re.ASCII | re.IGNORECASE
_ADDRESS = re.compile(rf"https?://{_HOST}{_PATH}", _FLAGS)
_RELAY = re.compile(rf"wss?://{_HOST}{_PATH}(?:\?[\w.~%!$&()*+,;=:@/?-]*)?", _FLAGS)
_ICE_SERVER = re.compile(
    rf"(?P<scheme>stuns?|turns?):(?://)?(?:(?P<login>.*)@)?(?P<place>{_HOST}(?P<query>\?transport=(?:udp|tcp))?)",
    _FLAGS,
)
_LONGEST_LOGIN = 509  # in bytes, after RFC 8489; browsers throw on a longer name

IceServer = dict[str, str]  # as the browser's RTCIceServer


@dataclass(frozen=True)
class Services:
    relays: Sequence[str] = ()
    ice_servers: Sequence[IceServer] = ()

    def for_pages(self) -> dict[str, object]:
        """A missing list stands for the library's public one, so naming a relay also sets the ICE servers."""
        if self.relays:
            return {"relays": list(dict.fromkeys(self.relays)), "iceServers": list(self.ice_servers)}
        return {"iceServers": list(self.ice_servers)} if self.ice_servers else {}

    def policy_sources(self) -> str:
        """For `connect-src`, where a source has no query, and a comma or a semicolon would end the list."""
        parts = map(urlsplit, self.relays)
        sources = (f"{each.scheme}://{each.netloc}{quote(each.path, safe='/%')}" for each in parts)
        return " ".join(dict.fromkeys(sources)) or "wss:"


def read_address(url: str) -> str:
    """The site's own address. It ends with a slash."""
    _match(_ADDRESS, url, "a site's address, such as https://example.org/games")
    return url.rstrip("/") + "/"


def read_relay(url: str) -> str:
    found = _match(_RELAY, url, "a relay's address, such as wss://relay.example.org")
    if found["host"].startswith("["):
        raise ValueError(f"give {found['host']} a name: a page's security policy cannot allow an IPv6 address.")
    return url[: found.end("host")].lower() + url[found.end("host") :]


def read_ice_server(url: str) -> IceServer:
    found = _match(_ICE_SERVER, url, "an ICE server's address, such as stun:host:3478 or turn:user:password@host:3478")
    scheme, place = found["scheme"].lower(), found["place"].lower()
    server = {"urls": f"{scheme}:{place}"}
    if scheme.startswith("stun"):
        if found["login"] is not None or found["query"]:
            raise ValueError(f"the STUN server {found['host']} takes no user, password or transport.")
        return server
    user, _, password = (found["login"] or "").partition(":")
    if not user or not password:
        raise ValueError(f"a TURN server needs a user and a password, as in {scheme}:user:password@{place}.")
    return server | {"username": _unescaped(user), "credential": _unescaped(password)}


def _match(form: re.Pattern[str], url: str, expected: str) -> re.Match[str]:
    found = form.fullmatch(url)
    if found is None:
        shown = re.sub(r"(?s)(?<=:).*@", "…@", url)  # without its password
        raise ValueError(f"{shown!r} is not {expected}.")
    if found["port"] and not 0 < int(found["port"]) < 65536:
        raise ValueError(f"the port {found['port']} is not between 1 and 65535.")
    if re.fullmatch(r"\[.*\]|[\d.]+", found["host"]):
        kind = ipaddress.IPv6Address if found["host"].startswith("[") else ipaddress.IPv4Address
        try:
            kind(found["host"].strip("[]"))
        except ValueError:
            raise ValueError(f"{found['host']} is not an IP address.") from None
    return found


def _unescaped(text: str) -> str:
    try:
        plain = unquote(text, errors="strict")
        size = len(plain.encode())
    except UnicodeError:
        raise ValueError("a user and a password must be in UTF-8. Write a percent sign as %25.") from None
    if size > _LONGEST_LOGIN:
        raise ValueError(f"a user or a password may have {_LONGEST_LOGIN} bytes at most.")
    return plain
