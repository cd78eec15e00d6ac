"""Services and Ingresses."""

import pytest

from cdktf_homelab import Dashboard, Deployment, Ingress, Port
from tests.helpers import IMAGE, refusal, resource, synth

MIDDLEWARES = "traefik.ingress.kubernetes.io/router.middlewares"
DNS = "external-dns.alpha.kubernetes.io/"


def route(site=None, **options):
    document = synth(lambda stack: Deployment(stack, "web", image=IMAGE, port=3000).expose(**options), **(site or {}))
    return resource(document, "ingress_v1", "web")


def test_a_service_states_each_target_port():
    def build(stack):
        Deployment(stack, "web", image=IMAGE, ports=[80, Port(53, protocol="UDP")]).expose()

    document = synth(build)
    ports = resource(document, "service_v1", "web")["spec"]["port"]
    assert [(p["name"], p["port"], p["target_port"]) for p in ports] == [("tcp-80", 80, "80"), ("udp-53", 53, "53")]
    assert "kubernetes_ingress_v1" not in document["resource"]


@pytest.mark.parametrize(("host", "whole"), [("wiki", "wiki.example.com"), ("www.example.org", "www.example.org")])
def test_a_route_has_tls_and_leads_to_the_service(host, whole):
    ingress = route(host=host, port=80)
    [rule] = ingress["spec"]["rule"]
    assert (rule["host"], ingress["spec"]["tls"]) == (whole, [{"hosts": [whole]}])
    assert rule["http"]["path"][0]["backend"] == {"service": {"name": "web", "port": {"number": 80}}}
    assert ingress["metadata"]["annotations"]["traefik.ingress.kubernetes.io/router.entrypoints"] == "websecure"


def test_a_route_is_protected_unless_it_is_public():
    site = {"middlewares": ["traefik/headers"], "forward_auth": "auth/login", "existing": None}
    assert route(site, host="a")["metadata"]["annotations"][MIDDLEWARES] == (
        "traefik-headers@kubernetescrd,auth-login@kubernetescrd"
    )
    assert route(site, host="a", public=True)["metadata"]["annotations"][MIDDLEWARES] == "traefik-headers@kubernetescrd"


def test_an_annotation_cannot_drop_the_authentication():
    def build(stack):
        service = Deployment(stack, "web", image=IMAGE, port=80).expose()
        Ingress(stack, "web", service=service, annotations={MIDDLEWARES: "app-strip@kubernetescrd"})

    assert "Pass middlewares=" in refusal(build)


@pytest.mark.parametrize(("dns", "proxied"), [("none", None), ("direct", "false"), ("proxied", "true")])
def test_dns_modes(dns, proxied):
    annotations = route({"dns_target": "192.0.2.1"}, host="a", dns=dns)["metadata"]["annotations"]
    assert annotations.get(f"{DNS}cloudflare-proxied") == proxied
    assert annotations.get(f"{DNS}target") == (proxied and "192.0.2.1")
    assert (f"{DNS}controller" in annotations) == (dns == "none")


def test_a_dashboard_entry_selects_the_pods():
    annotations = route(host="a", dashboard=Dashboard(icon="a.png"))["metadata"]["annotations"]
    assert {key.partition("/")[2]: value for key, value in annotations.items() if key.startswith("gethomepage")} == {
        "enabled": "true",
        "name": "web",
        "icon": "a.png",
        "pod-selector": "app.kubernetes.io/name=web,cdktf-homelab/kind=deployment",
    }
