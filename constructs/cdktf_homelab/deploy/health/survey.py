"""One look at a cluster, in as few requests as the user's permissions allow."""

from __future__ import annotations

import contextlib
import time
from collections import defaultdict
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ...objects.kinds import KINDS
from ...objects.object import KubeObject
from ...terraform.documents import Json, dig, many
from ...terraform.templates import unescape
from ..api import ClusterApi
from ..api_errors import Forbidden

ONLY_METADATA = ("ConfigMap", "CustomResourceDefinition", "Secret")
"""Large or secret, and with no status worth reading."""


class Ref(NamedTuple):
    """Names an object, or a Helm release."""

    kind: str
    namespace: str
    name: str
    api_version: str = ""
    """Needed only for a custom resource."""

    @classmethod
    def to(cls, item: Json) -> Ref:
        return cls(item["kind"], item["metadata"].get("namespace", ""), item["metadata"]["name"])

    @classmethod
    def of(cls, thing: KubeObject) -> Ref:
        api_version = "" if thing.kind in KINDS and not thing.group else thing.api_version
        return cls(thing.kind, unescape(thing.namespace), unescape(thing.name), api_version)

    def __str__(self) -> str:
        kind = "Helm release" if self.is_release else self.kind
        return f"{kind} {self.namespace}/{self.name}" if self.namespace else f"{kind} {self.name}"

    @property
    def is_release(self) -> bool:
        return self.kind == "HelmRelease" and not self.api_version


class _Query(NamedTuple):
    kind: str
    api_version: str
    labels: str


class Survey:
    """Lists each kind once, when it is first asked for: in one namespace, or with ``everywhere`` in all."""

    def __init__(self, api: ClusterApi, *, everywhere: bool = False) -> None:
        self.api = api
        self._everywhere = everywhere
        self._site_wide: dict[_Query, dict[str, list[Json]] | None] = {}
        self._by_namespace: dict[tuple[_Query, str], list[Json]] = {}
        self._by_name: dict[_Query, dict[tuple[str, str], Json]] = {}
        self._by_owner: dict[tuple[str, str], dict[str, list[Json]]] = {}

    @cached_property
    def version(self) -> str:
        """The server's version."""
        return self.api.check()

    def all_of(self, kind: str, *, api_version: str = "", labels: str = "") -> list[Json]:
        """The objects of a kind in every namespace. It raises ``Forbidden`` if the user may not list them."""
        query = _Query(kind, api_version, labels)
        grouped = self._in_all_namespaces(query)
        return self._list(query, "") if grouped is None else list(chain.from_iterable(grouped.values()))

    def objects(self, kind: str, namespace: str = "", *, api_version: str = "", labels: str = "") -> list[Json]:
        """The objects of a kind in a namespace. It raises ``Forbidden`` if the user may not list them."""
        query = _Query(kind, api_version, labels)
        if (grouped := self._in_all_namespaces(query)) is not None:
            return grouped.get(namespace, [])
        if (query, namespace) not in self._by_namespace:
            self._by_namespace[query, namespace] = self._list(query, namespace)
        return self._by_namespace[query, namespace]

    def evidence(self, kind: str, namespace: str = "", *, api_version: str = "", labels: str = "") -> list[Json]:
        """Like ``objects``, for what only explains: without the permission there is none."""
        with contextlib.suppress(Forbidden):
            return self.objects(kind, namespace, api_version=api_version, labels=labels)
        self._by_namespace[_Query(kind, api_version, labels), namespace] = []
        return []

    def find(self, ref: Ref) -> Json | None:
        """An object, or None if there is none."""
        query = _Query(ref.kind, ref.api_version, "")
        if self._in_all_namespaces(query) is None:
            return self.api.get(ref.kind, ref.name, ref.namespace, api_version=ref.api_version)
        if query not in self._by_name:
            items = self.all_of(ref.kind, api_version=ref.api_version)
            self._by_name[query] = {(Ref.to(item).namespace, Ref.to(item).name): item for item in items}
        return self._by_name[query].get((ref.namespace, ref.name)) or self._by_name[query].get(("", ref.name))

    def lacks(self, ref: Ref) -> bool:
        """Whether an object is known not to exist."""
        with contextlib.suppress(Forbidden):
            return self.find(ref) is None
        return False

    def owned(self, kind: str, owner: Json) -> list[Json]:
        """The objects of a kind that ``owner`` made, oldest first."""
        namespace = owner["metadata"]["namespace"]
        if (kind, namespace) not in self._by_owner:
            by_owner = defaultdict(list)
            for item in self.evidence(kind, namespace):
                for reference in item["metadata"].get("ownerReferences", ()):
                    by_owner[reference["uid"]].append(item)
            self._by_owner[kind, namespace] = by_owner
        found = self._by_owner[kind, namespace].get(owner["metadata"]["uid"], [])
        return sorted(found, key=lambda item: item["metadata"]["creationTimestamp"])

    def warning(self, item: Json, *reasons: str, container: str = "", starting: str | tuple[str, ...] = "") -> str:
        """The latest warning about an object, or one of its containers, with one of these reasons. Empty if none."""
        events = [
            event
            for event in self.evidence("Event", item["metadata"]["namespace"])
            if event["involvedObject"].get("uid") == item["metadata"]["uid"]
            and event.get("reason") in reasons
            and event.get("message", "").startswith(starting)
            and (not container or event["involvedObject"].get("fieldPath", "").endswith(f"{{{container}}}"))
        ]
        latest = max(events, key=lambda event: event.get("lastTimestamp") or event.get("eventTime") or "", default={})
        return str(latest.get("message", ""))

    def _in_all_namespaces(self, query: _Query) -> dict[str, list[Json]] | None:
        if self._everywhere and query not in self._site_wide:
            self._site_wide[query] = None
            with contextlib.suppress(Forbidden):
                grouped = defaultdict(list)
                for item in self._list(query, ""):
                    grouped[item["metadata"].get("namespace", "")].append(item)
                self._site_wide[query] = grouped
        return self._site_wide.get(query)

    def _list(self, query: _Query, namespace: str) -> list[Json]:
        return self.api.list(
            query.kind,
            namespace,
            api_version=query.api_version,
            labels=query.labels,
            fields="type=Warning" if query.kind == "Event" else "",
            only_metadata=query.kind in ONLY_METADATA,
        )


class Surveys:
    """One look at each of a site's clusters, in all namespaces."""

    def __init__(self) -> None:
        self._surveys: dict[ClusterApi, Survey] = {}

    def of(self, api: ClusterApi) -> Survey:
        return self._surveys.setdefault(api, Survey(api, everywhere=True))


def condition(item: Json, type_: str) -> Json:
    """One of an object's status conditions. Empty if it has none of that type."""
    conditions = many(dig(item, "status").get("conditions"))
    return next((entry for entry in conditions if entry.get("type") == type_), {})


def holds(item: Json, type_: str) -> bool:
    """Whether a status condition is true."""
    return condition(item, type_).get("status") == "True"


def annotation(item: Json, name: str) -> str:
    return str(item["metadata"].get("annotations", {}).get(name, ""))


def label(item: Json, name: str) -> str:
    return str(item["metadata"].get("labels", {}).get(name, ""))


def is_leaving(item: Json) -> bool:
    return "deletionTimestamp" in item["metadata"]


def age(timestamp: str | None) -> float:
    """The seconds since a time that the cluster gave. 0 if it gave none."""
    return time.time() - datetime.fromisoformat(timestamp).timestamp() if timestamp else 0
