"""Points a cluster's stack at the stand-in nodes. The Talos resources stay real.

Each libvirt resource becomes a `terraform_data` with the same life cycle. A domain switches its node on and off, and a
boot disk is a file, so that a test can lose it.
"""

import json
import os
import re
import sys
from pathlib import Path

from cdktf_homelab.model.program import Participant

SUBNET = "192.0.2"
"""What the clusters file says in place of the nodes' loopback prefix, which it would refuse."""
_ADDRESS = re.compile(r"(data\.)?\b(libvirt_\w+)\.([\w-]+)(\.\w+)?")


def _rename(match):
    type_ = "local_file" if match[3].endswith("_boot") else "terraform_data"
    return f"{type_}.{match[2]}--{match[3]}{'.id' if match[4] else ''}"


def _switch(action, address):
    order = json.dumps({"action": action, "node": address})
    script = (
        "import sys, urllib.request as u; u.build_opener(u.ProxyHandler({})).open(sys.argv[1], sys.argv[2].encode())"
    )
    interpreter = [sys.executable, "-Sc", script, f"http://{SUBNET}.1:8080/control"]
    return {"interpreter": interpreter, "command": order, "quiet": True}


class Hypervisor(Participant):
    """Add it to `Program.participants`."""

    def _validate(self, documents):
        for stack in documents.values():
            if "talos" in stack.json.get("provider", {}):
                point_at_stand_ins(stack.json, os.environ["STAND_IN_PREFIX"], Path.cwd())


def point_at_stand_ins(document, prefix, project):
    _replace_libvirt(document, project)
    document.update(json.loads(_ADDRESS.sub(_rename, json.dumps(document)).replace(SUBNET, prefix)))


def _replace_libvirt(document, project):
    resources = document["resource"]
    for type_ in [name for name in resources if name.startswith("libvirt_")]:
        for name, body in resources.pop(type_).items():
            referred = {f"{found[2]}.{found[3]}" for found in _ADDRESS.finditer(json.dumps(body))}
            stand_in = {
                "depends_on": sorted({*body.get("depends_on", []), *referred} - {f"{type_}.{name}"}),
                "lifecycle": {"replace_triggered_by": body.get("lifecycle", {}).get("replace_triggered_by", [])},
            }
            if type_ == "libvirt_domain":
                address = resources["talos_machine_configuration_apply"][name]["node"]
                stand_in["provisioner"] = [
                    {"local-exec": _switch("power-on", address)},
                    {"local-exec": _switch("power-off", address) | {"when": "destroy"}},
                ]
            if name.endswith("_boot"):
                stand_in |= {"filename": f"{project}/disks/{name}", "content": name}
            stand_type = "local_file" if name.endswith("_boot") else "terraform_data"
            resources.setdefault(stand_type, {})[f"{type_}--{name}"] = stand_in
    for section in ("data", "provider"):
        document[section] = {key: value for key, value in document[section].items() if not key.startswith("libvirt")}
    document["terraform"]["required_providers"].pop("libvirt", None)
