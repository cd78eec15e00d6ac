"""What a cluster's Terraform state says about it."""

import json
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError

from ...clusters import record
from ...clusters.problems import ClusterError
from .talosctl import Member, talosconfig_of

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class ClusterState:
    """The resources in one cluster's state."""

    name: str
    instances: dict[str, dict[str, Any]]
    """Each managed resource by address, with its `attributes` and `status`."""

    @classmethod
    def parse(cls, name: str, text: str) -> Self:
        """Read a state file, or what `state pull` printed. No text is an empty state."""
        try:
            resources = json.loads(text)["resources"] if text.strip() else []
            instances = {
                f"{resource['type']}.{resource['name']}": {"status": None, "attributes": {}, **resource["instances"][0]}
                for resource in resources
                if resource["mode"] == "managed" and resource["instances"]
            }
        except (ValueError, LookupError, TypeError):
            raise ClusterError(f"The state of the cluster {name} is damaged. Restore it from a backup.") from None
        return cls(name, instances)

    @property
    def applied(self) -> record.Record | None:
        """The cluster as of the last apply that finished. None if none has."""
        return self._note(record.APPLIED, record.Record)

    @property
    def teardown(self) -> record.Teardown | None:
        """What a destroy needs."""
        return self._note(record.TEARDOWN, record.Teardown)

    @property
    def settled(self) -> bool:
        """Whether the last apply ran to its end."""
        tainted = any(instance["status"] == "tainted" for instance in self.instances.values())
        return f"terraform_data.{record.READY}" in self.instances and not tainted

    @property
    def credentials(self) -> dict[str, str]:
        """The text of the `kubeconfig` and the `talosconfig`, as far as they exist."""
        files = {file: self.instances.get(f"local_sensitive_file.{file}") for file in ("kubeconfig", "talosconfig")}
        return {file: found["attributes"]["content"] for file, found in files.items() if found}

    @property
    def talosconfig(self) -> str:
        """A talosconfig with no endpoints. Unlike the file, it is there from the start of the first apply."""
        [secrets] = [found for address, found in self.instances.items() if address.startswith("talos_machine_secrets.")]
        return talosconfig_of(secrets["attributes"]["client_configuration"])

    @property
    def member_names(self) -> list[str]:
        """The nodes that have been configured."""
        prefix = f"terraform_data.{record.PLACE_PREFIX}"
        return [address.removeprefix(prefix) for address in self.instances if address.startswith(prefix)]

    def members(self, *records: record.Record) -> list[Member]:
        """Those nodes as the first record that has them describes them, control planes first."""
        nodes: dict[str, record.NodeRecord] = {}
        for known in records:
            nodes |= {name: node for name, node in known.nodes.items() if name not in nodes}
        found = [Member(name, node.address, node.role == "controlplane") for name, node in nodes.items()]
        return sorted((node for node in found if node.name in self.member_names), key=lambda n: not n.control_plane)

    @property
    def configurations(self) -> dict[str, str]:
        """The machine configuration that each node was last sent."""
        return {name: apply["machine_configuration"] for name, apply in self._applies.items()}

    @property
    def machines(self) -> list[Member]:
        """The physical machines that have been configured: the nodes that reboot when they are reset."""
        return [
            Member(name, apply["node"], control_plane=False)
            for name, apply in self._applies.items()
            if (apply.get("on_destroy") or {}).get("reboot")
        ]

    def pinned(self, name: str) -> str | None:
        """The value that a `terraform_data` holds."""
        held = self.instances.get(f"terraform_data.{name}", {}).get("attributes", {}).get("input")
        return str(held["value"]) if held else None

    @property
    def _applies(self) -> dict[str, dict[str, Any]]:
        prefix = "talos_machine_configuration_apply."
        applies = {address: found for address, found in self.instances.items() if address.startswith(prefix)}
        # An address cannot start with a digit, as a name can.
        return {
            address.removeprefix(prefix).removeprefix("_"): found["attributes"]
            for address, found in applies.items()
            if not address.endswith("_install")
        }

    def _note(self, name: str, model: type[M]) -> M | None:
        if not (instance := self.instances.get(f"terraform_data.{name}")):
            return None
        try:
            return model.model_validate_json(instance["attributes"]["input"]["value"])
        except (ValidationError, LookupError, TypeError):
            message = f"terraform_data.{name} in the state of the cluster {self.name} cannot be read."
            raise ClusterError(f"{message} Use the version of this library that applied it, or a later one.") from None
