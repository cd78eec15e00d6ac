"""The steps of a version change, and what `plan` says of other changes."""

import itertools

import pytest

from cdktf_homelab.clusters.record import NodeRecord, Record
from cdktf_homelab.clusters.versions import SUPPORT, Version, runs
from cdktf_homelab.deploy.clusters.changes import as_markdown, as_text, compare
from cdktf_homelab.deploy.clusters.state import ClusterState
from cdktf_homelab.deploy.clusters.talosctl import Image
from cdktf_homelab.deploy.clusters.upgrades import KubernetesStep, obstacles, version_steps

ADDRESSES = {"lab-cp-1": "192.0.2.11", "lab-cp-2": "192.0.2.12", "lab-worker-1": "192.0.2.33"}


def cluster(talos: str, k8s: str, **settings: object) -> Record:
    size = {"cpu_cores": 2, "memory": 2048, "disk_size": 10, "extensions": ["siderolabs/a"]}
    nodes = {
        name: NodeRecord(role="controlplane" if "cp" in name else "worker", address=address, **size | settings)
        for name, address in ADDRESSES.items()
    }
    series = Version.parse(talos).series
    return Record(name="lab", talos=talos, k8s=k8s, contract=series, nodes=nodes, description="a", document="a")


def images(record: Record) -> dict[str, Image]:
    return {name: Image(Version.parse(record.talos), record.schematic(name).id) for name in record.nodes}


def test_every_upgrade_goes_one_minor_at_a_time_through_supported_pairs_and_resumes_at_any_step() -> None:
    pairs = [(f"{series}.2", f"v1.{minor}.1") for series, minors in SUPPORT.items() for minor in minors]
    for start, end in itertools.permutations(pairs, 2):
        old, new = cluster(*start), cluster(*end).model_copy(update={"contract_requested": True})
        if list(obstacles(old, new)):
            assert any(Version.parse(b) < Version.parse(a) for a, b in zip(start, end, strict=True))
            continue
        running, k8s = images(old), Version.parse(start[1])
        steps = version_steps(running, k8s, old, new)
        for done, step in enumerate(steps, 1):
            if isinstance(step, KubernetesStep):
                assert step.to.minor - k8s.minor == 1
                k8s = step.to
            else:
                assert step.to.version.minor - running[step.node].version.minor == 1
                assert running["lab-worker-1"].version < step.to.version, "the worker went before a control plane"
                running[step.node] = step.to
            assert all(runs(image.version, k8s) for image in running.values())
            assert version_steps(running, k8s, old, new) == steps[done:]
        assert (running, str(k8s)) == (images(new), end[1])


def test_new_extensions_are_installed_from_the_image_of_each_platform() -> None:
    old, new = cluster("v1.12.6", "v1.34.3"), cluster("v1.12.6", "v1.34.3", extensions=["siderolabs/b"])
    new.nodes["lab-worker-1"].maintenance_address = "192.0.2.133"
    assert [step.installer for step in version_steps(images(old), Version(1, 34, 3), old, new)] == [
        f"factory.talos.dev/{platform}-installer/{new.schematic('lab-cp-1').id}:v1.12.6"
        for platform in ("nocloud", "nocloud", "metal")
    ]


def state(applied: Record) -> ClusterState:
    note = {"status": None, "attributes": {"input": {"value": applied.model_dump_json()}}}
    return ClusterState("lab", {"terraform_data.applied": note, "terraform_data.ready": {"status": None}})


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (cluster("v1.12.6", "v1.34.3"), cluster("v1.11.6", "v1.34.3"), "Talos cannot go back"),
        (cluster("v1.12.6", "v1.34.3"), cluster("v1.12.6", "v1.33.0"), "Kubernetes cannot go back"),
        (cluster("v1.9.6", "v1.32.0", disks={"a": 1}), cluster("v1.10.9", "v1.32.0"), "Add 'config: v1.9'"),
        (cluster("v1.11.6", "v1.34.3"), cluster("v1.12.6", "v1.34.3"), "Add 'config: v1.11'"),
    ],
)
def test_a_change_that_would_break_the_cluster_gets_no_steps(old: Record, new: Record, words: str) -> None:
    change = compare(new, state(old))
    assert change.steps == []
    assert words in as_text([change])
    assert words in as_markdown([change])


def test_the_plan_names_each_node_that_changes() -> None:
    old, new = cluster("v1.12.6", "v1.34.3", disks={"a": 1}), cluster("v1.12.6", "v1.34.3", disks={"a": 1})
    assert compare(new, state(old)).action == "unchanged"
    new.nodes["lab-worker-2"] = new.nodes.pop("lab-worker-1")
    new.nodes["lab-cp-2"].memory = 4096
    assert compare(new, state(old)).details == [
        "lab-cp-2: memory 2048 -> 4096",
        "add lab-worker-2 at 192.0.2.33",
        "drain, reset and remove lab-worker-1, with its disks a",
    ]


def test_a_node_cannot_take_another_address() -> None:
    old, new = cluster("v1.12.6", "v1.34.3"), cluster("v1.12.6", "v1.34.3")
    new.nodes["lab-cp-2"].address = "192.0.2.13"
    [obstacle] = obstacles(old, new)
    assert "lab-cp-2 cannot move from 192.0.2.12 to 192.0.2.13" in obstacle
