"""What is imported deploys with no change."""

from cdktf_homelab.deploy.api import ClusterApi
from cdktf_homelab.importer.differences import different_paths
from tests.importer import generated
from tests.importer.round_trip import MAIN, namespace, planned, state_of
from tests.pods.cluster import BUSYBOX
from tests.support import eventually


def imported(project, kubeconfig, *arguments):
    return project.homelab("import", *arguments, "--kubeconfig", str(kubeconfig), "--output", "imported").stdout


def test_generated_workloads_make_the_round_trip(sandbox, project):
    api, home = ClusterApi(sandbox.kubeconfig), "import-trip"
    manifests = generated.objects(seed=13, count=15, namespace=home)
    for manifest in (namespace(home), *manifests):
        api.create(manifest)
    site = project(MAIN, sandbox=sandbox)
    assert "with no difference" in imported(site, sandbox.kubeconfig, home)
    code = (site.path / "imported/import_trip.py").read_text()
    assert "Manifest" not in code and "ndots" not in code

    before = state_of(api, manifests)
    site.synth()
    site.apply(home)
    assert list(different_paths(state_of(api, manifests), before)) == []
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
