"""Secrets that External Secrets fills from the site's store, so that their values never enter Terraform state."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..terraform.documents import Json, compact
from ..terraform.templates import literal_tree, object_mark
from .base import KubernetesObject, ObjectOptions, read_text
from .config import SecretSource
from .manifest import declare_gate, declare_manifest

_DURATION = re.compile(r"0|(?:\d+(?:h|ms|m|s))+")


@dataclass(frozen=True)
class FromStore:
    """A secret that External Secrets reads from the site's store, so that it never enters Terraform state."""

    path: str
    """The entry's path in the store."""
    property: str | None = None
    """One of the entry's properties. None stands for the whole entry."""

    def __str__(self) -> str:
        return object_mark(f"store entry {self.path}")


class ExternalSecret(SecretSource):
    """A Secret of the same name, filled from the secret store. What uses it is applied only once it is Ready.

    Args:
        scope: The stack, or a construct in it.
        name: The name of the ExternalSecret and of its Secret.
        extract: Paths in the store. Each of their properties becomes a key.
        keys: Single keys, each with its place in the store as ``FromStore("path", "property")``.
        template: Files to build from the fetched values, as text or the path of a file. ``{{ .key }}`` stands for a
            value. The Secret then holds these files alone.
        type: The Secret's type.
        secret_labels: The Secret's labels. With these, a type or a template, it no longer gets the ExternalSecret's.
        secret_annotations: The Secret's annotations, in the same way.
        refresh: How often the store is read again. ``"0"`` reads it once.
        store: The ClusterSecretStore. Defaults to the site's.
        timeout: Seconds to wait for it to become Ready.
    """

    _kind = "ExternalSecret"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        extract: str | Sequence[str] = (),
        keys: Mapping[str, FromStore] | None = None,
        template: Mapping[str, str | Path] | None = None,
        type: str | None = None,
        secret_labels: Mapping[str, str] | None = None,
        secret_annotations: Mapping[str, str] | None = None,
        refresh: str = "1h",
        store: str | KubernetesObject | None = None,
        timeout: int = 120,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        paths = [extract] if isinstance(extract, str) else extract
        if not (paths or keys):
            report(
                self,
                "it fetches nothing",
                "Pass extract='path/in/store' or keys={'KEY': FromStore('path', 'property')}.",
            )
        if "" in (*paths, *(place.path for place in (keys or {}).values())):
            report(self, "a path in the store is empty", "Name the entry to read.")
        if not _DURATION.fullmatch(refresh):
            report(self, f"refresh is {refresh!r}", "Use hours, minutes and seconds, such as '15m' or '24h'.")
        files = {key: read_text(self, t) if isinstance(t, Path) else t for key, t in (template or {}).items()}
        self._keys = list(files) or (None if paths else list(keys or ()))
        if "spec" in self._patch:  # It may fetch or build other keys.
            self._keys = None
        metadata = compact({"labels": secret_labels, "annotations": secret_annotations})
        shaping = compact({"type": type or None, "data": files, "metadata": metadata})
        target_template = {"engineVersion": "v2", **shaping} if shaping else None
        spec = {
            "refreshInterval": refresh,
            "secretStoreRef": {
                "kind": "ClusterSecretStore",
                "name": self._with_names(store or self._site.secret_store, "store"),
            },
            "target": compact({"name": name, "template": target_template}),
            "dataFrom": [{"extract": {"key": path}} for path in paths],
            "data": [_fetch(key, place) for key, place in (keys or {}).items()],
        }
        declare_manifest(self, "external-secrets.io/v1", "ExternalSecret", {"spec": literal_tree(compact(spec))})
        declare_gate(self, "Ready", timeout)


def _fetch(key: str, place: FromStore) -> Json:
    return {"secretKey": key, "remoteRef": compact({"key": place.path, "property": place.property or None})}
