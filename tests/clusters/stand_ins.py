"""Lets the real engine apply a cluster's stack with no hypervisor and no Talos.

Each libvirt and Talos resource becomes a `terraform_data` with the same dependencies and life cycle. The gates, the
records and the credential files stay as they are, and the kubeconfig is that of a sandbox.
"""

import hashlib
import json
import os
import re

from cdktf_homelab.model.program import Participant

_ADDRESS = re.compile(r"(?:data\.)?\b((?:talos|libvirt)_\w+)\.([\w-]+)(\.\w+)?")


def _rename(match: re.Match[str]) -> str:
    return f"terraform_data.{match[1]}--{match[2]}{'.id' if match[3] else ''}"


class StandIns(Participant):
    """Add it to `Program.participants`."""

    def _validate(self, documents):
        _replace_providers(documents)


def _configuration(document, node) -> str:
    """Text that changes when a node's machine configuration would."""
    settings = {**document["data"]["talos_machine_configuration"][node], "//": None}
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()


def _replace_providers(documents) -> None:
    for stack in documents.values():
        document = stack.json
        if "talos" not in document.get("provider", {}):
            continue
        for type_ in [name for name in document["resource"] if name.startswith(("talos_", "libvirt_"))]:
            for name, body in document["resource"].pop(type_).items():
                triggers = body.get("lifecycle", {}).get("replace_triggered_by", [])
                referred = {f"{found[1]}.{found[2]}" for found in _ADDRESS.finditer(json.dumps(body))}
                referred -= {f"{type_}.{name}"}
                depends_on = {*body.get("depends_on", []), *referred}
                stand_in = {
                    "depends_on": sorted(a for a in depends_on if not a.startswith("talos_machine_configuration.")),
                    "lifecycle": {"replace_triggered_by": triggers},
                }
                stand_in |= {key: body[key] for key in ("for_each",) if key in body}
                if "apply_mode" in body:
                    stand_in["input"] = [body["apply_mode"], _configuration(document, name)]
                document["resource"]["terraform_data"][f"{type_}--{name}"] = stand_in
        files = document["resource"]["local_sensitive_file"]
        files["kubeconfig"]["depends_on"] = [_ADDRESS.search(files["kubeconfig"]["content"])[0].rpartition(".")[0]]
        files["kubeconfig"]["content"] = f'${{file("{os.environ["STAND_IN_KUBECONFIG"]}")}}'
        files["talosconfig"]["content"] = "context: stand-in\n"
        text = json.dumps(document["resource"])
        for node in document["data"]["talos_machine_configuration"]:
            digest = f"${{sha256(data.talos_machine_configuration.{node}.machine_configuration)}}"
            text = text.replace(digest, _configuration(document, node))
        document["resource"] = json.loads(text)
        for section in ("data", "locals", "output"):
            document.pop(section, None)
        for name in {"talos", "libvirt"} & set(document["provider"]):
            del document["provider"][name], document["terraform"]["required_providers"][name]
        document["resource"] = json.loads(_ADDRESS.sub(_rename, json.dumps(document["resource"])))
