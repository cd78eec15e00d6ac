"""The order of a whole platform: a real homelab's, built from `HelmService`, and the example's."""

import graphlib
import random

import pytest

from cdktf_homelab import (
    AppStack,
    Capability,
    CronJob,
    DaemonSet,
    Deployment,
    Existing,
    ExternalSecret,
    FromStore,
    HelmService,
    Manifest,
)
from tests.platform.helpers import REPOSITORY, build, example, refusal

crds = Capability.crds
BASE = {
    "cilium": [crds("cilium.io"), Capability.service("pod-network")],
    "cert-manager": [crds("cert-manager.io")],
    "snapshot-controller": [crds("snapshot.storage.k8s.io")],
    "traefik": [crds("traefik.io"), Capability.ingress_class("traefik")],
    "rook-ceph": [crds("ceph.rook.io")],
    "ceph-csi": [Capability.storage_class("ceph-block")],
    "cloudnative-pg": [crds("postgresql.cnpg.io")],
    "mariadb-operator": [crds("k8s.mariadb.com")],
    "external-secrets": [crds("external-secrets.io")],
    "reloader": [Capability.service("reloader")],
    "admission-policies": [Capability.service("admission-policies")],
    **{name: [] for name in ("multus", "metrics-server", "intel-gpu-plugin", "coredns-config", "k8s-gateway")},
    **{name: [] for name in ("cluster-settings", "image-automation", "notifications", "spegel", "openbao")},
}
READERS = {
    "crowdsec": ["crowdsec-bouncer-key", "crowdsec-edge-bouncer-key"],
    "external-dns": ["external-dns-unifi-secret"],
    "velero": ["cloud-credentials", "cloud-credentials-second-site", "backup-verify"],
}
BARMAN_SECRETS = ("barman-client-tls", "barman-server-tls")


def service(scope, name, **options):
    return HelmService(scope, name, chart=name, version="1.0.0", repository=REPOSITORY, **options)


def base(site):
    stack = AppStack(site, "base", namespace="kube-system")
    for name, provides in BASE.items():
        service(stack, name, provides=provides)
    return stack


def custom_resources(site):
    stack = AppStack(site, "custom-resources", namespace="cert-manager", create_namespace=False)
    Manifest(stack, "openbao", api_version="external-secrets.io/v1", kind="ClusterSecretStore", wait_for="Ready")
    token = ExternalSecret(stack, "dns-token", extract="cloudflare")
    solver = {"dns01": {"cloudflare": {"apiTokenSecretRef": {"name": token, "key": "token"}}}}
    Manifest(stack, "acme", api_version="cert-manager.io/v1", kind="ClusterIssuer", spec={"solvers": [solver]})
    for name in BARMAN_SECRETS:
        spec = {"secretName": name, "issuerRef": {"kind": "ClusterIssuer", "name": "acme"}}
        Manifest(
            stack, name, api_version="cert-manager.io/v1", kind="Certificate", spec=spec, namespace="cloudnative-pg"
        )
    Manifest(stack, "lan", api_version="cilium.io/v2", kind="CiliumLoadBalancerIPPool", cluster_scoped=True)
    return stack


def readers(site):
    for name, secrets in READERS.items():
        provides = [crds("velero.io")] if name == "velero" else []
        made = service(site, name, secrets={secret: FromStore(secret) for secret in secrets}, provides=provides)
        if name == "crowdsec":
            ExternalSecret(made.stack, "crowdsec-bouncer-key", extract="crowdsec-bouncer-key", namespace="traefik")
        if name == "velero":
            verify = [Existing.secret("backup-verify")]
            CronJob(made.stack, "backup-verify", image="busybox:1.37", schedule="@daily", env_from=verify)


def netbird(site):
    stack = AppStack(site, "netbird-ingress")
    key = ExternalSecret(stack, "netbird-ingress-setup-key", extract="netbird", refresh="0")
    DaemonSet(stack, "peer", image="netbirdio/netbird:0.77.1", env_from=[key], max_unavailable=1, min_ready=45)


def schedules(site):
    stack = AppStack(site, "velero-schedules", namespace="velero", create_namespace=False)
    Manifest(stack, "daily", api_version="velero.io/v1", kind="Schedule", spec={"schedule": "@daily"})


def barman(scope):
    needs = [Capability.secret("cloudnative-pg", name) for name in BARMAN_SECRETS]
    service(scope, "barman", namespace="cloudnative-pg", create_namespace=False, needs=needs)


def own_images(site):
    service(site, "registry", provides=[Capability.registry("registry.example.com")])
    service(site, "own-chart", values={"image": {"repository": "registry.example.com/tools/own"}})
    Deployment(AppStack(site, "own-app"), "web", image="registry.example.com/tools/web:1.0")


UNITS = [base, custom_resources, readers, netbird, schedules, barman, own_images]


def waves(built):
    sorter = graphlib.TopologicalSorter({stack: built.after(stack) for stack in built.documents})
    sorter.prepare()
    while ready := sorter.get_ready():
        yield set(ready)
        sorter.done(*ready)


@pytest.mark.parametrize("seed", range(3))
def test_a_real_homelab_gets_its_order_whatever_the_order_of_the_code(seed):
    built = build(lambda site: [unit(site) for unit in random.Random(seed).sample(UNITS, len(UNITS))])

    assert list(waves(built)) == [
        {"base"},
        {"custom-resources", "registry"},
        {"crowdsec", "external-dns", "netbird-ingress", "velero", "barman", "own-chart", "own-app"},
        {"velero-schedules"},
    ]
    assert built.held_back_by("velero") == {"velero-schedules"}
    assert built.held_back_by("registry") == {"own-chart", "own-app"}
    for name in ("crowdsec", "external-dns", "netbird-ingress"):
        assert built.held_back_by(name) == set()
    for name, release in built.resources("base", "helm_release").items():
        assert ("helm_release.cilium" in release["depends_on"]) == (name != "cilium")


@pytest.mark.parametrize("name", READERS)
def test_a_release_waits_until_each_of_its_external_secrets_is_ready(name):
    built = build(lambda site: [unit(site) for unit in UNITS])
    gates = {f"terraform_data.ready_externalsecret_{secret}" for secret in READERS[name]}
    assert gates <= set(built.release(name)["depends_on"])


@pytest.mark.parametrize(
    "how",
    [
        {"values": {"credentials": {"existingSecret": "cloud-credentials"}}},
        {"needs": [Capability.secret("velero", "cloud-credentials")]},
    ],
    ids=["seen in its values", "stated"],
)
def test_a_service_in_the_first_layer_with_its_secret_in_the_second_is_refused(how):
    def fill(site):
        service(base(site), "velero", **how)
        ExternalSecret(custom_resources(site), "cloud-credentials", extract="velero", namespace="velero")

    error = refusal(fill)
    assert "base -> custom-resources -> base" in error
    assert "base comes after custom-resources: HelmRelease velero needs Secret velero/cloud-credentials" in error
    assert "ClusterSecretStore openbao needs CRD external-secrets.io/ClusterSecretStore" in error


def test_moving_the_secret_into_the_first_layer_is_no_cure():
    def fill(site):
        service(base(site), "velero", secrets={"cloud-credentials": FromStore("velero")})
        custom_resources(site)

    error = refusal(fill)
    assert "ExternalSecret cloud-credentials is in the stack that installs its CRD" in error
    assert "needs secret store openbao" in error


def test_a_service_whose_secret_nobody_makes_is_refused():
    error = refusal(lambda site: service(site, "velero", needs=[Capability.secret("velero", "cloud-credentials")]))
    assert "HelmRelease velero needs Secret velero/cloud-credentials, which no stack" in error


def test_barman_in_the_base_is_a_cycle():
    error = refusal(lambda site: (barman(base(site)), custom_resources(site)))
    assert "base -> custom-resources -> base" in error
    assert "HelmRelease barman needs Secret cloudnative-pg/barman-client-tls" in error
    assert "Certificate barman-client-tls needs CRD cert-manager.io/Certificate" in error


def test_in_the_example_only_cilium_comes_before_the_pod_network():
    built = example()
    assert built.after("cilium") == {"cluster-home"}
    assert built.held_back_by("cilium") == built.documents.keys() - {"cluster-home", "cilium"}
    assert built.warnings == ""


def test_in_the_example_every_release_is_waited_for():
    """A release that is waited for has its webhooks up before the stacks after it start."""
    built = example()
    releases = [stack for stack in built.documents if built.resources(stack, "helm_release")]
    assert [stack for stack in releases if not built.release(stack)["wait"]] == []
    assert built.after("external-secrets-store") >= {"openbao", "openbao-entries", "external-secrets"}
    assert built.resources("external-secrets-store", "terraform_data")


def test_in_the_example_a_sealed_store_holds_back_nothing_that_unsealing_needs():
    built = example()
    waiting = built.held_back_by("external-secrets-store")
    assert waiting.isdisjoint({"longhorn", "longhorn-jobs", "openbao", "traefik", "cert-manager", "kyverno-policies"})
    assert waiting >= {"crowdsec", "external-dns", "netbird-ingress", "cert-manager-issuer", "forward-auth"}
    assert "velero" not in waiting  # A restore must not need the store.


def test_in_the_example_a_broken_reader_of_the_store_holds_back_only_itself():
    built = example()
    for name in ("crowdsec", "external-dns", "external-dns-public", "netbird-ingress"):
        assert built.held_back_by(name) == set()
    assert built.held_back_by("velero") == {"velero-schedules"}


def test_in_the_example_traefik_comes_after_the_addresses_that_helm_waits_for():
    assert "cilium-pool" in example().after("traefik")


def test_the_example_has_secrets_in_state_only_for_storage_the_store_and_restores():
    built = example()
    holders = [stack for stack in built.documents if built.resources(stack, "kubernetes_secret_v1")]
    assert holders == ["longhorn", "openbao", "openbao-entries", "velero"]
