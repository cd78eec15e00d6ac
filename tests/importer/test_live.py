"""What is imported deploys with no change."""

from pathlib import Path

from cdktf_homelab.deploy.api import ClusterApi
from cdktf_homelab.importer.differences import different_paths
from cdktf_homelab.importer.yaml_input import read_files
from tests.importer import generated
from tests.importer.round_trip import MAIN, meaning_of, namespace, planned, renamed, state_of
from tests.pods.cluster import BUSYBOX
from tests.support import eventually, require

HOME, COLD = "import-trip", "import-cold"
CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: cache\nversion: 1.0.0\n",
    "chart/templates/all.yaml": """
apiVersion: v1
kind: Secret
metadata: {name: cache}
stringData: {password: {{ quote .Values.auth.password }} }
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 0
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}, annotations: {values: {{ toJson .Values | sha256sum }} }}
    spec: {containers: [{name: cache, image: "ghcr.io/example/cache:{{ .Values.tag }}"}]}
""",
    "values.yaml": "{tag: v1, size: 1000000, text: '${a}, b', unset: null, auth: {password: 'hunter,2'}}",
}
BY_HAND = """
from cdktf_homelab import AppStack, ClaimTemplate, StatefulSet, adopt

def build(site):
    stack = AppStack(site, "import-by-hand")
    mounts = {"/data": ClaimTemplate("data", size="1Gi")}
    StatefulSet(
        stack, "db", image="example/db:1", service_name="db", partition=0, selector={"app": "db"}, mounts=mounts
    )
    adopt(stack)
"""
RELEASED = [
    {"apiVersion": version, "kind": kind, "metadata": {"name": "cache", "namespace": HOME}}
    for version, kind in (("v1", "Secret"), ("apps/v1", "Deployment"))
]


def imported(project, kubeconfig, *arguments):
    return project.homelab("import", *arguments, "--kubeconfig", str(kubeconfig), "--output", "imported").stdout


def test_generated_workloads_make_the_round_trip(sandbox, project):
    api = ClusterApi(sandbox.kubeconfig)
    around = read_files([str(Path(__file__).with_name("around.yaml"))])
    manifests = [*generated.objects(seed=13, count=10, namespace=HOME), *around]
    for manifest in (namespace(HOME), *manifests):
        api.create(manifest)
    manifests += RELEASED
    site = project(MAIN, CHART, sandbox=sandbox, env={"TF_VAR_helm_cache_auth_password": "hunter,2"})
    site.run(require("helm"), "install", "cache", "./chart", "--namespace", HOME, "--values", "values.yaml")
    eventually(lambda: api.get("PersistentVolumeClaim", "media", HOME)["status"]["phase"] == "Bound")

    assert "with no difference" in imported(site, sandbox.kubeconfig, HOME, "--chart", "cache=./chart")
    code = (site.path / "imported/import_trip.py").read_text()
    assert code.count("Manifest(") == 1 and "ndots" not in code and "hunter" not in code
    assert "PersistentVolume(" in code and code.count("cluster_wide=True") == 2

    # It adopts what runs. Under other names nothing exists yet, and there the same code makes the same objects.
    before = state_of(api, manifests)
    site.write(MAIN, {"imported/import_cold.py": renamed(code, HOME, COLD)})
    site.synth()
    site.apply(HOME)
    assert list(different_paths(state_of(api, manifests), before)) == []
    assert planned(site, HOME) == {}
    site.apply(COLD)
    cold = meaning_of(api, renamed(manifests, HOME, COLD))
    assert list(different_paths(renamed(cold, COLD, HOME), meaning_of(api, manifests))) == []

    # An edit arrives, and nothing else changes. Keel's image stays.
    newer = {"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "ghcr.io/example/keeled:1.1"}
    api.patch("Deployment", "keeled", [newer], HOME)
    wanted = renamed(meaning_of(api, manifests), "example/app", "example/edited")
    site.write(MAIN, {"imported/import_trip.py": code.replace("example/app", "example/edited")})
    site.synth()
    site.apply(HOME)
    assert list(different_paths(meaning_of(api, manifests), wanted)) == []
    replaced = {key[1] for key, state in state_of(api, manifests).items() if state["uid"] != before[key]["uid"]}
    assert replaced == {"Job"}
    assert planned(site, HOME) == {}


def test_a_stateful_set_with_a_claim_template_is_adopted_by_hand(sandbox, project):
    api, home = ClusterApi(sandbox.kubeconfig), "import-by-hand"
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    container = {"name": "db", "image": "example/db:1", "volumeMounts": [{"name": "data", "mountPath": "/data"}]}
    spec = {
        "serviceName": "db",
        "selector": {"matchLabels": {"app": "db"}},
        "template": {"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [container]}},
        "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}],
    }
    api.create(namespace(home))
    metadata = {"name": "db", "namespace": home}
    live = api.create({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": metadata, "spec": spec})
    site = project(MAIN, {"imported/by_hand.py": BY_HAND}, sandbox=sandbox)
    site.synth()
    site.apply(home)
    assert api.get("StatefulSet", "db", home)["metadata"]["uid"] == live["metadata"]["uid"]
    assert planned(site, home) == {}


def test_no_real_pod_restarts(pods, pod_project):
    home = "import-pods"
    pods.apply(namespace(home))
    container = {
        "name": "main",
        "image": BUSYBOX,
        "command": ["sh", "-c", "trap exit TERM; sleep 9999 & wait"],
        "readinessProbe": {"exec": {"command": ["true"]}, "periodSeconds": 1},
        "securityContext": {"runAsUser": 1000},
    }
    for kind in ("Deployment", "StatefulSet", "DaemonSet"):
        labels = {"app": kind.lower()}
        template = {"metadata": {"labels": labels}, "spec": {"containers": [container]}}
        spec = {"selector": {"matchLabels": labels}, "template": template}
        spec |= {"serviceName": "none"} if kind == "StatefulSet" else {}
        metadata = {"name": kind.lower(), "namespace": home}
        pods.apply({"apiVersion": "apps/v1", "kind": kind, "metadata": metadata, "spec": spec})

    def running():
        found = {}
        for pod in pods.list("Pod", namespace=home):
            statuses = pod["status"].get("containerStatuses", [])
            found[pod["metadata"]["uid"]] = [status["containerID"] for status in statuses if status["ready"]]
        return found if len(found) == 3 and all(found.values()) else None

    before = eventually(running)
    site = pod_project(MAIN)
    imported(site, pods.kubeconfig, home)
    site.homelab("up", "--yes")
    assert running() == before
    for kind in ("Deployment", "StatefulSet", "DaemonSet"):
        assert pods.get(kind, kind.lower(), namespace=home)["metadata"]["generation"] == 1
    assert planned(site, home) == {}
