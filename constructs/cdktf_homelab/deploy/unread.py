"""Fills in the live labels and annotations that the Kubernetes provider does not read.

It skips keys under ``kubernetes.io`` that its state lacks. So when an Ingress is adopted, or was given middlewares by
hand, the plan would show the chain that is about to be overwritten as absent.
"""

import contextlib
import copy
from dataclasses import replace

from ..objects.object import owned_object
from ..terraform.documents import Json, Resource, dig
from .api import ClusterApi
from .api_errors import ApiError
from .changes import read_changes
from .engine import Plan


def with_live_metadata(plan: Plan) -> Plan:
    """The plan, with changes that show those values too. A cluster that does not answer leaves it as it is."""
    items = plan.raw.get("resource_changes", [])
    if not any(map(_unread_keys, items)) or (api := ClusterApi.of(plan.stack)) is None:
        return plan
    filled = [_filled(api, item) if _unread_keys(item) else item for item in items]
    return replace(plan, changes=read_changes(plan.raw | {"resource_changes": filled}, plan.redact))


def _unread_keys(item: Json) -> list[tuple[str, str]]:
    before, after = item["change"].get("before"), item["change"].get("after")
    if not (before and item["type"].startswith("kubernetes_")):
        return []
    found = []
    for field in ("annotations", "labels"):
        added = dig(after, "metadata", field).keys() - dig(before, "metadata", field).keys()
        found += [(field, key) for key in added if key.partition("/")[0].endswith("kubernetes.io")]
    return found


def _filled(api: ClusterApi, item: Json) -> Json:
    item = copy.deepcopy(item)
    before, live = item["change"]["before"], None
    if thing := owned_object({}, Resource(item["type"], item["name"], before)):
        with contextlib.suppress(ApiError):
            live = api.get(thing.kind, thing.name, thing.namespace or None, api_version=thing.api_version)
    for field, key in _unread_keys(item):
        if key in dig(live, "metadata", field):
            metadata = dig(before, "metadata")
            metadata[field] = dig(metadata, field) | {key: dig(live, "metadata", field)[key]}
    return item
