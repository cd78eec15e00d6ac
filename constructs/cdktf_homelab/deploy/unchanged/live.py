"""What a stack's plan would see on the cluster."""

from __future__ import annotations

import json

from ...terraform.documents import Json
from ..health.survey import ONLY_METADATA, Ref, Survey, label
from .reads import ANY, Reads


def live_view(survey: Survey, reads: Reads) -> bytes:
    """Text that differs whenever one of the objects does, unless only in a status that the plan cannot see."""
    items = [item for ref in reads.objects for item in _matching(survey, ref)]
    if reads.definitions:
        definitions = survey.all_of("CustomResourceDefinition")
        items += [item for item in definitions if item["metadata"]["name"].partition(".")[2] in reads.definitions]
    if not reads.sees_status:
        items = [_without_status(item) for item in items]
    return json.dumps([survey.version, items], sort_keys=True).encode()


def _matching(survey: Survey, ref: Ref) -> list[Json]:
    kind, labels = ("Secret", "owner=helm") if ref.is_release else (ref.kind, "")
    if ref.namespace == ANY or (ref.name == ANY and not ref.namespace):
        items = survey.all_of(kind, api_version=ref.api_version, labels=labels)
    elif ref.name == ANY or ref.is_release:
        items = survey.objects(kind, ref.namespace, api_version=ref.api_version, labels=labels)
    else:
        items = list(filter(None, [survey.find(ref)]))
    return [item for item in items if ref.name in (ANY, label(item, "name") if labels else item["metadata"]["name"])]


def _without_status(item: Json) -> Json:
    if item["kind"] in ONLY_METADATA:  # Its content is not listed, so its version has to stand for that.
        return item
    metadata = {key: value for key, value in item["metadata"].items() if key not in ("resourceVersion", "generation")}
    # Who wrote when shows an edit that was made and undone, perhaps while the plan was looking.
    writers = [entry for entry in metadata.get("managedFields", ()) if not _wrote_only_status(entry)]
    return item | {"metadata": metadata | {"managedFields": writers}, "status": None}


def _wrote_only_status(entry: Json) -> bool:
    return entry.get("subresource") == "status" or entry.get("fieldsV1", {}).keys() <= {"f:status"}
