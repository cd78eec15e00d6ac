"""The ``patch`` option: any field of an object, by its Kubernetes name."""

from __future__ import annotations

from typing import Any

from ..core.component import report
from ..core.location import Located
from ..objects.conversion import to_manifest, to_typed
from ..objects.fields import shape_of
from ..objects.kinds import MANIFEST
from ..objects.merging import merged
from ..objects.patch_faults import patch_faults
from ..terraform.documents import Json, one
from ..terraform.providers import KUBERNETES
from ..terraform.templates import literal_tree


def patched(owner: Located, type_: str, body: Json, patch: Json) -> Json:
    """The body of a resource with a patch applied. A patch with a fault is reported, and changes nothing."""
    before = body["manifest"] if type_ == MANIFEST else to_manifest(type_, body)
    if before is None:
        report(owner, "a Helm release takes no patch", "Set the fields through the chart's values.")
        return body
    shape = shape_of(before["apiVersion"], before["kind"])
    faults = list(patch_faults(patch, shape))
    for fault in faults:
        report(owner, fault.message, fault.fix)
    if faults:
        return body
    after = merged(before, literal_tree(patch), shape)
    if _identity(after) != _identity(before) or "status" in after:
        fix = "Take that out of the patch. Pass the name and the namespace as arguments."
        report(owner, "its patch changes its apiVersion, kind, name, namespace or status", fix)
        return body
    typed = None if type_ == MANIFEST else to_typed(after)
    if typed is None or shape is None:
        return body | {"manifest": after}
    for path in typed.uncarried:
        report(
            owner,
            f"its patch sets {path}, which version {KUBERNETES.version} of the Kubernetes provider cannot carry",
            f"Declare the whole {before['kind']} as a Manifest, which takes any field.",
        )
    for path in typed.missing:
        report(owner, f"after its patch it has no {path}, which the Kubernetes provider requires", "Give it a value.")
    if typed.missing:
        return body
    settings = {name: value for name, value in body.items() if name not in shape.by_attribute}
    return typed.body | settings


def _identity(manifest: Json) -> list[Any]:
    metadata = one(manifest.get("metadata"))
    return [manifest.get("apiVersion"), manifest.get("kind"), metadata.get("name"), metadata.get("namespace")]
