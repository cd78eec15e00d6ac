"""Upgrades, snapshots and recovery, with the real talosctl against stand-in nodes that fail on demand.

The engine's part is played by `Stack`. test_provider.py runs the same operations with the real one.
"""

import stat
from types import SimpleNamespace

import pytest

from cdktf_homelab import toolchain
from cdktf_homelab.clusters.problems import ClusterError
from cdktf_homelab.clusters.record import NodeRecord, Record
from cdktf_homelab.clusters.versions import Version
from cdktf_homelab.deploy.clusters import running
from cdktf_homelab.deploy.clusters.recovery import Recovery
from cdktf_homelab.deploy.clusters.rolling import Upgrade
from cdktf_homelab.deploy.clusters.snapshots import opened, take_snapshot
from cdktf_homelab.deploy.clusters.stack import Pending
from cdktf_homelab.deploy.clusters.talosctl import Member, Talosctl
from tests.support import eventually, require, run

OCTETS = {"rack-cp-1": 11, "rack-cp-2": 12, "rack-cp-3": 13, "rack-worker-1": 21}
DOWN = ("upgrade", "reboot", "shutdown", "reset")
UPGRADES = [f"upgrade to v1.12.6 {name}" for name in OCTETS]


class Stack:
    """Restarts VMs and holds configurations, as applies of the cluster's stack would."""

    def __init__(self, rack):
        self.rack, self.wanted, self.restarts = rack, rack.applied, []
        self.configurations, self.to_send, self.finished = {}, {}, False

    def pending(self):
        return Pending(restarts=list(self.restarts), lines=[] if self.finished else ["update"])

    def read_state(self):
        return SimpleNamespace(configurations=self.configurations, members=lambda _: self.rack.members)

    def prepare(self, _):
        self.finished = False

    rebuild = prepare

    def restart(self, name):
        self.rack.nodes.order("power-on", name)
        self.restarts.remove(name)

    def configure(self):
        self.configurations |= self.to_send

    def finish(self):
        self.finished, self.rack.applied = True, self.wanted


class Rack:
    """Three control planes and a worker, on Talos 1.11.6."""

    def __init__(self, nodes, folder):
        self.nodes, self.folder, self.said = nodes, folder, []
        self.members = [Member(name, f"{nodes.prefix}.{at}", "-cp-" in name) for name, at in OCTETS.items()]
        roles = {True: "controlplane", False: "worker"}
        records = {node.name: NodeRecord(role=roles[node.control_plane], address=node.address) for node in self.members}
        self.applied = Record(
            name="rack", talos="v1.11.6", k8s="v1.33.0", contract="v1.11", nodes=records, description=""
        )
        self.stack = Stack(self)
        generate = ["gen", "config", "rack", f"https://{nodes.prefix}.10:6443", "--talos-version=v1.11"]
        generate += ["--kubernetes-version=1.33.0", "--with-docs=false", "--with-examples=false"]
        image = self.applied.schematic("rack-cp-1").installer(Version(1, 11, 6))
        run(require("talosctl"), *generate, f"--install-image={image}", cwd=folder)
        self.talosctl = Talosctl(require("talosctl"), folder / "talosconfig", timeout=120)
        for node in self.members:
            text = (folder / f"{records[node.name].role}.yaml").read_text()
            text = text.replace("    network: {}\n", f"    network:\n        hostname: {node.name}\n", 1)
            self.stack.configurations[node.name] = text
            self.talosctl.install(node, text)
        first = self.members[0].address
        run("talosctl", "bootstrap", "--talosconfig=talosconfig", "-e", first, "-n", first, cwd=folder)
        self.cluster = running.RunningCluster("rack", self.members, self.talosctl, folder / "kubeconfig", self.say)
        self.on_line = lambda line: None
        nodes.forget()

    def say(self, line):
        self.said.append(line)
        self.on_line(line)

    def want(self, **versions):
        self.stack.wanted = self.applied.model_copy(update=versions)

    def upgrade(self):
        Upgrade(self.cluster, self.stack, self.applied, self.folder).run()

    def give_up_when_waiting(self):
        """End a wait at its first complaint, as its time limit would."""

        def give_up(line):
            if "waiting:" in line:
                raise ClusterError(line)

        self.on_line = give_up


@pytest.fixture
def rack(nodes, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "PAUSE_SECONDS", 0.05)
    return Rack(nodes, tmp_path)


def test_an_upgrade_that_is_interrupted_at_each_step_carries_on_with_one_node_down_at_a_time(rack, nodes):
    rack.want(talos="v1.12.6")
    rack.stack.restarts = ["rack-cp-2"]
    secret = "machine:\n    env:\n        PASSWORD: never-print-this\n"
    for name in ("rack-cp-3", "rack-worker-1"):
        rack.stack.to_send[name] = rack.stack.configurations[name].replace("machine:\n", secret, 1)
    seen = set()

    def interrupt_once(line):
        step = line.partition("] ")[2] or line
        if line.startswith(("[", "  rebooting")) and "(so far" not in step and step not in seen:
            seen.add(step)
            raise KeyboardInterrupt

    rack.on_line = interrupt_once
    while not rack.stack.finished:
        try:
            rack.upgrade()
        except KeyboardInterrupt:
            assert nodes.overlaps == []
    assert len(seen) == 13
    assert nodes.journal()[0] == "snapshot rack-cp-1"
    assert nodes.journal(*DOWN) == [*UPGRADES, "shutdown rack-cp-2", "reboot rack-cp-3", "reboot rack-worker-1"]
    assert nodes.overlaps == []
    assert "never-print-this" not in str(rack.said)
    assert Upgrade(rack.cluster, rack.stack, rack.applied, rack.folder).steps == []


def test_kubernetes_comes_after_talos_and_its_diffs_are_not_shown(rack, nodes):
    rack.want(talos="v1.12.6", k8s="v1.34.3")
    rack.stack.restarts = ["rack-worker-1"]
    nodes.order("power-off", "rack-worker-1")  # As a run that was killed between a shutdown and its apply leaves it.
    rack.upgrade()
    assert nodes.journal("upgrade", "kubelet") == [*UPGRADES, *(f"kubelet v1.34.3 {name}" for name in OCTETS)]
    assert nodes.overlaps == []
    assert "  updating manifests" in rack.said
    assert not any(word in str(rack.said) for word in ("never-print-this", "stand-in-token"))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("roll-back", "rack-cp-2 came back with Talos v1.11.6"),
        ("lose-etcd", "waiting for etcd to be healthy"),
        ("not-ready", "the Node rack-cp-2 is not Ready"),
    ],
)
def test_it_stops_at_the_first_failure(rack, nodes, fault, words):
    rack.want(talos="v1.12.6")
    nodes.fail(f"{fault} rack-cp-2")
    rack.give_up_when_waiting()
    with pytest.raises(ClusterError, match=f"(?s){words}.*stopped at step 5"):
        rack.upgrade()
    assert nodes.journal(*DOWN) == UPGRADES[:2]


def test_the_next_node_waits_for_longhorn(rack, nodes, sandbox):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {"group": "longhorn.io", "scope": "Namespaced", "names": {"kind": "Volume", "plural": "volumes"}}
    spec["versions"] = [{"name": "v1beta2", "served": True, "storage": True, "schema": schema}]
    definition = {"kind": "CustomResourceDefinition", "metadata": {"name": "volumes.longhorn.io"}, "spec": spec}
    sandbox.apply({"apiVersion": "apiextensions.k8s.io/v1", **definition})
    eventually(lambda: sandbox.get(definition["kind"], "volumes.longhorn.io").get("status", {}).get("conditions"))

    def volume(name, state, robustness):
        manifest = {
            "apiVersion": "longhorn.io/v1beta2",
            "kind": "Volume",
            "status": {"state": state, "robustness": robustness},
        }
        sandbox.apply(manifest | {"metadata": {"name": name, "namespace": "default"}})

    while_degraded = []

    def degrade_and_heal(line):
        if "Upgrade Talos on rack-cp-2" in line:
            volume("photos", "attached", "degraded")
        if "the Longhorn volume photos is degraded" in line:
            while_degraded.extend(nodes.journal(*DOWN))
            volume("photos", "attached", "healthy")

    try:
        volume("idle", "detached", "unknown")
        rack.want(talos="v1.12.6")
        rack.on_line = degrade_and_heal
        rack.upgrade()
    finally:
        sandbox.delete(definition["kind"], "volumes.longhorn.io")
    assert (while_degraded, nodes.journal(*DOWN)) == (UPGRADES[:2], UPGRADES)


def test_a_snapshot_is_verified_and_restored_only_without_a_quorum(rack, nodes, tmp_path):
    file = tmp_path / "etcd.db"
    nodes.fail("bad-snapshot rack-cp-1")
    take_snapshot(rack.cluster, file)
    assert nodes.journal() == ["snapshot rack-cp-1", "snapshot rack-cp-2"]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with pytest.raises(ClusterError, match="exists"):
        take_snapshot(rack.cluster, file)

    nodes.order("lose-disk", "rack-cp-3")
    with pytest.raises(ClusterError, match="has a quorum"):
        Recovery(rack.cluster, rack.stack, rack.applied, tmp_path)
    nodes.order("lose-etcd", "rack-cp-2")
    nodes.forget()
    run(toolchain.program("age-keygen"), "-o", tmp_path / "key")
    run(toolchain.program("age"), "--encrypt", "-i", tmp_path / "key", "-o", tmp_path / "etcd.age", file)
    with opened(tmp_path / "etcd.age", tmp_path / "key") as snapshot:
        Recovery(rack.cluster, rack.stack, rack.applied, tmp_path).run(snapshot)
    assert nodes.journal() == [
        "install rack-cp-3",
        *(f"reset rack-cp-{number} [EPHEMERAL] graceful=false reboot=true" for number in (1, 2, 3)),
        f"recover rack-cp-1 from {file.stat().st_size} bytes unchecked=false",
    ]
    [copy] = tmp_path.glob("state/snapshots/rack-cp-1-*/db")
    with opened(copy, None) as snapshot:
        assert not snapshot.has_checksum


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda good: good[:-1], "is damaged"),
        (lambda good: b"", "is not a snapshot"),
        (lambda good: b"age-encryption.org/v1\n", "--identity"),
        (lambda good: bytes.fromhex("28b52ffd") + good, "zstd -d"),
    ],
)
def test_a_file_that_cannot_be_restored_is_refused(etcd_snapshot, tmp_path, change, words):
    (tmp_path / "file").write_bytes(change(etcd_snapshot.read_bytes()))
    with pytest.raises(ClusterError, match=words), opened(tmp_path / "file", None):
        pass
