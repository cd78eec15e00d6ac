"""The arguments for apps that already run: what they refuse, and what they leave as released."""

import pytest

from cdktf_homelab import (
    AppStack,
    ClaimTemplate,
    ConfigMap,
    CronJob,
    Deployment,
    EmptyDir,
    Endpoints,
    ExternalSecret,
    Grant,
    HelmRelease,
    HostPath,
    Ingress,
    Job,
    Mount,
    NetworkPolicy,
    NfsVolume,
    PersistentVolume,
    PriorityClass,
    Probe,
    ResourceField,
    Role,
    RoleBinding,
    SensitiveVariable,
    Service,
    ServiceAccount,
    StatefulSet,
    Subject,
    VolumeClaim,
)
from tests.helpers import IMAGE, pod, refusal, resource, synth, synth_site, warnings
from tests.kubernetes import real_apps

READ = Grant(verbs=["get"], resources=["pods"])
ANN = [Subject.user("ann")]


def web(**options):
    return lambda stack: Deployment(stack, "web", **{"image": IMAGE, **options})


def config_at(**options):
    return lambda stack: web(mounts={"/a": Mount(ConfigMap(stack, "a", data={"key": "1"}), **options)})(stack)


def route(**options):
    return lambda stack: Ingress(stack, "web", **{"service": "chart", "port": 80, **options})


def release(**options):
    return lambda stack: HelmRelease(stack, "a", chart="oci://registry.example.com/a", version="1.0.0", **options)


def claim(**options):
    def build(stack):
        volume = PersistentVolume(stack, "disk", source=HostPath("/a"), size="1Gi")
        VolumeClaim(stack, "data", **{"size": "1Gi", "volume": volume, **options})

    return build


def endpoints(name="nas", addresses=("192.0.2.10",), **service):
    return lambda s: Endpoints(s, name, addresses=addresses, service=Service(s, "nas", ports=[80], **service))


REFUSED = [
    (web(runtime_class="Nvidia GPU"), "the runtime_class_name 'Nvidia GPU'"),
    (web(env={"A": ResourceField("limit.cpu")}), "Did you mean 'limits.cpu'?"),
    (web(env={"A": ResourceField("limits.cpu", divisor="1Mi")}), "Use one of 1m, 1."),
    (web(env={"A": ResourceField("limits.memory", container="wep")}), "Did you mean 'web'?"),
    (web(args=[f"--cores={ResourceField('limits.cpu')}"]), "resource field limits.cpu is"),
    (web(selector=False), "cannot do without a selector"),
    (lambda s: NetworkPolicy(s, "a", target=Job(s, "a", image=IMAGE, selector=False), egress=[]), "has no selector"),
    (web(dns_policy="None"), "Pass nameservers="),
    (web(nameservers=["dns.example.com"]), "is not an IP address"),
    (web(progress_deadline=10, min_ready=10), "a longer progress_deadline="),
    (web(port=80, startup=Probe.grpc("grpc")), "uses the port 'grpc'"),
    (web(mounts={"/a": EmptyDir()}, volume_order=["scrach"]), "Did you mean 'scratch'?"),
    (web(mounts={"/a": EmptyDir(), "/b": Mount(HostPath("/"), name="scratch")}), "two different volumes are named"),
    (web(mounts={"/a": Mount(EmptyDir(), name="Not_valid")}), "the volume name 'Not_valid'"),
    (web(mounts={"/a": Mount(EmptyDir(), items={"a": "b"})}), "Only a ConfigMap or Secret has keys"),
    (config_at(items={"kye": "a"}), "Did you mean 'key'?"),
    (config_at(items={"key": "../a"}), "puts the key 'key' at '../a'"),
    (config_at(items={"key": "a.ini"}, sub_path="key"), "is not among its items"),
    (lambda s: CronJob(s, "a", image=IMAGE, schedule="@daily", job_labels={"a": "b c"}), "the job label 'a'"),
    (lambda s: StatefulSet(s, "a", image=IMAGE, strategy="OnDelete", partition=1), "partition means nothing"),
    (lambda s: StatefulSet(s, "a", image=IMAGE, service_name="a", service_ports=[1]), "makes no Service"),
    (
        lambda s: StatefulSet(s, "a", image=IMAGE, mounts={"/a": ClaimTemplate("a", size="1Gi", labels={"a b": ""})}),
        "the claim label key",
    ),
    (route(port=None), "its ports are not known"),
    (route(port="80"), "without quotes"),
    (route(path="/a", paths=["/b"]), "both path and paths"),
    (route(paths=["/a", "/a"]), "appears more than once"),
    (route(skip_middlewares=["traefik/forward-auth"]), "Pass public=True"),
    (route(skip_middlewares=["traefik/limit"]), "is not among the site's"),
    (route(ingress_class="nginx"), "only Traefik applies the authentication"),
    (release(atomic=True, wait=False), "waits whatever wait says"),
    (release(secret_values={"env[0].value": SensitiveVariable("a")}), "so plans would show the value"),
    (lambda s: ExternalSecret(s, "a", extract="a", secret_labels={"a": "b c"}), "the Secret's label 'a'"),
    (lambda s: ServiceAccount(s, "a", grants=[Grant(verbs=["get"], urls=["/a"])]), "Pass cluster_wide=True"),
    (lambda s: Role(s, "a", grants=[]), "it has no grants"),
    (lambda s: Role(s, "a", grants=[Grant(cluster_role="view")]), "to a RoleBinding"),
    (lambda s: Role(s, "a", grants=[Grant(verbs=["get"], urls=["/a"])]), "reaches beyond a namespace"),
    (lambda s: RoleBinding(s, "a", subjects=ANN), "exactly one role"),
    (lambda s: RoleBinding(s, "a", subjects=[], role="a"), "it has no subjects"),
    (lambda s: RoleBinding(s, "a", subjects=ANN, role="a", cluster_wide=True), "its role is not"),
    (lambda s: RoleBinding(s, "a", subjects=ANN, cluster_role="cluster-admin"), "with no reason"),
    (lambda s: RoleBinding(s, "a", subjects=ANN, role=Role(s, "a", grants=[READ], namespace="default")), "across"),
    (lambda s: PriorityClass(s, "a", value=2 * 10**9), "Kubernetes' own"),
    (lambda s: PriorityClass(s, "system-a", value=1), "Kubernetes reserves"),
    (lambda s: PersistentVolume(s, "a", source=HostPath("/a"), size="1Gi", local=True), "and nodes="),
    (lambda s: PersistentVolume(s, "a", source=HostPath("/a"), size="1GB"), "'1GB' is not a quantity"),
    (lambda s: NfsVolume(s, "a", server="nas", path="/a", storage_class=""), "storage_class is empty"),
    (claim(size="2Gi"), "it asks for 2Gi, but the volume 'disk' has 1Gi"),
    (claim(access="ReadWriteMany"), "Pass access='ReadWriteOnce'"),
    (claim(storage_class="slow"), "Leave storage_class out"),
    (endpoints(name="other"), "Give both the same name"),
    (endpoints(target={"a": "b"}), "would overwrite the addresses"),
    (endpoints(addresses=["nas.example.com"]), "ExternalName"),
    (endpoints(addresses=["127.0.0.1"]), "Kubernetes refuses the address"),
    (lambda s: Endpoints(s, "a", addresses=["192.0.2.10"], ports=[80, 443]), "one has no name"),
]


@pytest.mark.parametrize(("build", "text"), REFUSED, ids=[text for _, text in REFUSED])
def test_refused(build, text):
    assert text in refusal(build)


@pytest.mark.parametrize(
    ("content", "text"),
    [("a: 1\n b: 2\n", "is not YAML: line 2"), ("a: 1\n---\nb: 2\n", "one document"), ("- a\n", "not one map")],
)
def test_a_bad_values_file(tmp_path, content, text):
    (tmp_path / "values.yaml").write_text(content)
    assert text in refusal(release(values_files=[tmp_path / "values.yaml"]))


def test_a_release_is_atomic_only_when_asked():
    assert synth(release(atomic=True))["resource"]["helm_release"]["a"]["atomic"] is True
    assert "atomic" not in synth(release())["resource"]["helm_release"]["a"]


def test_a_route_does_without_a_middleware_of_the_site():
    site = {"middlewares": ["traefik/headers", "traefik/limit"], "existing": None}
    annotations = resource(synth(route(skip_middlewares=["traefik/limit"]), **site), "ingress_v1", "web")["metadata"]
    chain = annotations["annotations"]["traefik.ingress.kubernetes.io/router.middlewares"]
    assert chain == "traefik-headers@kubernetescrd,traefik-forward-auth@kubernetescrd"


def test_mounts_with_one_name_share_a_volume():
    def build(stack):
        data = VolumeClaim(stack, "data", size="1Gi")
        web(mounts={f"/{part}": Mount(data, name="files", sub_path=part) for part in "ab"})(stack)

    assert [volume["name"] for volume in pod(synth(build))["volume"]] == ["files"]


def test_a_priority_class_comes_before_a_workload_that_only_names_it():
    def build(site):
        web(priority_class="low")(AppStack(site, "app"))
        PriorityClass(site_stack := AppStack(site, "classes"), "low", value=-1)
        web(priority_class="low")(site_stack)

    assert (
        "kubernetes_priority_class_v1.low"
        in resource(synth_site(build)["classes"], "deployment_v1", "web")["depends_on"]
    )


def test_the_warning_for_an_unpinned_image_can_be_waived():
    assert "[unpinned-image]" in warnings(web(image="busybox"))
    assert warnings(lambda stack: web(image="busybox")(stack).waive("unpinned-image", reason="Keel follows it")) == ""


def test_a_digest_pins_an_image_only_if_it_is_whole():
    assert warnings(web(image=f"busybox:latest@sha256:{'0' * 64}")) == ""
    assert "is not whole" in warnings(web(image="busybox:1.37@sha256:0123abc"))


def test_the_stack_is_the_same_through_node():
    def in_node(stack):
        real_apps.build(stack)
        release(secret_values={"a.b": f"{{x,{SensitiveVariable('a')}"})(stack).resource  # noqa: B018

    def in_python(stack):
        real_apps.build(stack)
        release(secret_values={"a.b": f"{{x,{SensitiveVariable('a')}"})(stack)

    assert synth(in_node) == synth(in_python)
