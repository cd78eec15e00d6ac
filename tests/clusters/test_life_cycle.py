"""A cluster from its first apply to its destroy: the real engine and gates, against the Nodes of a sandbox."""

import json
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from cdktf_homelab.clusters.factory import PUBLIC_FACTORY, Schematic
from cdktf_homelab.clusters.machine_config import GUEST_AGENT
from cdktf_homelab.testing import Sandbox
from tests.clusters.helpers import SMALL
from tests.support import ROOT, Project, require

PROGRAM = """
import os

from cdktf import App
from cdktf_homelab import Clusters
from cdktf_homelab.model.backends import KubernetesBackend
from cdktf_homelab.core.app import program_of
from tests.clusters.stand_ins import StandIns

app = App()
Clusters(app, timeout=1, backend=BACKEND)
program_of(app).participants.append(StandIns())
app.synth()
"""
OTHER = SMALL.replace("lab", "other")

Join = Callable[..., None]


@pytest.fixture
def join(sandbox: Sandbox) -> Iterator[Join]:
    """Registers Nodes as their kubelets would."""
    require("kubectl")
    joined = set()

    def register(*names: str, talos: str = "v1.11.6", ready: str = "True", schematic: str = "") -> None:
        for name in names:
            labels = {"kubernetes.io/hostname": name, "homelab/cluster": name.partition("-")[0]}
            annotations = {"extensions.talos.dev/schematic": schematic} if schematic else {}
            metadata = {"name": name, "labels": labels, "annotations": annotations}
            sandbox.apply({"apiVersion": "v1", "kind": "Node", "metadata": metadata})
            info = {"kubeletVersion": "v1.34.0", "osImage": f"Talos ({talos})"}
            status = {"nodeInfo": info, "conditions": [{"type": "Ready", "status": ready}]}
            sandbox.patch("Node", name, {"status": status}, status=True)
            joined.add(name)

    yield register
    for name in joined & node_names(sandbox):
        sandbox.delete("Node", name)


def node_names(sandbox: Sandbox) -> set[str]:
    return {node["metadata"]["name"] for node in sandbox.list("Node")}


def new_project(path: Path, sandbox: Sandbox, backend: str = "None") -> Project:
    env = {"PYTHONPATH": str(ROOT), "STAND_IN_KUBECONFIG": str(sandbox.kubeconfig)}
    return Project(path, PROGRAM.replace("BACKEND", backend), env=env)


def describe(project: Project, *, control: int, workers: int, talos: str = "v1.11.6") -> None:
    text = SMALL.replace("count: 2", f"count: {workers}").replace("count: 1}", f"count: {control}}}", 1)
    # The stand-ins hide the cluster from the lock file, which would otherwise keep the form of the configuration.
    (project.path / "clusters.yaml").write_text(f"{text}  versions: {{talos: {talos}, k8s: v1.34.0, config: v1.11}}\n")
    project.synth()


def plan(project: Project, *arguments: str) -> dict:
    return json.loads(project.homelab("clusters", "plan", "--json", *arguments).stdout)


def test_from_creation_to_destruction(tmp_path: Path, sandbox: Sandbox, join: Join) -> None:
    project = new_project(tmp_path, sandbox)
    describe(project, control=3, workers=2)

    # The first apply waits for workers too, and a cluster that stops there is half-created.
    join("lab-cp-1", "lab-cp-2", "lab-cp-3", "lab-worker-1", "foreign-worker-9")
    join("lab-worker-2", ready="False")
    failed = project.apply("cluster-lab", check=False)
    assert failed.returncode
    assert "nodes/lab-worker-2" in failed.stderr
    [change] = plan(project, "clusters.yaml")["clusters"]
    assert (change["action"], change["half_created"]) == ("create", True)

    join("lab-worker-2")
    project.apply("cluster-lab")
    assert project.plan("cluster-lab") == 0
    assert plan(project)["unchanged"] == ["lab"]
    for file in ("kubeconfig", "talosconfig"):
        assert stat.S_IMODE((tmp_path / "state/clusters/lab" / file).stat().st_mode) == 0o600

    # Scaling down resets one control plane at a time, each before its VM goes, and then removes the Node objects.
    describe(project, control=1, workers=1)
    log = project.apply("cluster-lab").stdout
    reset = "talos_machine_configuration_apply--lab-"
    assert log.index(f"{reset}cp-3: Destruction complete") < log.index(f"{reset}cp-2: Destroying")
    for node in ("cp-2", "cp-3", "worker-2"):
        assert log.index(f"{reset}{node}: Destruction complete") < log.index(f"domain--lab-{node}: Destroying")
        assert log.index(f"domain--lab-{node}: Destruction complete") < log.index("terraform_data.ready: Creating")
    assert "bootstrap--lab: " not in log.replace("bootstrap--lab: Refreshing", "")
    assert node_names(sandbox) >= {"lab-cp-1", "lab-worker-1", "foreign-worker-9"}
    assert not node_names(sandbox) & {"lab-cp-2", "lab-cp-3", "lab-worker-2"}

    # A new version is held back until the nodes run it.
    describe(project, control=1, workers=1, talos="v1.12.6")
    join("lab-cp-1", talos="v1.12.6", schematic="0" * 64)
    failed = project.apply("cluster-lab", check=False)
    assert "lab-worker-1: v1.34.0 Talos (v1.11.6)" in failed.stderr
    assert "lab-cp-1: other extensions" in failed.stderr
    [change] = plan(project, "clusters.yaml")["clusters"]
    assert change["steps"] == ["homelab clusters upgrade lab"]
    join("lab-worker-1", talos="v1.12.6")
    join("lab-cp-1", talos="v1.12.6", schematic=Schematic.of(PUBLIC_FACTORY, [GUEST_AGENT]).id)
    project.apply("cluster-lab")
    assert plan(project, "clusters.yaml")["unchanged"] == ["lab"]

    # An empty or broken file removes nothing.
    state = (tmp_path / "state/cluster-lab.tfstate").read_text()
    (tmp_path / "clusters.yaml").write_text("")
    refused = project.homelab("clusters", "plan", "--json", check=False)
    assert (refused.returncode, refused.stdout) == (1, "")
    (tmp_path / "clusters.yaml").write_text("lab: [")
    assert project.homelab("clusters", "destroy", "lab", "--yes", check=False).returncode == 1
    assert (tmp_path / "state/cluster-lab.tfstate").read_text() == state

    (tmp_path / "clusters.yaml").write_text(OTHER)
    assert [(found["name"], found["action"]) for found in plan(project, "clusters.yaml")["clusters"]] == [
        ("lab", "remove"),
        ("other", "create"),
    ]
    log = project.homelab("clusters", "destroy", "lab", "--yes").stdout
    assert log.index("domain--lab-cp-1: Destruction complete") < log.index("secrets--lab: Destroying")
    assert [path.name for path in (tmp_path / "state").rglob("*")] == ["clusters"]
    assert not list(tmp_path.glob(".homelab-*"))


def test_a_test_cluster_with_remote_state_is_found_from_a_fresh_checkout(
    tmp_path: Path, sandbox: Sandbox, join: Join
) -> None:
    backend = 'KubernetesBackend(kubeconfig=os.environ["STAND_IN_KUBECONFIG"])'
    first, second = (new_project(tmp_path / name, sandbox, backend) for name in ("first", "second"))
    for project in (first, second):
        project.env["HOMELAB_PULL_REQUEST"] = "7"
        (project.path / "clusters.yaml").write_text(OTHER)
    (first.path / "test-cluster.yaml").write_text(SMALL.replace("lab", "pr-7"))
    join("pr-7-cp-1", "pr-7-worker-1", "pr-7-worker-2")
    first.homelab("up", "--yes", "cluster-pr-7")

    found = plan(second, "--durable-state")
    assert (found["remove"], found["create"]) == (["pr-7"], [])
    second.homelab("clusters", "kubeconfig", "pr-7")
    assert (second.path / "state/clusters/pr-7/kubeconfig").read_text() == sandbox.kubeconfig.read_text()
    # A copy that is left from before a move to this backend must not be destroyed in its place.
    (second.path / "state/cluster-pr-7.tfstate").write_text(first.tofu("cluster-pr-7", "state", "pull").stdout)
    second.homelab("clusters", "destroy", "pr-7", "--yes")
    assert first.tofu("cluster-pr-7", "state", "list").stdout == ""
