"""Times `homelab status` against synth, for 150 stacks on a real API server.

The objects are created directly, since 150 applies would take a quarter of an hour and leave the same ones. The
sandbox starts no pods, so each Deployment is given the ReplicaSet, the pod and the statuses of one that runs.

Run it with: python benchmarks/status.py [--stacks 150]
"""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cdktf_homelab.objects.conversion import to_manifest
from cdktf_homelab.terraform.documents import resources_of
from cdktf_homelab.testing import Sandbox

STARTED = "2020-01-01T00:00:00Z"


def create_objects(sandbox: Sandbox, project: Path) -> None:
    for file in project.glob("cdktf.out/stacks/*/cdk.tf.json"):
        resources = resources_of(json.loads(file.read_text()))
        manifests = [to_manifest(item.type, item.body) for item in resources if item.type.startswith("kubernetes_")]
        for manifest in sorted(manifests, key=lambda manifest: manifest["kind"] != "Namespace"):
            sandbox.apply(manifest)


def child(owner: dict, api_version: str, kind: str, spec: dict) -> dict:
    place = owner["metadata"]
    reference = {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": place["name"], "uid": place["uid"]}
    metadata = {"name": place["name"], "namespace": place["namespace"], "ownerReferences": [reference]}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}


def start_pods(sandbox: Sandbox) -> None:
    container = {"name": "web", "image": "web", "imageID": "", "ready": True, "restartCount": 0}
    running = {
        "phase": "Running",
        "conditions": [{"type": "Ready", "status": "True"}],
        "containerStatuses": [container | {"state": {"running": {"startedAt": STARTED}}}],
    }
    counts = ("observedGeneration", "replicas", "updatedReplicas", "readyReplicas", "availableReplicas")
    for deployment in sandbox.list("Deployment"):
        deployment |= {"apiVersion": "apps/v1", "kind": "Deployment"}
        spec = {name: deployment["spec"][name] for name in ("selector", "template")}
        replica_set = sandbox.apply(child(deployment, "apps/v1", "ReplicaSet", spec))
        pod = sandbox.apply(child(replica_set, "v1", "Pod", spec["template"]["spec"]))
        name, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
        sandbox.patch("Pod", name, {"status": running}, namespace=namespace, status=True)
        sandbox.patch("Deployment", name, {"status": dict.fromkeys(counts, 1)}, namespace=namespace, status=True)


def seconds(command: list[str], project: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=project, env=os.environ | {"HOMELAB_SANDBOX": ""}, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stacks", type=int, default=150)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    synth = [sys.executable, str(Path(__file__).with_name("programs") / "library.py"), str(options.stacks)]
    status = [sys.executable, "-m", "cdktf_homelab.cli", "status"]
    with Sandbox() as sandbox, tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        (project / "cdktf.json").write_text(json.dumps({"app": shlex.join(synth)}))
        shutil.copy(sandbox.kubeconfig, project / "kubeconfig")
        seconds(synth, project)
        create_objects(sandbox, project)
        start_pods(sandbox)
        rounds = [(seconds(synth, project), seconds(status, project)) for _ in range(options.rounds)]
    alone, whole = (statistics.median(times) for times in zip(*rounds, strict=True))
    print("| Synth | `homelab status` | Ratio | Target |\n| --- | --- | --- | --- |")
    print(f"| {alone:.2f} s | {whole:.2f} s | {whole / alone:.1f} | 3 or less |")


main()
