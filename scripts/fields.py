"""Regenerate objects/fields.json from the pinned API server's OpenAPI and the pinned provider's schema.

It starts a sandbox. tests/objects/test_fields.py fails when the file is out of date.
"""

from __future__ import annotations

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from cdktf_homelab.objects.fields import TABLE
from cdktf_homelab.objects.kinds import KINDS
from cdktf_homelab.terraform.providers import KUBERNETES
from cdktf_homelab.testing import Sandbox

Json = dict[str, Any]

# The attributes whose names do not follow from their field's.
RENAMED = {
    "AzureDiskVolumeSource.diskURI": "data_disk_uri",
    "DaemonSetSpec.updateStrategy": "strategy",
    "GlusterfsPersistentVolumeSource.endpoints": "endpoints_name",
    "GlusterfsVolumeSource.endpoints": "endpoints_name",
    "HPAScalingRules.policies": "policy",
    "Secret.data": "binary_data",  # Both are base64.
    "Secret.stringData": "data",
    "StorageClass.provisioner": "storage_provisioner",
}
for source in ("RBDVolumeSource", "RBDPersistentVolumeSource"):
    RENAMED[f"{source}.image"], RENAMED[f"{source}.monitors"] = "rbd_image", "ceph_monitors"
    RENAMED[f"{source}.pool"], RENAMED[f"{source}.user"] = "rbd_pool", "rados_user"
# A block of the provider's that stands for no field, but holds some of its parent's.
WRAPPER = "persistent_volume_source"
SCALARS = {"Quantity": "quantity", "IntOrString": "int-or-string", "Time": "string", "MicroTime": "string"}
RECURSIVE = "JSONSchemaProps"


def provider_schemas() -> Json:
    """The schema of each resource type of the Kubernetes provider."""
    pin = {"source": KUBERNETES.source, "version": KUBERNETES.version}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.tf.json").write_text(json.dumps({"terraform": {"required_providers": {"kubernetes": pin}}}))
        subprocess.run(["tofu", "init"], cwd=folder, check=True, capture_output=True)
        output = subprocess.check_output(["tofu", "providers", "schema", "-json"], cwd=folder)
    [provider] = json.loads(output)["provider_schemas"].values()
    return dict(provider["resource_schemas"])


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _settable(block: Json) -> Json:
    attributes = block.get("attributes", {})
    inputs = {name: entry for name, entry in attributes.items() if entry.get("optional") or entry.get("required")}
    return {**inputs, **block.get("block_types", {})}


def _attribute_for(owner: str, field: str, entries: Json) -> str | None:
    if renamed := RENAMED.get(f"{owner}.{field}"):
        return renamed if renamed in entries else None
    by_plain_name = {_plain(name): name for name in entries}
    for spelling in (field, field.removesuffix("s"), field.removesuffix("es")):
        if _plain(spelling) in by_plain_name:
            return by_plain_name[_plain(spelling)]
    return None


class Shapes:
    """Pairs OpenAPI definitions with the provider's blocks. A definition gets a shape for each way it is carried."""

    def __init__(self, definitions: Json) -> None:
        self.definitions = definitions
        self.by_name: dict[str, Json] = {}

    def add(self, reference: str, block: Json) -> str:
        """The name of the shape of a definition, as ``block`` carries it."""
        owner = reference.rpartition(".")[2]
        properties = dict(self.definitions[reference]["properties"])
        if {"apiVersion", "kind", "metadata"} <= properties.keys():
            properties.pop("status", None)
        entries = _settable(block)
        wrapped = _settable(entries.get(WRAPPER, {}).get("block", {}))
        fields = {}
        for name, schema in properties.items():
            if attribute := _attribute_for(owner, name, entries):
                fields[name] = self._field(name, schema, attribute, entries[attribute])
            elif attribute := _attribute_for(owner, name, wrapped):
                fields[name] = self._field(name, schema, attribute, wrapped[attribute]) | {"inside": WRAPPER}
            else:
                fields[name] = self._field(name, schema, "", {})
        label, copies = owner, 1
        while self.by_name.setdefault(label, fields) != fields:
            copies += 1
            label = f"{owner}#{copies}"
        return label

    def _field(self, name: str, schema: Json, attribute: str, entry: Json) -> Json:
        holds = "list" if "items" in schema else "map" if "additionalProperties" in schema else ""
        item = schema.get("items") or schema.get("additionalProperties") or schema
        strategy = schema.get("x-kubernetes-patch-strategy", "").split(",")
        field = {
            "type": self._type(item, entry.get("block", {})),
            "holds": holds,
            "merged": "merge" in strategy,
            "merge_key": schema.get("x-kubernetes-patch-merge-key"),
            "replaced": "replace" in strategy,
            "attribute": attribute,
            "required": bool(entry.get("required") or entry.get("min_items")),
            "computed": entry.get("computed"),
            "most": entry.get("max_items") if holds == "list" else None,
            "listed": "block" in entry and not holds and entry.get("max_items") != 1,
        }
        if field["type"] == "integer" and entry.get("type") == "string":
            field["written"] = "octal" if name in ("mode", "defaultMode") else "decimal"
        return {key: value for key, value in field.items() if value}

    def _type(self, schema: Json, block: Json) -> str:
        reference = schema.get("$ref", "").rpartition("/")[2]
        name = reference.rpartition(".")[2]
        if name in SCALARS:
            return SCALARS[name]
        if name != RECURSIVE and "properties" in self.definitions.get(reference, {}):
            return self.add(reference, block)
        return str(schema["type"]) if schema.get("type") in ("string", "integer", "boolean") else "any"


def generate(sandbox: Sandbox) -> str:
    """The text of the table, with a line for each field."""
    definitions = sandbox._running.client.request("GET", "/openapi/v2")["definitions"]
    resources = provider_schemas()
    types = {_plain(type_.removeprefix("kubernetes_")): type_ for type_ in resources}
    references = {}
    for reference, definition in definitions.items():
        for served in definition.get("x-kubernetes-group-version-kind", ()):
            references[f"{served['group']}/{served['version']}".removeprefix("/"), served["kind"]] = reference
    shapes, kinds = Shapes(definitions), {}
    for kind in KINDS.values():
        type_ = types.get(_plain(kind.name + kind.api_version.rpartition("/")[2]), "")
        shape = shapes.add(references[kind.api_version, kind.name], resources[type_]["block"] if type_ else {})
        kinds[kind.name] = {"type": type_, "shape": shape}
    described = ",\n".join(f"{json.dumps(name)}: {_lines(fields)}" for name, fields in sorted(shapes.by_name.items()))
    note = json.dumps("Generated by `make fields`. objects/fields.py explains it.")
    return f'{{"//": {note},\n"kinds": {_lines(kinds)},\n"shapes": {{\n{described}\n}}}}\n'


def _lines(entries: Json) -> str:
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
    return f"{{\n{lines}\n}}"


if __name__ == "__main__":
    with Sandbox(crds=False) as running:
        TABLE.write_text(generate(running))
