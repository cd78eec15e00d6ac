"""Gateway API routes, internal routes and monitors, and the order that they give."""

import pytest

from cdktf_homelab import (
    AppStack,
    Capability,
    CronJob,
    Deployment,
    ExternalDns,
    ForwardAuth,
    HelmService,
    HttpRoute,
    Ingress,
    Monitor,
    Port,
    RoutePath,
    Service,
    Traefik,
)
from tests.helpers import IMAGE
from tests.platform.helpers import KEY, REPOSITORY, build, refusal

DNS = "external-dns.alpha.kubernetes.io/"
GATEWAY_API = Capability.crds("gateway.networking.k8s.io")
PROMETHEUS = Capability.crds("monitoring.coreos.com")
SITE = {"existing": [PROMETHEUS], "middlewares": ["traefik/security-headers"], "dns_target": "home.example.com"}


def platform(site, **options):
    HelmService(site, "gateway-api", chart="crds", version="1.0.0", repository=REPOSITORY, provides=[GATEWAY_API])
    defaults = {"gateway": True, "gateway_tls": "tls", "internal": True, "internal_address": "192.0.2.201"}
    Traefik(site, **(defaults | options)).add_middleware("forward-auth", spec={"forwardAuth": {"address": "http://a"}})
    ExternalDns(site, provider="cloudflare", token=KEY)


def with_app(fill, **options):
    def site_of(site):
        platform(site, **options)
        fill(AppStack(site, "app"))

    return site_of


def exposed(**options):
    return with_app(lambda stack: Deployment(stack, "web", image=IMAGE, port=80).expose(**options))


def route(**options):
    return with_app(lambda stack: HttpRoute(stack, "web", **{"service": "chart", "port": 80, **options}))


def chain(built):
    links = built.manifests("app", "Middleware")["web-route"]["spec"]["chain"]["middlewares"]
    return ["/".join(reversed(link.values())) for link in links]


def test_a_route_is_protected_unless_it_is_public():
    own = {"middlewares": ["zip@file"]}
    assert chain(build(route(**own), **SITE)) == ["traefik/security-headers", "traefik/forward-auth", "zip@file"]
    assert chain(build(route(public=True), **SITE)) == ["traefik/security-headers"]


def test_a_route_on_another_gateway_needs_nothing_of_traefiks():
    built = build(route(public=True, gateway="other/main"), existing=[Capability.gateway("other", "main")])
    assert [manifest["kind"] for manifest in built.manifests("app")] == ["HTTPRoute"]


@pytest.mark.parametrize("hidden", [True, False])
def test_the_session_cookie_is_hidden_from_an_app_or_warned_of(hidden):
    def fill(site):
        edge = Traefik(site, gateway=True, gateway_tls="tls")
        HttpRoute(AppStack(site, "app"), "web", service="chart", port=80, public=True)
        client = {"client_id": "a", "client_secret": KEY, "cookie_secret": KEY, "allow": ["@example.com"]}
        ForwardAuth(site, issuer_url="https://id.example.com", traefik=edge if hidden else None, **client)

    built = build(fill, existing=[GATEWAY_API])
    assert chain(built) == (["traefik/hide-session"] if hidden else [])
    assert ("web.example.com is sent the session cookie" in built.warnings) != hidden
    assert ("traefik-middlewares" in built.earlier("app")) == hidden


def test_rules_from_a_patch_get_the_middlewares_first():
    rewrite = {"type": "URLRewrite", "urlRewrite": {"hostname": "a"}}
    built = build(route(patch={"spec": {"rules": [{"filters": [rewrite]}, {}]}}), **SITE)
    first, second = built.manifests("app", "HTTPRoute")["web"]["spec"]["rules"]
    assert first["filters"] == [*second["filters"], rewrite]
    assert second["filters"][0]["extensionRef"]["name"] == "web-route"


def test_a_cold_start_goes_from_the_definitions_to_the_route():
    built = build(exposed(host="web", gateway=True, dns="direct"), **SITE)
    assert built.earlier("app") == {"gateway-api", "traefik", "traefik-gateways", "traefik-middlewares"}
    assert "gateway-api" in built.earlier("traefik") & built.earlier("external-dns")
    assert (
        "kubernetes_manifest.middleware_web-route"
        in built.resources("app", "kubernetes_manifest")["httproute_web"]["depends_on"]
    )
    assert built.warnings == ""


def test_external_dns_watches_routes_only_when_one_asks_for_a_record():
    quiet, published = (build(route(dns=dns), **SITE) for dns in ("none", "proxied"))
    assert "sources" not in quiet.values("external-dns")
    assert quiet.manifests("app", "HTTPRoute")["web"]["metadata"]["annotations"] == {f"{DNS}controller": "none"}
    assert published.values("external-dns")["sources"] == ["service", "ingress", "gateway-httproute"]
    assert published.manifests("app", "HTTPRoute")["web"]["metadata"]["annotations"] == {
        f"{DNS}hostname": "web.example.com",
        f"{DNS}cloudflare-proxied": "true",
    }
    gateways = published.manifests("traefik-gateways", "Gateway")
    targets = {name: gateway["metadata"]["annotations"][f"{DNS}target"] for name, gateway in gateways.items()}
    assert targets == {"websecure": "home.example.com", "internal": "192.0.2.201"}


def test_an_internal_ingress_is_under_the_internal_domain_and_address():
    ingress = build(exposed(host="web", internal=True, dns="direct"), **SITE).resources("app", "kubernetes_ingress_v1")
    annotations = ingress["web"]["metadata"]["annotations"]
    assert (annotations[f"{DNS}hostname"], annotations[f"{DNS}target"]) == ("web.internal.example.com", "192.0.2.201")


def monitored(kind, fill):
    return build(with_app(fill), **SITE).manifests("app", kind)["web"]


def test_a_service_monitor_picks_its_service_and_a_named_port():
    built = build(exposed(monitor=True), **SITE)
    service = built.resources("app", "kubernetes_service_v1")["web"]
    assert built.manifests("app", "ServiceMonitor")["web"]["spec"] == {
        "selector": {"matchLabels": service["metadata"]["labels"]},
        "endpoints": [{"port": service["spec"]["port"][0]["name"], "path": "/metrics"}],
    }


@pytest.mark.parametrize(
    ("monitor", "endpoint"),
    [
        (True, {"port": "metrics", "path": "/metrics"}),
        (Monitor(port=80, path="/stats", interval=15), {"portNumber": 80, "path": "/stats", "interval": "15s"}),
    ],
)
def test_a_pod_monitor(monitor, endpoint):
    ports = [80, Port(9100, name="metrics")]
    found = monitored(
        "PodMonitor", lambda s: Deployment(s, "web", image=IMAGE, ports=ports, monitor=monitor, selector={"a": "b"})
    )
    assert found["spec"] == {"selector": {"matchLabels": {"a": "b"}}, "podMetricsEndpoints": [endpoint]}


def web(**options):
    return with_app(lambda stack: Deployment(stack, "web", image=IMAGE, **options))


def nothing(stack):
    pass


def internal(**options):
    return lambda stack: Ingress(stack, "web", service="chart", port=80, internal=True, **options)


REFUSED = [
    (with_app(nothing, gateway_tls=None), "Pass issuer= or gateway_tls="),
    (with_app(nothing, gateway=False), "Pass gateway=True too"),
    (with_app(nothing, namespace="edge"), "Name it 'edge/websecure' in the Site"),
    (
        with_app(lambda s: HttpRoute(s, "a", service="a", port=1), gateway=False, gateway_tls=None),
        "Capability.gateway('traefik', 'websecure')",
    ),
    (with_app(internal(), internal=False, internal_address=None), "internal-entry-point"),
    (with_app(internal(dns="direct"), internal_address=None), "would point at the outside address"),
    (with_app(internal(dns="proxied")), "Cloudflare cannot reach it"),
    (with_app(internal(entry_point="web")), "names another entry point"),
    (route(gateway="envoy/main"), "only Traefik applies the authentication"),
    (route(gateway="main"), "Write it as 'namespace/name'"),
    (route(gateway="traefik/websecure", internal=True), "both internal and gateway"),
    (route(patch={"spec": {"parentRefs": [{"name": "main"}]}}), "its patch names another gateway"),
    (
        with_app(
            lambda s: HttpRoute(
                s, "a", service=Service(s, "a", type="ExternalName", external_name="a.example.com"), port=80
            )
        ),
        "give it Endpoints",
    ),
    (route(port="http"), "Give its number"),
    (route(host="Web_1"), "the host 'Web_1.example.com'"),
    (route(paths=[RoutePath("/a", type="ImplementationSpecific")]), "has no path type"),
    (route(paths=[f"/{number}" for number in range(17)]), "Keep at most 16"),
    (route(middlewares=["missing"]), "middleware app/missing"),
    (exposed(internal=True), "route options but no host"),
    (web(monitor=True), "has no TCP port"),
    (web(port=80, monitor=Monitor(port=9100)), "use one of [80]"),
    (web(port=80, monitor=Monitor(path="metrics")), "Write '/metrics'"),
    (web(port=80, monitor=Monitor(interval=0)), "interval is 0"),
    (
        with_app(lambda s: CronJob(s, "a", image=IMAGE, schedule="@daily", port=1, selector=False, monitor=True)),
        "has no selector",
    ),
    (
        with_app(lambda s: Service(s, "a", type="ExternalName", external_name="a.example.com", monitor=True)),
        "monitor means nothing",
    ),
]


@pytest.mark.parametrize(("fill", "text"), REFUSED, ids=[text for _, text in REFUSED])
def test_refused(fill, text):
    assert text in refusal(fill, **SITE)


def test_a_monitor_needs_its_definition():
    assert "Capability.crds('monitoring.coreos.com')" in refusal(web(port=80, monitor=True))
