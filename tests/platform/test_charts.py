"""The example's releases against the upstream charts.

HOMELAB_CHARTS names a folder with each chart unpacked under its own name, as `helm pull --untar` leaves it. Cilium's
operator creates its CRDs at run time, so those two go in a subfolder `crds`.
"""

import copy
import functools
import json
import os
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.platform.helpers import example
from tests.support import Project, new_sandbox, require, run

CHARTS = Path(os.environ.get("HOMELAB_CHARTS", ""))
pytestmark = pytest.mark.skipif(
    not os.environ.get("HOMELAB_CHARTS"), reason="HOMELAB_CHARTS names no folder of upstream charts"
)

RELEASES = [
    *("cert-manager", "cilium", "crowdsec", "csi-driver-nfs", "external-dns", "external-dns-public"),
    *("external-secrets", "forward-auth", "kyverno", "longhorn", "metrics-server", "openbao", "pvc-autoresizer"),
    *("reloader", "snapshot-controller", "traefik", "velero"),
]
OPEN_MAPS = {("traefik", "ports"), ("traefik", "service", "spec")}
"""Maps that have entries by default and take more under any name."""


def load(text):
    yaml = YAML(typ="safe")
    yaml.allow_duplicate_keys = True
    yaml.constructor.add_constructor("tag:yaml.org,2002:value", lambda _, node: node.value)
    return [document for document in yaml.load_all(text) if document]


def folder(stack):
    return CHARTS / example().release(stack)["chart"]


def template(stack, values, tmp_path, *flags, check=True):
    (tmp_path / "values.json").write_text(json.dumps(values))
    release = example().release(stack)
    where = ("--namespace", release["namespace"], "--kube-version", "1.34.3", "--skip-tests")
    command = (require("helm"), "template", release["name"], folder(stack), "--values", tmp_path / "values.json")
    return run(*command, *where, *flags, check=check)


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    """The objects of a release."""
    scratch = tmp_path_factory.mktemp("values")
    return functools.cache(
        lambda stack: load(template(stack, example().values(stack), scratch, "--include-crds").stdout)
    )


def of_kind(objects, *kinds):
    return {item["metadata"]["name"]: item for item in objects if item["kind"] in kinds}


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(item, (*path, key))


def test_every_release_of_the_example_is_listed():
    assert [stack for stack in example().documents if example().resources(stack, "helm_release")] == sorted(RELEASES)


@pytest.mark.parametrize("stack", RELEASES)
def test_the_chart_is_the_pinned_one(stack):
    [chart] = load((folder(stack) / "Chart.yaml").read_text())
    assert (chart["name"], chart["version"]) == (example().release(stack)["chart"], example().release(stack)["version"])


@pytest.mark.parametrize("stack", RELEASES)
def test_every_value_exists_in_the_chart(stack):
    [defaults] = load((folder(stack) / "values.yaml").read_text())
    templates = "".join(path.read_text() for path in folder(stack).glob("templates/**/*") if path.is_file())
    for path, _ in leaves(example().values(stack)):
        known = defaults
        for depth, key in enumerate(path):
            if not (known and isinstance(known, dict)) or (stack, *path[:depth]) in OPEN_MAPS:
                break
            name = ".".join(path[: depth + 1])
            assert key in known or f".Values.{name}" in templates, f"the chart has no value {name}"
            known = known.get(key)


def ignored(stack, values, tmp_path):
    """The values that can be changed, one at a time, with the chart neither rendering something else nor refusing."""

    def lines(values):
        return template(stack, values, tmp_path, check=False).stdout.splitlines()

    first, second = lines(values), lines(values)
    assert first
    steady = [index for index, line in enumerate(first) if line == second[index]]  # Charts generate keys at random.
    for path, value in leaves(values):
        changed = copy.deepcopy(values)
        parent = functools.reduce(lambda inner, key: inner[key], path[:-1], changed)
        parent[path[-1]] = not value if isinstance(value, bool) else value + (1 if isinstance(value, int) else "x")
        other = lines(changed)
        if len(other) == len(first) and all(first[index] == other[index] for index in steady):
            yield path


@pytest.mark.parametrize("stack", RELEASES)
def test_every_value_has_an_effect(stack, tmp_path):
    assert list(ignored(stack, example().values(stack), tmp_path)) == []


def test_a_misspelt_value_is_seen_to_have_none(tmp_path):
    values = {"persistence": {"defaultClass": False, "defaultclass": False}}
    assert list(ignored("longhorn", values, tmp_path)) == [("persistence", "defaultclass")]


@pytest.mark.parametrize("stack", sorted(set(RELEASES) - {"cilium"}))
def test_the_chart_provides_what_its_service_says(stack, rendered):
    objects = rendered(stack)
    found = {
        "CRDs of": {item["spec"]["group"] for item in of_kind(objects, "CustomResourceDefinition").values()},
        "ingress class": set(of_kind(objects, "IngressClass")),
        "CSI driver": {*of_kind(objects, "CSIDriver"), *["driver.longhorn.io"] * (stack == "longhorn")},
    }
    for capability in example().needs[stack].provides:
        assert capability.name in found.get(capability.kind, [capability.name])


def test_the_names_that_we_refer_to_are_the_ones_that_the_charts_make(rendered):
    def ports(stack, service):
        return {port["name"]: port["port"] for port in of_kind(rendered(stack), "Service")[service]["spec"]["ports"]}

    built = example()
    vault = built.manifests("external-secrets-store")[0]["spec"]["provider"]["vault"]
    assert vault["server"] == f"http://openbao.openbao.svc.cluster.local:{ports('openbao', 'openbao')['http']}"
    assert vault["auth"]["kubernetes"]["serviceAccountRef"]["name"] in of_kind(
        rendered("external-secrets"), "ServiceAccount"
    )
    plugin = built.manifests("crowdsec-bouncer", "Middleware")["crowdsec"]["spec"]["plugin"]["crowdsec"]
    assert (
        plugin["crowdsecLapiHost"]
        == f"crowdsec-service.crowdsec.svc.cluster.local:{ports('crowdsec', 'crowdsec-service')['lapi']}"
    )
    [backend] = built.manifests("longhorn-ui")[0]["spec"]["routes"][0]["services"]
    assert backend["port"] in ports("longhorn", backend["name"])
    assert ports("traefik", "traefik") == {"web": 80, "websecure": 443}
    assert ports("traefik", "traefik-internal") == {"internal": 443}

    service = built.resources("forward-auth", "kubernetes_service_v1")["sign-in"]["spec"]
    pod = of_kind(rendered("forward-auth"), "Deployment")["forward-auth"]["spec"]["template"]
    assert service["selector"].items() <= pod["metadata"]["labels"].items()
    assert int(service["port"][0]["target_port"]) in [p["containerPort"] for p in pod["spec"]["containers"][0]["ports"]]


@pytest.mark.parametrize("stack", RELEASES)
def test_every_secret_key_that_a_pod_reads_is_made(stack, rendered):
    keys = {name: set(item.get("data") or ()) for name, item in of_kind(rendered(stack), "Secret").items()}
    for name, item in example().manifests(stack, "ExternalSecret").items():
        template = item["spec"]["target"].get("template", {})
        keys[name] = set(template.get("data") or [entry["secretKey"] for entry in item["spec"]["data"]])
    for workload in of_kind(rendered(stack), "Deployment", "DaemonSet", "StatefulSet").values():
        for container in workload["spec"]["template"]["spec"]["containers"]:
            for variable in container.get("env") or ():
                reference = variable.get("valueFrom", {}).get("secretKeyRef")
                assert not reference or reference.get("optional") or reference["key"] in keys[reference["name"]]


def test_cilium_asks_for_nothing_that_talos_forbids(rendered):
    pod = of_kind(rendered("cilium"), "DaemonSet")["cilium"]["spec"]["template"]["spec"]
    assert "SYS_MODULE" not in json.dumps(pod)
    assert "mount-cgroup" not in [container["name"] for container in pod["initContainers"]]


def test_every_longhorn_pod_tolerates_the_storage_taint(rendered):
    workloads = of_kind(rendered("longhorn"), "Deployment", "DaemonSet", "Job")
    assert {"longhorn-manager", "longhorn-driver-deployer", "longhorn-ui"} <= workloads.keys()
    for workload in workloads.values():
        assert workload["spec"]["template"]["spec"]["tolerations"][0]["key"] == "node-role.kubernetes.io/storage"


@pytest.mark.live
def test_an_api_server_accepts_the_charts_and_our_custom_resources(rendered, tmp_path):
    """Unknown fields are errors, and so is a pod that breaks the level which Talos gives its namespace."""
    built = example()

    def kubectl(objects, *flags, check=True):
        (tmp_path / "objects.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))
        command = (require("kubectl"), "apply", "--server-side", "--validate=strict", "-f", tmp_path / "objects.json")
        return run(*command, *flags, env=box.env, check=check)

    with new_sandbox(crds=False) as box:
        levels = {}
        for stack in built.documents:
            for name, namespace in built.resources(stack, "kubernetes_namespace_v1").items():
                levels[name] = namespace["metadata"].get("labels", {}).get("pod-security.kubernetes.io/enforce")
                labels = {"pod-security.kubernetes.io/warn": "baseline"}
                box.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}})
        definitions = [item for path in CHARTS.glob("crds/*") for item in load(path.read_text())]
        for stack in RELEASES:
            definitions += of_kind(rendered(stack), "CustomResourceDefinition").values()
        for manifest in (*definitions, *of_kind(rendered("cilium"), "Namespace").values()):
            box.apply(manifest)

        for stack in RELEASES:
            objects = [
                item for item in rendered(stack) if item["kind"] not in ("CustomResourceDefinition", "Namespace")
            ]
            namespace = built.release(stack)["namespace"]
            for item in objects:
                item["metadata"].setdefault("namespace", namespace)
            breaks_baseline = "would violate PodSecurity" in kubectl(objects, "--dry-run=server").stderr
            assert breaks_baseline == (levels.get(namespace) == "privileged"), stack

        ours = [manifest for stack in built.documents for manifest in built.manifests(stack)]
        assert len(kubectl(ours, "--dry-run=server").stdout.splitlines()) == len(ours) > 25
        misspelt = copy.deepcopy(built.manifests("longhorn-jobs")[0])
        misspelt["spec"]["retian"] = 1
        assert "retian" in kubectl([misspelt], "--dry-run=server", check=False).stderr


LONGHORN = """
    from pathlib import Path
    from cdktf import App
    from cdktf_homelab import *

    app = App()
    traefik = [Capability.crds("traefik.io"), Capability.middleware("traefik", "internal-basic-auth")]
    site = Site(app, "home", domain="example.com", kubeconfig="unused", existing=traefik)
    key = SensitiveVariable("key")
    backup = BackupTarget(bucket="volumes", endpoint="https://s3.example.com", access_key=key, secret_key=key)
    Longhorn(site, chart=Path({chart!r}), version="1.10.1", key=key, backup=backup, taints=["a=b:NoSchedule"], ui=True)
    app.synth()
"""


@pytest.mark.live
def test_the_real_longhorn_chart_installs_and_leaves_an_empty_plan(tmp_path):
    stacks = ("longhorn", "longhorn-jobs", "longhorn-ui")
    with new_sandbox() as box:
        program = LONGHORN.format(chart=str(folder("longhorn").absolute()))
        project = Project(tmp_path, program, sandbox=box, env={"TF_VAR_key": "made-up"})
        project.cdktf("deploy", "*", "--auto-approve")

        def config(name):
            [text] = box.get("ConfigMap", name, namespace="longhorn-system")["data"].values()
            return load(text)[0]

        assert config("longhorn-default-resource")["backup-target"] == "s3://volumes@us-east-1/longhorn/"
        assert config("longhorn-default-setting")["taint-toleration"] == "a=b:NoSchedule"
        own_class = config("longhorn-storageclass")
        assert own_class["metadata"]["annotations"]["storageclass.kubernetes.io/is-default-class"] == "false"
        assert len(box.list("RecurringJob", namespace="longhorn-system")) == 2
        added_by_webhook = {"spec": {"labels": {}, "parameters": {}}}
        box.patch("RecurringJob", "backup", added_by_webhook, namespace="longhorn-system")
        assert [project.plan(stack) for stack in stacks] == [0, 0, 0]
