"""The nodes' VMs on a private libvirtd, with the real provider. A blank image stands in for Talos."""

import json
import re
from pathlib import Path

from cdktf_homelab import LibvirtNodes
from tests.clusters.helpers import Json, synth_file
from tests.machines.libvirtd import Libvirtd, private_libvirtd

CLUSTER = """\
lab:
  versions: {talos: TALOS}
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10}
  worker_nodes: {cpu_cores: 1, memory: 2048, disk_size: 10, count: WORKERS, disks: {data: 1}}
"""


def machines(folder: Path, libvirtd: Libvirtd, talos: str, workers: int) -> Json:
    text = CLUSTER.replace("TALOS", talos).replace("WORKERS", str(workers))
    document = synth_file(folder, text, host=LibvirtNodes(uri=libvirtd.uri, emulate=True))["cluster-lab"]
    for domain in document["resource"]["libvirt_domain"].values():  # A blank guest ignores a request to shut down.
        del domain["destroy"]
    return only_machines(document, libvirtd.blank_image(f"{talos}.qcow2"))


def only_machines(document: Json, image: str) -> Json:
    """The stack without what needs Talos, and with a local file in place of the factory's image."""
    notes = document["resource"]["terraform_data"]
    triggers = {name: body for name, body in notes.items() if name.startswith(("network_", "domain_"))}
    kept = {type_: found for type_, found in document["resource"].items() if type_.startswith("libvirt_")}
    for volume in kept["libvirt_volume"].values():
        volume.pop("depends_on", None)
    resources = json.loads(re.sub(r"https://factory\.talos\.dev/[\w./-]+", image, json.dumps(kept)))
    return {
        "terraform": {"required_providers": {"libvirt": document["terraform"]["required_providers"]["libvirt"]}},
        "provider": {"libvirt": document["provider"]["libvirt"]},
        "locals": document["locals"],
        "resource": resources | {"terraform_data": triggers},
    }


def test_nodes_start_and_survive_growth_and_a_new_version(tmp_path: Path) -> None:
    with private_libvirtd() as libvirtd:
        engine = libvirtd.engine(machines(tmp_path, libvirtd, "v1.11.6", workers=1))
        engine.apply()
        assert sorted(libvirtd.virsh("list", "--name").split()) == ["lab-cp-1", "lab-worker-1"]
        assert "<serial>data</serial>" in libvirtd.virsh("dumpxml", "lab-worker-1")
        assert engine.changes() == {}

        engine.load(machines(tmp_path, libvirtd, "v1.12.6", workers=2))
        changes = engine.changes()
        assert changes["libvirt_domain.lab-worker-2"] == "create"
        assert all("lab-worker-2" in address for address in changes)

        engine.run("destroy", "-auto-approve")
        assert libvirtd.virsh("list", "--all", "--name") == ""
