"""Handles the growth of a claim that the server would refuse."""

from __future__ import annotations

from ...model.document import StackDocument
from ...objects.object import KubeObject
from ...syntax import quantities
from ...terraform.documents import at, dig, extend
from ...terraform.expressions import as_expression
from .helpers import Helpers, is_ignored, lifecycle_of

_REQUESTS = "spec[0].resources[0].requests"
_SUFFIXES = ("k", "M", "G", "T", "P", "Ki", "Mi", "Gi", "Ti", "Pi")
_UNITS = as_expression({suffix: int(quantities.parse(f"1{suffix}") or 1) for suffix in _SUFFIXES})


def guard_growth(stack: StackDocument, helpers: Helpers, claim: KubeObject) -> None:
    """Only a bound claim of a class that allows it can grow. For any other, stop the plan."""
    size = at(claim.fields, f"{_REQUESTS}.storage")
    wanted = quantities.parse(size)
    # The lookups need a name that is known during the plan.
    if wanted is None or is_ignored(claim, f"{_REQUESTS}.storage") or not claim.qualified(claim.name):
        return
    if _is_nfs_export(stack, claim):  # Nothing enforces its size, so it is enough that the volume grows.
        extend(lifecycle_of(claim), "ignore_changes", [_REQUESTS])
        return
    metadata = {"name": claim.name, "namespace": claim.namespace}
    live = helpers.lookup(claim, "kubernetes_persistent_volume_claim_v1", {"metadata": metadata})
    now = f"{live}.{_REQUESTS}.storage"
    in_bytes = f'regex("^[0-9]+(?:e[0-9]+)?", {now}) * lookup({_UNITS}, regex("[a-zA-Z]*$", {now}), 1)'
    grows = f"try({in_bytes} < {int(wanted)}, false)"
    expands = _class_expands(stack, helpers, claim, live, grows)
    # A claim that is being replaced has no UID until it is made, and then another one.
    replaced = f"try(self.metadata[0].uid != {live}.metadata[0].uid, true)"
    message = (
        f"The claim {claim.namespace}/{claim.name} cannot grow to {size}: only a claim that is bound, and whose "
        f'storage class allows expansion, can. Keep its size at ${{try({now}, "")}}, or copy the data to a new claim.'
    )
    helpers.require(
        claim, f'!{grows} || try({live}.spec[0].volume_name != "" && {expands}, false) || {replaced}', message
    )


def _is_nfs_export(stack: StackDocument, claim: KubeObject) -> bool:
    name = claim.spec.get("volume_name")
    if not (name and (volume := stack.named("PersistentVolume", name))):
        return False
    source = dig(volume.spec, "persistent_volume_source") or volume.spec
    return "nfs" in source or dig(source, "csi").get("driver") == "nfs.csi.k8s.io"


def _class_expands(stack: StackDocument, helpers: Helpers, claim: KubeObject, live: str, grows: str) -> str:
    """An expression for whether the claim's class allows expansion, or will once this plan is applied."""
    if thing := stack.named("StorageClass", claim.spec.get("storage_class_name")):
        return as_expression(thing.fields.get("allow_volume_expansion", not thing.manifest))
    query = {
        "for_each": f"${{toset({grows} ? compact([{live}.spec[0].storage_class_name]) : [])}}",
        "metadata": {"name": "${each.key}"},
    }
    return f"values({helpers.lookup(claim, 'kubernetes_storage_class_v1', query)})[0].allow_volume_expansion == true"
