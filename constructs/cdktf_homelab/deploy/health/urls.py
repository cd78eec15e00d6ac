"""The addresses at which a live object answers."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...terraform.documents import Json
from .survey import annotation

_TRAEFIK = "traefik.ingress.kubernetes.io/router."


def urls_of(item: Json) -> Iterator[str]:
    spec = item.get("spec") or {}
    match item["kind"]:
        case "Ingress":
            secure = spec.get("tls") or annotation(item, f"{_TRAEFIK}tls") == "true"
            secure = secure or "websecure" in annotation(item, f"{_TRAEFIK}entrypoints")
            for rule in spec.get("rules", ()):
                paths = [entry.get("path", "") for entry in rule.get("http", {}).get("paths", ())] or [""]
                if "host" in rule:
                    yield from (_url(secure, rule["host"] + path.rstrip("/")) for path in paths)
        case "IngressRoute":
            for route in spec.get("routes", ()):
                yield from (_url("tls" in spec, host) for host in re.findall(r"Host\(`([^`]+)`", route["match"]))
        case "HTTPRoute":  # Only its Gateway knows the protocol.
            yield from (_url(True, host) for host in spec.get("hostnames", ()))
        case "Service":
            for entry in item.get("status", {}).get("loadBalancer", {}).get("ingress", ()):
                host = entry.get("hostname") or entry.get("ip", "")
                host = f"[{host}]" if ":" in host else host
                yield from (f"{port['protocol'].lower()}://{host}:{port['port']}" for port in spec["ports"])


def _url(secure: object, place: str) -> str:
    return f"{'https' if secure else 'http'}://{place}"
