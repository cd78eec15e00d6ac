"""Times `homelab status` against synth, for 150 stacks on a real API server.

The objects are created directly, since 150 applies would take a quarter of an hour and leave the same ones. The
sandbox has no nodes, so each pod gets the status that a kubelet would give it.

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


def start_pods(sandbox: Sandbox, count: int) -> None:
    while len(pods := sandbox.list("Pod")) < count:
        time.sleep(1)
    for pod in pods:
        container = {"name": "web", "image": "web", "imageID": "", "ready": True, "restartCount": 0}
        status = {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": STARTED}],
            "containerStatuses": [container | {"state": {"running": {"startedAt": STARTED}}}],
        }
        place = pod["metadata"]
        sandbox.patch("Pod", place["name"], {"status": status}, namespace=place["namespace"], status=True)
    while not all(item["status"].get("availableReplicas") for item in sandbox.list("Deployment")):
        time.sleep(1)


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
        start_pods(sandbox, options.stacks)
        rounds = [(seconds(synth, project), seconds(status, project)) for _ in range(options.rounds)]
    alone, whole = (statistics.median(times) for times in zip(*rounds, strict=True))
    print("| Synth | `homelab status` | Ratio | Target |\n| --- | --- | --- | --- |")
    print(f"| {alone:.2f} s | {whole:.2f} s | {whole / alone:.1f} | 3 or less |")


main()
