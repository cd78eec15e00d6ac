"""The sandbox, against its real servers."""

import base64
import json

import pytest

from cdktf_homelab.testing import Sandbox, SandboxError
from cdktf_homelab.testing.definitions import EXTERNAL_SECRETS, SECRET_STORES, stand_in
from tests.support import eventually, new_sandbox, require, run

pytestmark = pytest.mark.live

NAMESPACE = "sandbox-tests"
NDOTS = {"name": "ndots", "value": "2"}
API_VERSIONS = {
    "v1": ["Pod", "ReplicationController"],
    "apps/v1": ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"],
    "batch/v1": ["Job", "CronJob"],
}
KINDS = {kind: version for version, kinds in API_VERSIONS.items() for kind in kinds}


def namespace(box, name):
    box.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
    eventually(lambda: box.get("ServiceAccount", "default", namespace=name))


@pytest.fixture(scope="module")
def box(sandbox):
    namespace(sandbox, NAMESPACE)
    return sandbox


def workload(kind, name, **pod_fields):
    pod = {"containers": [{"name": "main", "image": "busybox:1.37"}], **pod_fields}
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": pod}
    job = {"template": {"spec": {**pod, "restartPolicy": "Never"}}}
    spec = {
        "Pod": pod,
        "Job": job,
        "CronJob": {"schedule": "@daily", "jobTemplate": {"spec": job}},
        "ReplicationController": {"selector": labels, "template": template},
    }.get(kind, {"selector": {"matchLabels": labels}, "template": template})
    return {"apiVersion": KINDS[kind], "kind": kind, "metadata": {"name": name, "namespace": NAMESPACE}, "spec": spec}


def pod_spec(item):
    spec = item["spec"]
    return spec if "containers" in spec else pod_spec(spec.get("jobTemplate") or spec["template"])


def external_secret(name, *, in_namespace=NAMESPACE, **spec):
    return {
        "apiVersion": "external-secrets.io/v1",
        "kind": "ExternalSecret",
        "metadata": {"name": name, "namespace": in_namespace},
        "spec": {
            "secretStoreRef": {"kind": "ClusterSecretStore", "name": "sandbox-tests"},
            "data": [{"secretKey": "token", "remoteRef": {"key": "app"}}],
            **spec,
        },
    }


STORE = {
    "apiVersion": "external-secrets.io/v1",
    "kind": "ClusterSecretStore",
    "metadata": {"name": "sandbox-tests"},
    "spec": {"provider": {"vault": {"server": "https://bao.example.com"}}},
}


def ready(box, kind, name, in_namespace=NAMESPACE):
    conditions = box.get(kind, name, namespace=in_namespace).get("status", {}).get("conditions")
    return conditions and (conditions[0]["status"], conditions[0]["reason"])


@pytest.mark.parametrize("kind", KINDS)
def test_every_pod_owner_gets_ndots(box, kind):
    assert pod_spec(box.apply(workload(kind, "plain")))["dnsConfig"] == {"options": [NDOTS]}


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("searches", {"searches": ["example.com"]}, {"searches": ["example.com"], "options": [NDOTS]}),
        ("options", {"options": [{"name": "edns0"}]}, {"options": [{"name": "edns0"}, NDOTS]}),
        ("own", {"options": [{"name": "ndots", "value": "1"}]}, {"options": [{"name": "ndots", "value": "1"}]}),
    ],
)
def test_own_dns_settings_stay(box, name, given, expected):
    assert pod_spec(box.apply(workload("Deployment", name, dnsConfig=given)))["dnsConfig"] == expected


def test_ndots_comes_back_when_an_update_removes_it(box):
    box.apply(workload("Deployment", "updated"))
    removal = [{"op": "remove", "path": "/spec/template/spec/dnsConfig"}]
    assert pod_spec(box.patch("Deployment", "updated", removal, namespace=NAMESPACE))["dnsConfig"]["options"] == [NDOTS]


def test_objects_can_be_read_patched_and_deleted(box):
    box.apply(workload("Deployment", "edited"))
    box.patch("Deployment.apps", "edited", {"spec": {"replicas": 3}}, namespace=NAMESPACE)
    box.patch("Deployment", "edited", {"status": {"replicas": 2}}, namespace=NAMESPACE, status=True)
    found = box.get("Deployment", "edited", namespace=NAMESPACE)
    assert (found["spec"]["replicas"], found["status"]["replicas"]) == (3, 2)
    assert "edited" in [item["metadata"]["name"] for item in box.list("Deployment")]
    assert box.list("Deployment", namespace="kube-public") == []
    for _ in range(2):
        box.delete("Deployment", "edited", namespace=NAMESPACE)
    assert box.get("Deployment", "edited", namespace=NAMESPACE) is None


def test_a_refusal_gives_the_reason(box):
    with pytest.raises(SandboxError, match=r"Bad_Name.*RFC 1123"):
        box.apply(workload("Deployment", "Bad_Name"))
    with pytest.raises(SandboxError, match=r"needs apiVersion, kind and metadata\.name"):
        box.apply({"kind": "Pod"})
    with pytest.raises(SandboxError, match="no kind Deploymnet"):
        box.get("Deploymnet", "web")


def test_kubectl_works_and_the_server_is_on_loopback(box):
    config = json.loads(box.kubeconfig.read_text())
    assert config["clusters"][0]["cluster"]["server"].startswith("https://127.0.0.1:")
    assert box.kubeconfig.stat().st_mode & 0o077 == 0
    assert NAMESPACE in run(require("kubectl"), "get", "namespaces", env=box.env).stdout


@pytest.mark.parametrize(
    ("name", "template", "keys"),
    [
        ("keys", {}, {"token"}),
        ("templated", {"data": {"app.json": "{{ .token }}"}}, {"app.json"}),
        ("merged", {"data": {"app.json": "{{ .token }}"}, "mergePolicy": "Merge"}, {"app.json", "token"}),
        ("tls", {"type": "kubernetes.io/tls"}, {"token", "tls.crt", "tls.key"}),
        ("registry", {"type": "kubernetes.io/dockerconfigjson"}, {"token", ".dockerconfigjson"}),
    ],
)
def test_an_external_secret_gets_its_secret(box, name, template, keys):
    owner = box.apply(external_secret(name, target={"name": f"{name}-out", "template": template}))
    assert eventually(lambda: ready(box, "ExternalSecret", name)) == ("True", "SecretSynced")
    secret = box.get("Secret", f"{name}-out", namespace=NAMESPACE)
    assert set(secret["data"]) == keys
    assert all(base64.b64decode(value) for value in secret["data"].values())
    assert secret["metadata"]["ownerReferences"][0]["uid"] == owner["metadata"]["uid"]


def test_sealing_holds_new_secrets_back_and_keeps_old_ones(box):
    box.apply(STORE)
    box.apply(external_secret("before"))
    before = eventually(lambda: box.get("Secret", "before", namespace=NAMESPACE))
    box.seal()
    try:
        assert ready(box, "ClusterSecretStore", "sandbox-tests") == ("False", "InvalidProviderConfig")
        box.apply(external_secret("during"))
        assert eventually(lambda: ready(box, "ExternalSecret", "during")) == ("False", "SecretSyncedError")
        assert box.get("Secret", "during", namespace=NAMESPACE) is None
    finally:
        box.unseal()
    assert ready(box, "ClusterSecretStore", "sandbox-tests") == ("True", "Valid")
    assert ready(box, "ExternalSecret", "during") == ("True", "SecretSynced")
    assert box.get("Secret", "before", namespace=NAMESPACE)["metadata"] == before["metadata"]
    box.delete("ClusterSecretStore", "sandbox-tests")


def test_an_empty_sandbox_syncs_only_once_the_store_exists():
    with new_sandbox(crds=False) as empty:
        directory = empty.directory
        assert empty.list("CustomResourceDefinition") == []
        for resource in (SECRET_STORES, EXTERNAL_SECRETS):
            empty.apply(stand_in(resource))
        empty.apply({**external_secret("malformed", in_namespace="default"), "spec": {"data": [{}]}})
        empty.apply(external_secret("early", in_namespace="default"))
        assert eventually(lambda: ready(empty, "ExternalSecret", "early", "default"))[0] == "False"
        empty.apply(STORE)
        eventually(lambda: empty.get("Secret", "early"))
        assert eventually(lambda: ready(empty, "ExternalSecret", "malformed", "default"))[0] == "False"
    assert not directory.exists()
    with pytest.raises(SandboxError, match="not running"):
        empty.get("Secret", "early")


def test_a_folder_with_other_files_is_refused_and_left_alone(tmp_path):
    require("kube-apiserver")
    state = tmp_path / "state" / "wiki.tfstate"
    state.parent.mkdir()
    state.write_text("precious")
    with pytest.raises(SandboxError, match="holds other files"), Sandbox(tmp_path):
        pass
    assert state.read_text() == "precious"


def test_a_folder_in_use_is_refused_and_left_alone(box):
    with pytest.raises(SandboxError, match="already running"), Sandbox(box.directory):
        pass
    assert box.kubeconfig.exists()
