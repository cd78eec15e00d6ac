"""The steps of a version change, and what `plan` says of other changes."""

import itertools
import json
import shlex

import pytest

from cdktf_homelab.clusters.record import NodeRecord, Record
from cdktf_homelab.clusters.versions import SUPPORT, Version, runs
from cdktf_homelab.deploy.clusters.changes import as_markdown, as_text, compare
from cdktf_homelab.deploy.clusters.state import ClusterState
from cdktf_homelab.deploy.clusters.upgrades import obstacles, upgrade_steps
from tests.support import require, run

ADDRESSES = {"lab-worker-1": "192.0.2.33", "lab-cp-1": "192.0.2.11", "lab-cp-2": "192.0.2.12"}


def cluster(talos: str, k8s: str, **settings: object) -> Record:
    size = {"cpu_cores": 2, "memory": 2048, "disk_size": 10, "extensions": ["siderolabs/a"]}
    nodes = {
        name: NodeRecord(role="controlplane" if "cp" in name else "worker", address=address, **size | settings)
        for name, address in ADDRESSES.items()
    }
    series = Version.parse(talos).series
    return Record(name="lab", talos=talos, k8s=k8s, contract=series, nodes=nodes, description="a", document="a")


def option(step: str, name: str) -> str:
    words = shlex.split(step)
    return words[words.index(name) + 1]


def test_every_upgrade_goes_one_minor_at_a_time_through_supported_pairs() -> None:
    pairs = [(f"{series}.2", f"v1.{minor}.1") for series, minors in SUPPORT.items() for minor in minors]
    for start, end in itertools.permutations(pairs, 2):
        old, new = cluster(*start), cluster(*end)
        if list(obstacles(old, new)):
            assert any(Version.parse(b) < Version.parse(a) for a, b in zip(start, end, strict=True))
            continue
        talos, k8s = dict.fromkeys(ADDRESSES.values(), Version.parse(start[0])), Version.parse(start[1])
        for step in upgrade_steps(old, new):
            if "upgrade-k8s" in step:
                before, k8s = k8s, Version.parse(option(step, "--to"))
                assert k8s.minor - before.minor == 1
            else:
                node, version = option(step, "--nodes"), Version.parse(option(step, "--image").rpartition(":")[2])
                assert version.minor - talos[node].minor == 1
                assert talos["192.0.2.33"] < version, "the worker went before a control plane"
                talos[node] = version
            assert all(runs(version, k8s) for version in talos.values())
        assert ({*map(str, talos.values())}, str(k8s)) == ({end[0]}, end[1])


def test_talosctl_knows_every_option() -> None:
    steps = upgrade_steps(cluster("v1.7.1", "v1.30.0"), cluster("v1.8.4", "v1.31.0"))
    assert "--preserve" in steps[0]
    for step in (steps[0], steps[-1]):  # With --help it reads the options and contacts nothing.
        run(require("talosctl"), *shlex.split(step)[1:], "--help")
    assert run("talosctl", *shlex.split(steps[0])[1:], "--wrong", "--help", check=False).returncode


def test_new_extensions_are_registered_and_then_installed() -> None:
    new = cluster("v1.12.6", "v1.34.3", extensions=["siderolabs/b"])
    register, *upgrades = upgrade_steps(cluster("v1.12.6", "v1.34.3"), new)
    assert json.loads(option(register, "--data-binary"))["customization"]["systemExtensions"] == {
        "officialExtensions": ["siderolabs/b"]
    }
    assert [option(step, "--image") for step in upgrades] == [
        f"factory.talos.dev/nocloud-installer/{new.schematic('lab-cp-1').id}:v1.12.6"
    ] * 3


def state(applied: Record) -> ClusterState:
    note = {"status": None, "attributes": {"input": {"value": applied.model_dump_json()}}}
    return ClusterState("lab", {"terraform_data.applied": note, "terraform_data.ready": {"status": None}})


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (cluster("v1.12.6", "v1.34.3"), cluster("v1.11.6", "v1.34.3"), "Talos cannot go back"),
        (cluster("v1.12.6", "v1.34.3"), cluster("v1.12.6", "v1.33.0"), "Kubernetes cannot go back"),
        (cluster("v1.9.6", "v1.32.0", disks={"a": 1}), cluster("v1.10.9", "v1.32.0"), "Add 'config: v1.9'"),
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
