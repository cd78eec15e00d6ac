"""Routes of the Gateway API, internal routes and monitors."""

from functools import partial

from cdktf_homelab import Capability, Dashboard, Monitor, Port, RoutePath
from tests.edits.case import Case

BASES = {"HttpRoute": {"service": lambda given: given.service}}
EXISTING = [
    Capability.crds("gateway.networking.k8s.io"),
    Capability.crds("monitoring.coreos.com"),
    Capability.gateway("traefik", "websecure"),
    Capability.gateway("traefik", "internal"),
    Capability.gateway("other", "main"),
    Capability.service("internal-entry-point"),
]

route = partial(Case, "HttpRoute", together=True)
STATS = Monitor(port="stats", path="/stats", interval=15, labels={"release": "prometheus"})
PORTS = {"ports": [80, Port(81, name="stats")]}

CASES = [
    route("port", 81, 80),
    route("host", "one", "two.example.org"),
    route("path", "/a", "/b"),
    route("path_type", "Exact", "Prefix"),
    route("dns", "direct", "proxied"),
    route("middlewares", ["a@file", "b@file"]),
    route("dashboard", Dashboard(name="A", description="B", icon="c.png", group="D"), Dashboard()),
    Case("HttpRoute", "public", True, needs={"skip_middlewares": ["traefik/limit"]}),
    Case("HttpRoute", "skip_middlewares", ["traefik/limit"]),
    Case("HttpRoute", "service", lambda given: given.service2),
    Case("HttpRoute", "paths", ["/a", RoutePath("/b", service="chart", port=8080, type="Exact")]),
    Case("HttpRoute", "gateway", "other/main", needs={"public": True}),
    Case("HttpRoute Ingress", "internal", True),
    Case("Service Deployment", "monitor", True, STATS, needs=PORTS),
]
