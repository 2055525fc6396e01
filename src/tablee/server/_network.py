"""The addresses at which the server can be reached."""

import ipaddress

import ifaddr

from tablee.server._settings import Settings

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale", "zt", "hyper-v")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url_at(host: str, settings: Settings) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{settings.root_path}/"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (address := ipaddress.ip_address(each.ip)).is_loopback:
                is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                rank = (is_virtual, address.is_link_local, not address.is_private, not each.ip.startswith("192.168."))
                ranked.append((rank, each.ip))
    return [address for _, address in sorted(ranked)]


def shared_url(settings: Settings) -> str | None:
    """The address to give to other devices. It is looked up each time, since a laptop changes networks."""
    if settings.public_url is not None or is_loopback(settings.host):
        return settings.public_url
    hosts = network_addresses() if settings.host in EVERYWHERE else [settings.host]
    return url_at(hosts[0], settings) if hosts else None
