"""The addresses at which the server can be reached."""

import ipaddress
import re
import socket

import ifaddr

from tablee.server._settings import Settings

EVERYWHERE = ("0.0.0.0", "::")
_TUNNEL = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec)|vpn|tunnel|wireguard|tailscale|zerotier|hamachi", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual|vmware|hyper-v", re.IGNORECASE)
_ELSEWHERE = ("192.0.2.1", 9)  # an address that is kept for documentation


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url_at(host: str, settings: Settings) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{settings.root_path}/"


def default_address() -> str | None:
    """This machine's address on its default route. Connecting a UDP socket looks the route up and sends nothing."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked, default = [], default_address()
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (address := ipaddress.ip_address(each.ip)).is_loopback:
                doubts = (
                    address.is_link_local,
                    bool(_TUNNEL.search(adapter.nice_name)),  # a VPN takes the default route, but no phone is on it
                    each.ip != default,
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    not address.is_private,
                    not each.ip.startswith("192.168."),
                )
                ranked.append((doubts, each.ip))
    return [address for _, address in sorted(ranked)]


def shared_urls(settings: Settings) -> list[str]:
    """The addresses to give to other devices, the best first. A laptop changes networks, so they are not kept."""
    if settings.public_url is not None:
        return [settings.public_url]
    hosts = network_addresses() if settings.host in EVERYWHERE else [settings.host]
    return [url_at(host, settings) for host in hosts if not is_loopback(host)]


def name_url(settings: Settings) -> str | None:
    """By the name under which most computers announce themselves on a home network."""
    name = socket.gethostname().partition(".")[0].lower()
    is_usable = re.fullmatch(r"[a-z0-9-]+", name) and name != "localhost"
    is_offered = settings.public_url is None and settings.host in EVERYWHERE
    return url_at(f"{name}.local", settings) if is_usable and is_offered else None
