"""Services, routes, policies, scaling and Helm releases."""

from functools import partial
from pathlib import Path

from cdktf_homelab import Dashboard, Existing, Port, RoutePath, SensitiveVariable, Traffic
from tests.edits.case import Case

BASES = {
    "Service": {"target": {"app": "web"}, "ports": [80]},
    "Ingress": {"service": lambda given: given.service},
    "Endpoints": {"addresses": ["192.0.2.1"], "ports": [80]},
    "NetworkPolicy": {"ingress": []},
    "HorizontalPodAutoscaler": {"target": lambda given: given.web, "max_replicas": 5},
    "DisruptionBudget": {"target": lambda given: given.web},
    "HelmRelease": {"chart": "./echo"},
}

route = partial(Case, "Ingress", together=True)
scaler = partial(Case, "HorizontalPodAutoscaler", together=True)
BALANCED = {"type": "LoadBalancer"}
NO_PODS = {"target": None, "external_name": "nas.example.com", "type": "ExternalName"}
STICKY = {"sessionAffinity": "ClientIP", "sessionAffinityConfig": {"clientIP": {"timeoutSeconds": 60}}}
PORTS = [Port(53, name="dns", protocol="UDP", target=5353), 443]


def traffic(given):
    return [Traffic(pods=given.web, ports=[80]), Traffic(cidr="192.0.2.0/24"), Traffic(namespace="other"), Traffic()]


CASES = [
    Case("Service", "target", {"a": "1", "b": "2"}, together=True),
    Case("Service", "ports", PORTS, together=True),
    Case("Service", "ports", PORTS, needs={"type": "NodePort"}),
    Case("Service", "type", "Headless", "LoadBalancer"),
    Case("Service", "type", "NodePort", "Headless"),
    Case("Service", "type", "LoadBalancer", "NodePort"),
    Case("Service", "type", "NodePort", "ClusterIP", needs=BALANCED | {"ports": PORTS}),
    Case("Service", "external_name", "a.example.com", "b.example.com", needs=NO_PODS),
    Case("Service", "load_balancer_ip", "192.0.2.1", "192.0.2.2", needs=BALANCED, empty=False),
    Case("Service", "traffic_policy", "Local", "Cluster", needs=BALANCED),
    Case(
        "Service",
        "patch",
        {"spec": {"internalTrafficPolicy": "Local"} | STICKY},
        {"spec": {"sessionAffinity": "ClientIP"}},
    ),
    route("port", 81, 80),
    route("host", "one", "two.example.org"),
    route("path", "/a", "/b"),
    route("public", True),
    route("dns", "direct", "proxied"),
    route("tls", Existing.secret("other"), lambda given: given.secret),
    route("middlewares", ["a@file", "b@file"]),
    route("entry_point", "web", "internal"),
    route("dashboard", Dashboard(name="A", description="B", icon="c.png", group="D"), Dashboard()),
    route("path_type", "Exact", "ImplementationSpecific"),
    route("skip_middlewares", ["traefik/limit"]),
    Case("Ingress", "paths", ["/a", RoutePath("/b", service="chart", port="http", type="Exact")]),
    Case("Ingress", "ingress_class", "other", needs={"public": True}),
    Case("Ingress", "tls", False),
    Case("Endpoints", "addresses", ["192.0.2.2", "192.0.2.3"], together=True),
    Case("Endpoints", "ports", [Port(53, name="dns", protocol="UDP"), Port(443, name="https")], together=True),
    Case("Ingress", "service", lambda given: given.service2),
    Case("NetworkPolicy", "target", {"a": "1"}, lambda given: given.web, together=True),
    Case("NetworkPolicy", "ingress", traffic, together=True),
    Case("NetworkPolicy", "egress", traffic, together=True),
    scaler("target", lambda given: given.api),
    scaler("max_replicas", 6, 7),
    scaler("min_replicas", 2, 3),
    scaler("cpu_percent", 50, 60),
    scaler("memory_percent", 70, 90),
    Case("DisruptionBudget", "target", lambda given: given.api, needs={"min_available": 1}),
    Case("DisruptionBudget", "min_available", 2, "50%", needs={"min_available": 1}),
    Case("DisruptionBudget", "max_unavailable", 2, "50%", needs={"max_unavailable": 1}),
    Case("HelmRelease", "values", {"a": "1"}, {"b": [1, 2]}),
    Case("HelmRelease", "values_files", [Path("echo/one.yaml")], [Path("echo/none.yaml")], empty=False),
    Case("HelmRelease", "secret_values", {"a": SensitiveVariable("full")}, {"a": SensitiveVariable("blank")}),
    Case("HelmRelease", "atomic", True, together=True),
    Case("HelmRelease", "chart", "./other", together=True),
    Case("HelmRelease", "timeout", 60, together=True),
    Case("HelmRelease", "max_history", 2, together=True),
]
