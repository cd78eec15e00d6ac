"""What synth derives from each stack, the order that follows, and what it refuses."""

import itertools
import json

import pytest
from cdktf import App, TerraformStack

from cdktf_homelab import (
    AppStack,
    Autoresize,
    Capability,
    ConfigMap,
    CronJob,
    Deployment,
    Existing,
    ExternalSecret,
    HelmRelease,
    Manifest,
    NfsVolume,
    Secret,
    Site,
    StorageClass,
    SynthError,
    VolumeClaim,
)
from cdktf_homelab.model.site import ClusterLink

IMAGE = "ghcr.io/example/web:1.0.0"
STORE = [Capability.crds("external-secrets.io"), Capability.secret_store("openbao")]


class Lab:
    """An app with one site."""

    def __init__(self, folder, **options):
        folder.mkdir()
        self.out = folder / "cdktf.out"
        self.app = App(outdir=str(self.out))
        self.site = Site(self.app, "home", domain="example.com", **options or {"kubeconfig": "k"})

    def stack(self, name, *provides, **options):
        stack = AppStack(self.site, name, **options)
        stack.provides(*provides)
        return stack

    def order(self):
        """Synthesize, and return what each stack comes after as the cdktf CLI reads it."""
        self.app.synth()
        stacks = json.loads((self.out / "manifest.json").read_text())["stacks"]
        self.warnings = [note["message"] for entry in stacks.values() for note in entry["annotations"]]
        return {name: entry["dependencies"] for name, entry in stacks.items()}

    def depends_on(self, stack, address):
        type_, name = address.split(".")
        document = json.loads((self.out / "stacks" / stack / "cdk.tf.json").read_text())
        return document["resource"][type_][name].get("depends_on", [])

    def refusal(self):
        with pytest.raises(SynthError) as caught:
            self.app.synth()
        assert not (self.out / "manifest.json").exists()
        return str(caught.value)


@pytest.fixture
def make(tmp_path):
    numbers = itertools.count()
    return lambda **options: Lab(tmp_path / str(next(numbers)), **options)


@pytest.fixture
def lab(make):
    return make()


def chart(stack, name="chart", **options):
    return HelmRelease(stack, name, chart="oci://ghcr.io/example/chart", version="1.0.0", **options)


def store(stack):
    kind = {"api_version": "external-secrets.io/v1", "kind": "ClusterSecretStore"}
    return Manifest(stack, "openbao", **kind, spec={}, wait_for="Ready")


def certificate(stack, secret):
    spec = {"secretName": secret, "issuerRef": {"kind": "ClusterIssuer", "name": "ca"}}
    return Manifest(stack, secret, api_version="cert-manager.io/v1", kind="Certificate", spec=spec)


def test_the_order_does_not_depend_on_the_order_of_the_code(make):
    parts = [
        lambda lab: chart(lab.stack("operator", STORE[0])),
        lambda lab: store(lab.stack("store")),
        lambda lab: ExternalSecret(lab.stack("secrets", namespace="wiki"), "db", extract="db"),
        lambda lab: chart(lab.stack("wiki", create_namespace=False), values={"auth": {"existingSecret": "db"}}),
    ]
    outputs = set()
    for shuffled in itertools.permutations(parts):
        lab = make()
        for part in shuffled:
            part(lab)
        assert lab.order() == {
            "operator": [],
            "store": ["operator"],
            "secrets": ["operator", "store"],
            "wiki": ["secrets"],
        }
        outputs.add((lab.out / "order.json").read_text())
    [output] = outputs
    assert "HelmRelease chart needs Secret wiki/db" in json.loads(output)["wiki"]["secrets"]


def job(stack, **options):
    return CronJob(stack, "job", schedule="0 3 * * *", image=IMAGE, **options)


def route(stack):
    spec = {"routes": [{"middlewares": [{"name": "auth", "namespace": "edge-proxy"}]}]}
    Manifest(stack, "route", api_version="traefik.io/v1alpha1", kind="IngressRoute", spec=spec)


def pod_manifest(stack):
    pod = {
        "containers": [{"name": "main", "image": IMAGE}],
        "volumes": [{"name": "all", "projected": {"sources": [{"secret": {"name": "db"}}]}}],
    }
    spec = {"selector": {"matchLabels": {"a": "b"}}, "template": {"metadata": {"labels": {"a": "b"}}, "spec": pod}}
    Manifest(stack, "agent", api_version="apps/v1", kind="DaemonSet", spec=spec)


def expose(stack):
    Deployment(stack, "web", image=IMAGE, port=80).expose(host="web")


DB = Capability.secret("app", "db")
REQUIRED = {
    "env": (DB, lambda s: job(s, env={"A": Existing.secret("db")["a"]})),
    "env_from": (DB, lambda s: job(s, env_from=[Existing.secret("db")])),
    "mount": (DB, lambda s: job(s, mounts={"/db": Existing.secret("db")})),
    "pull secret": (DB, lambda s: job(s, pull_secrets=[Existing.secret("db")])),
    "pod in a manifest": (DB, pod_manifest),
    "namespace": (Capability.namespace("shared"), lambda s: ConfigMap(s, "a", data={"a": "b"}, namespace="shared")),
    "CRDs": (STORE[0], lambda s: ExternalSecret(s, "a", extract="a")),
    "store": (STORE[1], lambda s: ExternalSecret(s, "a", extract="a")),
    "class": (Capability.storage_class("fast"), lambda s: VolumeClaim(s, "a", size="1Gi", storage_class="fast")),
    "driver": (Capability.csi_driver("nfs.csi.k8s.io"), lambda s: NfsVolume(s, "a", server="192.0.2.1", path="/a")),
    "ingress class": (Capability.ingress_class("traefik"), expose),
    "annotated middleware": (Capability.middleware("traefik", "forward-auth"), expose),
    "listed middleware": (Capability.middleware("edge-proxy", "auth"), route),
    "issuer": (Capability.cluster_issuer("ca"), lambda s: certificate(s, "tls")),
    "reloader": (Capability.service("reloader"), lambda s: Deployment(s, "web", image=IMAGE, reload=True)),
    "autoresizer": (
        Capability.service("pvc-autoresizer"),
        lambda s: VolumeClaim(s, "a", size="1Gi", autoresize=Autoresize(limit="5Gi")),
    ),
    "stated": (Capability.service("mail"), lambda s: s.needs(Capability.service("mail"))),
}
EVERYTHING = {need for need, _ in REQUIRED.values()} | {*map(Capability.crds, ("traefik.io", "cert-manager.io"))}


@pytest.mark.parametrize("case", REQUIRED)
def test_a_need_is_met_by_a_stack_or_by_what_exists_or_else_refused(make, case):
    need, build = REQUIRED[case]
    provided, existing, lacking = (
        make(kubeconfig="k", existing=list(there)) for there in (EVERYTHING - {need}, EVERYTHING, EVERYTHING - {need})
    )
    for lab in (provided, existing, lacking):
        build(lab.stack("app"))
    provided.stack("provider", need)
    assert provided.order()["app"] == ["provider"]
    assert existing.order() == {"app": []}
    refusal = lacking.refusal()
    assert "found 1 problem" in refusal
    assert "stack app, home/app" in refusal
    assert eval(refusal.partition("Site(existing=[")[2].removesuffix("]).")) == need


@pytest.mark.parametrize(
    ("need", "build"),
    [
        (Capability.registry("ghcr.io"), job),
        (Capability.registry("ghcr.io"), chart),
        (Capability.registry("r.example.com:5000"), lambda s: chart(s, values={"image": "r.example.com:5000/a:1"})),
        (Capability.service("pod-network"), job),
        (Capability.service("pod-network"), chart),
        (Capability.service("admission-policies"), job),
        (Capability.service("default-storage-class"), lambda s: VolumeClaim(s, "a", size="1Gi")),
        (Capability.csi_driver("csi.example.com"), lambda s: StorageClass(s, "a", provisioner="csi.example.com")),
        (
            Capability.service("load-balancer"),
            lambda s: Deployment(s, "web", image=IMAGE, port=80).expose(type="LoadBalancer"),
        ),
    ],
)
def test_what_clusters_usually_have_makes_an_edge_only_if_a_stack_provides_it(make, need, build):
    provided, assumed = make(kubeconfig="k", existing=[]), make(kubeconfig="k", existing=[])
    build(provided.stack("app"))
    build(assumed.stack("app"))
    provided.stack("provider", need)
    assert provided.order()["app"] == ["provider"]
    assert assumed.order() == {"app": []}


def test_raw_resources_count_through_their_references(lab):
    chart(lab.stack("base", *STORE))
    wiki = lab.stack("wiki")
    from cdktf_cdktf_provider_kubernetes.manifest import Manifest as RawManifest
    from cdktf_cdktf_provider_kubernetes.namespace_v1 import NamespaceV1

    space = NamespaceV1(wiki, "space", metadata={"name": "raw"})
    manifest = {
        "apiVersion": "external-secrets.io/v1",
        "kind": "ExternalSecret",
        "metadata": {"name": "fetch", "namespace": space.metadata.name},
        "spec": {"secretStoreRef": {"kind": "ClusterSecretStore", "name": "openbao"}, "target": {"name": "db"}},
    }
    RawManifest(wiki, "fetch", manifest=manifest)
    job(wiki, namespace="raw", logical_id="reader", env_from=[Existing.secret("db")])
    Deployment(lab.stack("other"), "web", image=IMAGE, namespace="raw", mounts={"/db": Existing.secret("db")})
    assert lab.order() == {"base": [], "wiki": ["base"], "other": ["wiki"]}
    assert "Deployment web needs Secret raw/db" in (lab.out / "order.json").read_text()
    waits_for = lab.depends_on("wiki", "kubernetes_cron_job_v1.reader")
    assert {"kubernetes_manifest.fetch", "kubernetes_namespace_v1.space"} <= set(waits_for)
    assert any("nothing waits for ExternalSecret fetch to be Ready" in warning for warning in lab.warnings)


def test_a_site_of_apps_alone_is_warned_once_for_each_thing(lab):
    for name in "abcdef":
        ExternalSecret(lab.stack(name), "db", extract="db")
    assert lab.order() == {name: [] for name in "abcdef"}
    assert len(lab.warnings) == 2
    assert "also needed by b, c, d and 2 more" in lab.warnings[0]


@pytest.mark.parametrize("reason", ["existing", "cluster", "CRDs", "class"])
def test_a_site_that_knows_its_cluster_is_strict(make, reason):
    cluster = type("Cluster", (), {"_link": ClusterLink(kubeconfig="k", stack="cluster")})()
    lab = make(**{"existing": {"kubeconfig": "k", "existing": []}, "cluster": {"cluster": cluster}}.get(reason, {}))
    if reason == "CRDs":
        lab.stack("base", Capability.crds("example.com"))
    if reason == "class":
        StorageClass(lab.stack("base"), "fast", provisioner="kubernetes.io/no-provisioner")
    VolumeClaim(lab.stack("app"), "data", size="1Gi", storage_class="fastt")
    refusal = lab.refusal()
    assert "PersistentVolumeClaim data needs storage class fastt, which no stack of site 'home' provides" in refusal
    assert ("Did you mean 'fast'?" in refusal) == (reason == "class")


def test_a_new_cluster_has_no_default_storage_class(make):
    lab = make(cluster=type("Cluster", (), {"_link": ClusterLink(kubeconfig="k", stack="cluster")})())
    VolumeClaim(lab.stack("app"), "data", size="1Gi")
    assert "Give the claim a storage class, or make one class the default" in lab.refusal()


def test_needs_are_matched_within_a_site(lab):
    away = Site(lab.app, "away", kubeconfig="other")
    for site, prefix in ((lab.site, "home"), (away, "away")):
        AppStack(site, f"{prefix}-base").provides(*STORE)
        ExternalSecret(AppStack(site, f"{prefix}-app", namespace="app"), "db", extract="db")
    order = lab.order()
    assert (order["home-app"], order["away-app"]) == (["home-base"], ["away-base"])


def test_two_providers_of_one_thing_are_refused(lab):
    lab.stack("base", *STORE)
    lab.stack("second", STORE[0])
    wiki = lab.stack("wiki")
    Secret(wiki, "db", data={"user": "wiki"})
    ExternalSecret(wiki, "db", extract="db")
    refusal = lab.refusal()
    assert "CRDs of external-secrets.io is provided by two stacks, base and second" in refusal
    assert "Secret wiki/db is provided twice, by Secret db (home/wiki/secret-db) and by ExternalSecret db" in refusal


def definition(stack, kind):
    spec = {"group": "example.com", "names": {"kind": kind}}
    api = {"api_version": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
    Manifest(stack, f"{kind.lower()}s.example.com", **api, spec=spec)


def test_the_kinds_of_one_group_may_come_from_several_stacks(lab):
    definition(lab.stack("cats"), "Cat")
    definition(dogs := lab.stack("dogs"), "Dog")
    Manifest(dogs, "tom", api_version="example.com/v1", kind="Cat")
    lab.stack("zoo").needs(Capability.crds("example.com"))
    assert lab.order() == {"cats": [], "dogs": ["cats"], "zoo": ["cats", "dogs"]}


def test_a_custom_resource_in_the_stack_that_installs_its_crd_is_refused(lab):
    chart(operator := lab.stack("operator", STORE[0]))
    store(operator)
    definition(cats := lab.stack("cats"), "Cat")
    Manifest(cats, "tom", api_version="example.com/v1", kind="Cat")
    refusal = lab.refusal()
    for culprit in ("ClusterSecretStore openbao", "Cat tom"):
        assert f"{culprit} is in the stack that installs its CRD" in refusal


def test_consumers_in_one_layer_and_their_external_secrets_in_the_next_are_refused(lab):
    first = lab.stack("first", STORE[0], namespace="crowdsec")
    chart(first, "external-secrets")
    chart(first, "crowdsec", values={"env": [{"valueFrom": {"secretKeyRef": {"name": "bouncer-key", "key": "a"}}}]})
    second = lab.stack("second", namespace="crowdsec", create_namespace=False)
    store(second)
    ExternalSecret(second, "bouncer-key", extract="crowdsec")
    refusal = lab.refusal()
    assert "first -> second -> first" in refusal
    assert "first comes after second: HelmRelease crowdsec needs Secret crowdsec/bouncer-key\n" in refusal
    assert "second comes after first: ClusterSecretStore openbao needs CRD external-secrets.io/" in refusal


@pytest.mark.parametrize("home", ["base", "barman"])
def test_the_barman_plugin_is_a_cycle_in_the_base_and_fine_in_its_own_stack(make, home):
    lab = make(kubeconfig="k", existing=[Capability.cluster_issuer("ca")])
    base = lab.stack("base", Capability.crds("cert-manager.io"), namespace="cnpg")
    shared = {"namespace": "cnpg", "create_namespace": False}
    certificate(lab.stack("certificates", **shared), "barman-tls")
    stack = base if home == "base" else lab.stack(home, **shared)
    Deployment(stack, "barman", image=IMAGE, mounts={"/tls": Existing.secret("barman-tls")})
    if home == "base":
        assert "base comes after certificates: Deployment barman needs Secret cnpg/barman-tls" in lab.refusal()
    else:
        assert lab.order()["barman"] == ["base", "certificates"]


def test_every_cycle_is_reported_even_through_an_ordinary_stack(lab):
    plain, ours = TerraformStack(lab.app, "plain"), lab.stack("ours")
    plain.add_dependency(ours)
    ours.add_dependency(plain)
    for name, other in ("ab", "bc", "ca"):
        lab.stack(name, Capability.service(name)).needs(Capability.service(other), reason=f"{name} calls {other}")
    refusal = lab.refusal()
    assert "ours -> plain -> ours" in refusal
    assert "a -> b -> c -> a" in refusal
    assert "c comes after a: needs service a: c calls a" in refusal


def test_a_preference_gives_way_where_it_would_make_a_cycle(lab):
    chart(lab.stack("gateway-crds", Capability.crds("gateway.networking.k8s.io")))
    lab.stack("cilium", Capability.service("pod-network")).needs(Capability.crds("gateway.networking.k8s.io"))
    job(lab.stack("registry", Capability.registry("r.example.com")))
    chart(lab.stack("policies", Capability.service("admission-policies")), values={"image": "r.example.com/a:1"})
    assert lab.order() == {
        "gateway-crds": [],
        "cilium": ["gateway-crds"],
        "registry": ["cilium"],
        "policies": ["cilium", "registry"],
    }


def test_inside_a_stack_a_consumer_waits_for_the_gate_of_its_external_secret(make):
    lab = make(kubeconfig="k", existing=STORE)
    app = lab.stack("app")
    job(app, env_from=[Existing.secret("db")])
    chart(app)
    app.needs(DB, reason="the chart reads it")
    ExternalSecret(app, "db", extract="db")
    assert lab.order() == {"app": []}
    for consumer in ("kubernetes_cron_job_v1.job", "helm_release.chart"):
        assert "terraform_data.ready_externalsecret_db" in lab.depends_on("app", consumer)


def test_a_cycle_inside_a_stack_is_refused(lab):
    app = lab.stack("app")
    Secret(app, "db", data={"a": "b"}, depends_on=[job(app, env_from=[Existing.secret("db")])])
    assert "CronJob job needs Secret app/db, but Secret db, which provides it, waits for CronJob job" in lab.refusal()


def test_a_chain_of_1500_stacks_is_ordered(lab):
    for number in range(1500):
        stack = lab.stack(f"s{number}", Capability.service(str(number)), namespace="default")
        stack.needs(Capability.service(str(min(number + 1, 1499))))
    assert lab.order() == {f"s{number}": [f"s{number + 1}"] * (number < 1499) for number in range(1500)}
