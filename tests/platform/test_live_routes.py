"""Requests through the real Traefik, to routes that the engine put on a real API server.

The sandbox runs no pods. So Traefik runs on loopback with the settings of its release, and small servers stand for the
apps and for the sign-in.
"""

import contextlib
import json
from types import SimpleNamespace

import pytest

from cdktf_homelab.terraform.templates import unescape
from cdktf_homelab.testing import Sandbox
from tests.helpers import program
from tests.platform.traefik import GATEWAY_API, definitions, free_ports, get, server, traefik
from tests.support import Project, eventually, require, run

pytestmark = pytest.mark.live

CODE = """
    from cdktf_homelab import Traefik
    existing = [Capability.crds("gateway.networking.k8s.io"), Capability.crds("monitoring.coreos.com")]
    shared = ["traefik/security-headers"]
    site = Site(app, "edge", domain="example.com", kubeconfig="kubeconfig", middlewares=shared, existing=existing)
    ports = {{"websecure": {{"port": {outside}}}, "internal": {{"port": {inside}}}}}
    edge = Traefik(site, gateway=True, gateway_tls="tls", internal=True, values={{"ports": ports}})
    edge.add_middleware("forward-auth", spec={{"forwardAuth": {{"address": "http://127.0.0.1:{sign_in}/"}}}})
    strip = edge.add_middleware("strip", spec={{"stripPrefix": {{"prefixes": ["/api"]}}}})

    stack = AppStack(site, "apps")
    web = Deployment(stack, "web", image=IMAGE, port=80).expose(host="web", gateway=True, monitor=True)
    api = Service(stack, "api", target={{"a": "b"}}, ports=[Port(8080, name="http")])
    paths = [RoutePath("/", type="Exact"), RoutePath("/api", service=api, port="http")]
    HttpRoute(stack, "open", service=web, paths=paths, public=True, middlewares=[strip])
    HttpRoute(stack, "plain", service=web, public=True, skip_middlewares=shared)
    HttpRoute(stack, "admin", service=web, internal=True)
    HttpRoute(stack, "bare", service=web, skip_middlewares=["traefik/security-headers"])
    backend = {{"group": "", "kind": "Service", "name": api, "port": 8080}}
    rule = {{"matches": [{{"path": {{"type": "PathPrefix", "value": "/"}}}}], "backendRefs": [backend]}}
    HttpRoute(stack, "patched", service=web, patch={{"spec": {{"rules": [rule]}}}})
    Ingress(stack, "old", service=web)
    Ingress(stack, "old-admin", service=web, internal=True)
"""
STACKS = ("traefik-middlewares", "traefik-gateways", "apps")
SESSION = {"Cookie": "session=ann"}
PROTECTED = [
    ("outside", "web.example.com"),
    ("outside", "old.example.com"),
    ("outside", "bare.example.com"),
    ("outside", "patched.example.com"),
    ("inside", "admin.internal.example.com"),
    ("inside", "old-admin.internal.example.com"),
]


def install(sandbox, values, folder):
    """What the chart and cert-manager would create. Returns the certificate."""
    names = "subjectAltName=DNS:*.example.com,DNS:*.internal.example.com"
    key = ("-newkey", "rsa:2048", "-nodes", "-keyout", "tls.key", "-out", "tls.crt")
    run(require("openssl"), "req", "-x509", "-subj", "/CN=example.com", "-addext", names, *key, cwd=folder)
    files = {name: (folder / name).read_text() for name in ("tls.crt", "tls.key")}
    sandbox.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "traefik"}})
    secret = {"metadata": {"name": "tls", "namespace": "traefik"}, "type": "kubernetes.io/tls", "stringData": files}
    sandbox.apply({"apiVersion": "v1", "kind": "Secret", **secret})
    for api_version, kind, name, spec in (
        (GATEWAY_API, "GatewayClass", "gatewayClass", {"controllerName": "traefik.io/gateway-controller"}),
        ("networking.k8s.io", "IngressClass", "ingressClass", {"controller": "traefik.io/ingress-controller"}),
    ):
        metadata = {"name": values[name]["name"]}
        sandbox.apply({"apiVersion": f"{api_version}/v1", "kind": kind, "metadata": metadata, "spec": spec})
    return files["tls.crt"]


def lead_to(sandbox, service, port):
    """Stand in for the pods of a Service. Only a slice of host names may hold a loopback address."""
    [offered] = sandbox.get("Service", service, namespace="apps")["spec"]["ports"]
    sandbox.apply(
        {
            "apiVersion": "discovery.k8s.io/v1",
            "kind": "EndpointSlice",
            "metadata": {"name": service, "namespace": "apps", "labels": {"kubernetes.io/service-name": service}},
            "addressType": "FQDN",
            "endpoints": [{"addresses": ["127.0.0.1"], "conditions": {"ready": True, "serving": True}}],
            "ports": [{"name": offered["name"], "port": port}],
        }
    )


def sign_in(request):
    return (202, "") if request.headers["Cookie"] == SESSION["Cookie"] else (401, "sign in")


@pytest.fixture(scope="module")
def edge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edge")
    with contextlib.ExitStack() as running:
        sandbox = running.enter_context(Sandbox(crds=definitions()))
        ports = dict(zip(("outside", "inside"), free_ports(2), strict=True))
        code = CODE.format(sign_in=running.enter_context(server(sign_in)), **ports)
        project = Project(folder, program(code), sandbox=sandbox)
        project.synth()
        values = json.loads(unescape(project.document("traefik")["resource"]["helm_release"]["traefik"]["values"][-1]))
        certificate = install(sandbox, values, folder)
        running.enter_context(traefik(sandbox, values, folder / "traefik.log"))
        for stack in STACKS:
            project.apply(stack)
        lead_to(sandbox, "web", running.enter_context(server(lambda request: (200, f"web {request.path}"))))
        lead_to(sandbox, "api", running.enter_context(server(lambda request: (200, f"api {request.path}"))))

        def fetch(side, host, path="/", **headers):
            return get(ports[side], host, path, certificate, **headers)

        for route in PROTECTED:
            eventually(lambda route=route: fetch(*route, **SESSION)[0] == 200)
        yield SimpleNamespace(fetch=fetch, sandbox=sandbox, project=project)


@pytest.mark.parametrize(("side", "host"), PROTECTED)
def test_a_route_lets_in_only_who_signed_in(edge, side, host):
    assert edge.fetch(side, host)[:2] == (401, "sign in")
    assert edge.fetch(side, host, Cookie="session=other")[:2] == (401, "sign in")
    assert edge.fetch(side, host, "/a", **SESSION)[:2] == (200, "api /a" if "patched" in host else "web /a")


@pytest.mark.parametrize(("side", "host"), PROTECTED)
def test_a_route_is_not_on_the_other_entry_point(edge, side, host):
    assert edge.fetch("inside" if side == "outside" else "outside", host, **SESSION)[0] == 404


def test_a_public_route_follows_its_paths_and_its_own_middleware(edge):
    assert edge.fetch("outside", "open.example.com")[:2] == (200, "web /")
    assert edge.fetch("outside", "open.example.com", "/api/items")[:2] == (200, "api /items")
    assert edge.fetch("outside", "open.example.com", "/other")[0] == 404
    assert edge.fetch("outside", "plain.example.com")[:2] == (200, "web /")


def test_the_sites_middlewares_apply_unless_they_are_skipped(edge):
    assert edge.fetch("outside", "web.example.com", **SESSION)[2]["X-Content-Type-Options"] == "nosniff"
    assert "X-Content-Type-Options" not in edge.fetch("outside", "bare.example.com", **SESSION)[2]


def test_the_second_plans_are_empty_after_traefik_has_written_its_status(edge):
    eventually(lambda: edge.sandbox.get("HTTPRoute", "web", namespace="apps").get("status"))
    assert [edge.project.plan(stack) for stack in STACKS[1:]] == [0, 0]


def test_without_the_authentication_middleware_nothing_protected_is_served(edge):
    edge.sandbox.delete("Middleware", "forward-auth", namespace="traefik")
    eventually(lambda: all(edge.fetch(*route)[0] != 401 for route in PROTECTED))
    assert {edge.fetch(*route)[0] for route in PROTECTED} == {404}
    assert edge.fetch("outside", "open.example.com")[0] == 200
