"""The library's own Traefik plugin, which the chart mounts from a ConfigMap, and the proxies that it trusts."""

from __future__ import annotations

import ipaddress
from collections.abc import Sequence
from pathlib import Path

from ..core.component import report
from ..core.location import Located
from ..terraform.documents import Json

PLUGIN = "homelab"

_MODULE = "cdktf-homelab.invalid/homelab"
# From https://www.cloudflare.com/ips/
_CLOUDFLARE = (
    *("103.21.244.0/22", "103.22.200.0/22", "103.31.4.0/22", "104.16.0.0/13", "104.24.0.0/14", "108.162.192.0/18"),
    *("131.0.72.0/22", "141.101.64.0/18", "162.158.0.0/15", "172.64.0.0/13", "173.245.48.0/20", "188.114.96.0/20"),
    *("190.93.240.0/20", "197.234.240.0/22", "198.41.128.0/17", "2400:cb00::/32", "2405:8100::/32", "2405:b500::/32"),
    *("2606:4700::/32", "2803:f800::/32", "2a06:98c0::/29", "2c0f:f248::/32"),
)


def manifest(module: str) -> str:
    """The least ``.traefik.yml`` that Traefik accepts."""
    return f"displayName: {module}\nsummary: A local plugin\ntype: middleware\nimport: {module}\ntestData: {{}}\n"


def plugin_values() -> Json:
    """The chart values that load the plugin."""
    source = {
        ".traefik.yml": manifest(_MODULE),
        "plugin.go": Path(__file__).with_name("traefik_plugin.go").read_text(encoding="utf-8"),
    }
    plugin = {"moduleName": _MODULE, "type": "inlinePlugin", "mountPath": f"/plugins-local/src/{_MODULE}"}
    # Otherwise a Traefik that failed to load any plugin would run on without the routes that use this one.
    return {"experimental": {"localPlugins": {PLUGIN: plugin | {"source": source}}, "abortOnPluginFailure": True}}


def networks(owner: Located, proxies: Sequence[str]) -> list[str]:
    """The networks that ``trusted_proxies`` stands for."""
    found: list[str] = []
    for proxy in proxies:
        try:
            found += _CLOUDFLARE if proxy == "cloudflare" else [str(ipaddress.ip_network(proxy))]
        except ValueError:
            fix = "Give 'cloudflare', an address, or a network such as '192.0.2.0/24'."
            report(owner, f"trusted_proxies holds {proxy!r}", fix)
    return found
