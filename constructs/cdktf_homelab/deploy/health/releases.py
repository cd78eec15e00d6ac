"""Reads the records that Helm keeps of a release, one Secret for each revision."""

from __future__ import annotations

import base64
import gzip
import json
from dataclasses import dataclass

from ...terraform.documents import Json
from ..api import ClusterApi
from .survey import Ref, Survey, annotation, label


@dataclass(frozen=True)
class Revision:
    record: Ref
    number: int
    status: str
    """Such as ``deployed``, ``failed`` or ``pending-upgrade``."""
    created: str

    @property
    def pending(self) -> bool:
        return self.status.startswith("pending-")

    def read(self, api: ClusterApi) -> Json:
        """All that Helm noted, values and manifests included. Empty if the record has gone."""
        secret = api.get("Secret", self.record.name, self.record.namespace)
        if secret is None:
            return {}
        return dict(json.loads(gzip.decompress(base64.b64decode(base64.b64decode(secret["data"]["release"])))))


def encoded(release: Json) -> str:
    """The reverse of ``Revision.read``: the value of the key ``release`` in a record."""
    return base64.b64encode(base64.b64encode(gzip.compress(json.dumps(release).encode()))).decode()


def last_revision(survey: Survey, release: Ref) -> Revision | None:
    """None if Helm has no release of this name."""
    records = survey.objects("Secret", release.namespace, labels="owner=helm")
    revisions = [
        Revision(
            Ref.to(item), int(label(item, "version")), label(item, "status"), item["metadata"]["creationTimestamp"]
        )
        for item in records
        if label(item, "name") == release.name
    ]
    return max(revisions, key=lambda revision: revision.number, default=None)


def members(survey: Survey, release: Ref, *kinds: str) -> list[Json]:
    """The objects of some kinds that a release made in its own namespace."""
    found = []
    for kind in kinds:
        found += survey.evidence(kind, release.namespace)
    return [item for item in found if annotation(item, "meta.helm.sh/release-name") == release.name]


def running_hooks(content: Json, namespace: str) -> list[Ref]:
    """The hook Jobs that Helm is waiting for. ``content`` is from ``Revision.read``."""
    running = [hook for hook in content.get("hooks") or () if hook.get("last_run", {}).get("phase") == "Running"]
    return [Ref("Job", namespace, hook["name"]) for hook in running if hook["kind"] == "Job"]
