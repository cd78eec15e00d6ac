"""Each kind of thing that holds data, written as Terraform JSON: how it is recognised, and what would lose it."""

import pytest

from cdktf_homelab import Capability, FromStore, Longhorn, SensitiveVariable
from cdktf_homelab.lock.edits import forget_stacks
from tests.lock.folder import nothing, resources

GIB = 2**30


def disk(**changes):
    return {"libvirt_volume.data": {"name": "vm-data.qcow2", "pool": "vms", "capacity": 10 * GIB, **changes}}


def proxmox(*sizes, **changes):
    disks = [{"interface": "scsi0", "size": 20, "import_from": "local:import/a.qcow2"}]
    disks += [{"interface": f"scsi{n}", "size": size, "file_id": None} for n, size in enumerate(sizes, 1)]
    return {"proxmox_virtual_environment_vm.vm": {"name": "vm", "node_name": "pve", "disk": disks, **changes}}


def template(size="1Gi", name="data", **changes):
    claim = {"metadata": {"name": name}, "spec": {"resources": {"requests": {"storage": size}}}}
    body = {"metadata": {"name": "db", "namespace": "app"}, "spec": {"volume_claim_template": [claim]}, **changes}
    return {"kubernetes_stateful_set_v1.db": body}


def manifest(size="1Gi", storage_class="a"):
    spec = {"storageClassName": storage_class, "resources": {"requests": {"storage": size}}}
    body = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "c", "namespace": "app"}}
    return {"kubernetes_manifest.c": {"manifest": body | {"spec": spec}}}


def longhorn(**changes):
    return {"helm_release.storage": {"name": "storage", "namespace": "lh", "chart": "longhorn", **changes}}


def key(value="${random_password.key.result}", length=32):
    secret = {"metadata": {"name": "crypto", "namespace": "lh"}, "data": {"CRYPTO_KEY_VALUE": value}}
    return {"kubernetes_secret_v1.crypto": secret, "random_password.key": {"length": length}}


def talos(version):
    return {"talos_machine_secrets.lab": {"talos_version": version}}


def bucket(**changes):
    return {"aws_s3_bucket.backups": {"lifecycle": {"prevent_destroy": True}, **changes}}


def namespace(protect):
    return {"kubernetes_namespace_v1.vault": {"metadata": {"name": "vault"}, "lifecycle": {"prevent_destroy": protect}}}


def each(*keys):
    return disk(name="${each.key}", for_each={key: key for key in keys})


IGNORED = {"lifecycle": {"ignore_changes": ["capacity", "spec[0].volume_claim_template[0].spec[0].resources"]}}


@pytest.mark.parametrize(
    ("bodies", "held"),
    [
        (disk(), ["the data disk vm-data.qcow2"]),
        (proxmox(50), ["the data disk vm/scsi1"]),
        (template(), ["the claim template app/db/data"]),
        (manifest(), ["the claim app/c"]),
        (longhorn(), ["the Longhorn release lh/storage"]),
        (key(), ["the Longhorn key lh/crypto", "the Longhorn key random_password.key"]),
        (talos("v1.12.6"), ["the Talos secrets lab"]),
        ({"github_repository.gitops": {"name": "lab"}}, ["the repository lab"]),
        (namespace(True), ["the protected resource Namespace/vault"]),
        (bucket(), ["the protected resource aws_s3_bucket/backups"]),
    ],
    ids=lambda value: next(iter(value)),
)
def test_it_is_recorded_and_cannot_be_removed(folder, bodies, held):
    folder.synth(resources(bodies))
    assert folder.held() == {"infra": held}
    message = folder.refused(resources({}))
    assert all(thing in message for thing in held)


def test_what_can_be_made_again_is_not_recorded(folder):
    bodies = {
        "libvirt_volume.boot": {"name": "boot", "capacity": GIB, "backing_store": {"path": "base"}},
        "libvirt_volume.base": {"name": "base", "create": {"content": {"url": "https://example.com/a.qcow2"}}},
        "kubernetes_stateful_set_v1.cache": {"metadata": {"name": "cache"}, "spec": {}},
        "kubernetes_secret_v1.token": {"metadata": {"name": "token"}, "data": {"a": "b"}},
        "helm_release.web": {"name": "web", "chart": "nginx"},
    }
    folder.synth(resources(bodies | proxmox()))
    assert folder.held() == {}


@pytest.mark.parametrize(
    ("before", "after", "says"),
    [
        (disk(), disk(capacity=GIB), "shrinks from 10Gi to 1Gi"),
        (disk(), disk(capacity=10, capacity_unit="GB"), "shrinks from 10Gi to 10G"),
        (disk(), disk(capacity=20 * GIB), f"virsh vol-resize --pool vms vm-data.qcow2 {20 * GIB}"),
        (disk(), disk(pool="other"), "changes pool from 'vms' to 'other'"),
        (disk(), disk(name="other"), "becomes other"),
        (bucket(name="a"), bucket(name="b"), "becomes aws_s3_bucket/b"),
        (each("a", "b"), each("a"), 'libvirt_volume.data["b"]'),
        (disk(count=2), disk(count=1), "libvirt_volume.data[1]"),
        (proxmox(50, 50), proxmox(50), "the data disk vm/scsi2 is no longer declared"),
        (proxmox(50), proxmox(40), "shrinks"),
        (proxmox(50), proxmox(50, node_name="other"), "changes node"),
        (template(), template(name="files"), "becomes app/db/files"),
        (template(), template("2Gi"), "kubectl -n app patch pvc data-db-0"),
        (template(**IGNORED), template("512Mi", **IGNORED), "shrinks"),
        (manifest(), manifest(storage_class="b"), "changes storage_class"),
        (longhorn(), longhorn(namespace="other"), "becomes other/storage"),
        (key(), key("${var.key}"), "another key opens none of the volumes"),
        (key(), key(length=64), "changes length from '32' to '64'"),
        (talos("v1.12.6"), talos("v1.9.0"), "regenerate the cluster's PKI"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_change_that_would_lose_it_is_refused(folder, before, after, says):
    folder.synth(resources(before))
    assert says in folder.refused(resources(after))


@pytest.mark.parametrize(
    ("before", "after", "warns"),
    [
        (disk(), disk(capacity=10, capacity_unit="GiB"), None),
        (disk(), disk(pool="${libvirt_pool.p.name}") | {"libvirt_pool.p": {"name": "vms"}}, None),
        (disk(), disk(capacity=20 * GIB, **IGNORED), "virsh vol-resize"),
        (each("a"), each("a", "b"), None),
        (proxmox(50), proxmox(60, 10), None),
        (template(**IGNORED), template("2Gi", **IGNORED), "patch pvc data-db-0"),
        (manifest(), manifest("2Gi"), None),
        (longhorn(), longhorn(version="1.11.0"), None),
        (talos("v1.9.5"), talos("v1.10.0"), None),
        (talos("v1.9.5"), talos("v1.9.1"), None),
        (bucket(), bucket(lifecycle={}), None),
        (namespace(True), namespace(False), None),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_harmless_change_passes(folder, before, after, warns):
    folder.synth(resources(before))
    warnings = folder.synth(resources(after))
    assert [warns in warning for warning in warnings] == ([True] if warns else [])


def test_a_moved_block_carries_the_entry_to_its_new_address(folder):
    def renamed(capacity):
        def build(site):
            resources({"libvirt_volume.new": disk(capacity=capacity)["libvirt_volume.data"]})(site)
            moved = {"from": "libvirt_volume.data", "to": "libvirt_volume.new"}
            site._location.program.stacks["infra"].sections["moved"] = [moved]

        return build

    folder.synth(resources(disk()))
    assert "shrinks" in folder.refused(renamed(GIB))
    folder.synth(renamed(10 * GIB))
    assert "libvirt_volume.new" in folder.homelab("list")


def test_a_literal_key_never_reaches_the_file(folder):
    folder.synth(resources(key("hunter2")))
    text = folder.lock.read_text()
    folder.lock.unlink()
    folder.synth(resources(key("another")))
    assert folder.lock.read_text() == text


def test_a_cluster_may_leave_once_it_has_been_destroyed(folder):
    kept = resources({"github_repository.gitops": {"name": "lab"}}, stack="repository-lab")
    folder.synth(resources(talos("v1.12.6") | disk(), stack="cluster-lab"), kept)
    assert "homelab clusters destroy" in folder.refused(kept)
    forget_stacks(folder.path, ["cluster-lab", "never-recorded"])
    folder.synth(kept)
    assert "the repository lab" in folder.refused(nothing)


@pytest.mark.parametrize("other", [FromStore("elsewhere", "key"), FromStore("longhorn", "other")])
def test_a_key_from_the_store_cannot_come_from_another_place(folder, other):
    store = [Capability.crds("external-secrets.io"), Capability.secret_store("openbao")]
    folder.synth(lambda site: Longhorn(site, key=FromStore("longhorn", "key")), existing=store)
    message = folder.refused(lambda site: Longhorn(site, key=other), existing=store)
    assert f"changes source from 'longhorn#key' to '{other.path}#{other.property}'" in message


def test_longhorn_is_recognised_under_any_name(folder):
    folder.synth(lambda site: Longhorn(site, "disks", key=SensitiveVariable("key"), chart="oci://example.com/disks"))
    assert "the Longhorn release longhorn-system/disks" in folder.held()["home/disks"]


def test_an_entry_that_recorded_a_reference_is_the_same_claim_once_that_is_followed(folder):
    reference = "${kubernetes_manifest.home.object.metadata.name}"
    bodies = {
        "kubernetes_manifest.home": {
            "manifest": {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "far"}}
        },
        "kubernetes_persistent_volume_claim_v1.data": {"metadata": {"name": "data", "namespace": reference}},
    }
    folder.synth(resources(bodies))
    now = folder.lock.read_text()
    folder.lock.write_text(now.replace('"namespace": "far"', f'"namespace": "{reference}"'))
    assert reference in folder.lock.read_text()
    folder.synth(resources(bodies))
    assert folder.lock.read_text() == now
