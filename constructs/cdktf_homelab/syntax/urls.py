"""Checks the addresses of servers that services talk to."""

from __future__ import annotations

import ipaddress
import re
from urllib.parse import urlsplit

from .names import DNS_SUBDOMAIN


def with_scheme(address: str) -> str:
    """``address`` as a URL with no slash at its end. HTTPS, unless it names a scheme."""
    return (address if "://" in address else f"https://{address}").rstrip("/")


def image_prefix(registry: str | None) -> str:
    """A registry's address, with or without a scheme, as it starts an image's name."""
    return (registry or "").rpartition("://")[2].rstrip("/")


def is_ip_address(text: str) -> bool:
    """Whether ``text`` is one IPv4 or IPv6 address."""
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True


def url_fault(address: str, *, path: bool = False) -> str | None:
    """What keeps ``address`` from naming an HTTP server, with or without a scheme, or None."""
    if address.count("://") > 1:
        return "it has two schemes"
    if re.search(r"\s", address):
        return "it holds white space"
    try:
        url = urlsplit(with_scheme(address))
        if url.port == 0 or url.netloc.endswith(":"):
            raise ValueError
    except ValueError:
        return "its host or port is malformed"
    if url.scheme not in ("http", "https"):
        return f"its scheme is {url.scheme!r}"
    if "@" in url.netloc:
        return "it holds credentials"
    if not url.hostname or (DNS_SUBDOMAIN.fault(url.hostname) and not is_ip_address(url.hostname)):
        return "it names no valid host"
    if url.query or url.fragment or (url.path and not path):
        return "it has more than a host and a port"
    return None
