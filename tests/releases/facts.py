"""What users rely on in a program's output and in the command line, read alike from a release and from today's code."""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(record.parent for record in HERE.glob("*/record.json"))

MACHINE_TYPES = ("libvirt_", "proxmox_", "talos_")
NOT_SENT_TO_THE_PROVIDER = ("//", "depends_on", "lifecycle", "provisioner")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def run_programs(*folders):
    """Synthesize each folder's main.py. One that fails leaves its traceback in error.txt."""
    with tempfile.TemporaryDirectory(dir=folders[0].parent) as empty:
        subprocess.run([sys.executable, HERE / "run_programs.py", *folders], cwd=empty, check=True)


def documents(folder):
    """What the program in a folder synthesized, by stack."""
    error = folder / "error.txt"
    assert not error.exists(), f"{folder.name} does not synthesize:\n{error.read_text()}"
    return {path.parent.name: read_json(path) for path in sorted(folder.glob("cdktf.out/stacks/*/cdk.tf.json"))}


def blocks(document, section):
    """The bodies of a document's resources or data sources, by address."""
    found = {}
    for type_, of_type in document.get(section, {}).items():
        found |= {f"{type_}.{name}": body for name, body in of_type.items()}
    return found


def stack_facts(document):
    """Where a stack keeps its state, the addresses in that state, and what its machines are made from."""
    return {
        "backend": document["terraform"]["backend"],
        "addresses": sorted(blocks(document, "resource")),
        "machines": machine_digests(document),
    }


def machine_digests(document):
    """A digest of each value whose change would reconfigure or replace a VM or a Talos node."""
    resources = {address: as_released(address, body) for address, body in blocks(document, "resource").items()}
    if not any(address.startswith(MACHINE_TYPES) for address in resources):
        return {}
    sources = {f"data.{address}": body for address, body in blocks(document, "data").items()}
    values = {f"local.{name}": value for name, value in document.get("locals", {}).items()}
    for address, body in (resources | sources).items():
        if address in resources:
            triggers = [body.get("triggers_replace"), body.get("lifecycle", {}).get("replace_triggered_by")]
            values[f"{address} triggers"] = triggers
        if address.removeprefix("data.").startswith(MACHINE_TYPES):
            values |= {f"{address}.{key}": body[key] for key in body if key not in NOT_SENT_TO_THE_PROVIDER}
    return {place: digest(value) for place, value in values.items()}


def as_released(address, body):
    """A resource without the later additions that touch no machine.

    tests/talos/test_provider.py and tests/machines/test_live_upgrade.py apply each of them with the real provider.
    """
    lifecycle = body.get("lifecycle", {})
    if address == "terraform_data.ready" or address.startswith("talos_cluster_kubeconfig."):
        # One waits for the Nodes and the other fetches a kubeconfig, so making either again only reads.
        return body | {"lifecycle": {key: value for key, value in lifecycle.items() if key != "replace_triggered_by"}}
    if address.startswith("libvirt_domain.") and {"update", "destroy"} <= set(lifecycle.get("ignore_changes", ())):
        # A node's longer wait for its shutdown is ignored until its VM is next defined.
        return body | {step: {"shutdown": {"timeout": 120}} for step in ("update", "destroy")}
    if address.startswith("libvirt_cloudinit_disk."):
        # This is the ISO in the temporary folder. The VM's volume ignores it until the hash of the locals changes.
        return body | {"user_data": re.sub(r"merge\((local\.\S+), local\.\S+_accounts\)", r"\1", body["user_data"])}
    return body


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def lock_facts(folder):
    """Each field of each entry in a folder's lock file, as a line of text."""
    path = folder / "homelab.lock"
    stacks = read_json(path)["stacks"] if path.exists() else {}
    lines = set()
    for key, stack in stacks.items():
        lines.add(f"{key} state={stack['state']}")
        for entry in stack.get("holds", ()):
            fields = entry | entry.get("fixed", {})
            lines |= {f"{key} {entry['address']} {name}={fields[name]}" for name in fields if name != "fixed"}
    return lines


def command_line():
    """The flags of each `homelab` command."""
    return json.loads(subprocess.check_output([sys.executable, HERE / "list_flags.py"]))
