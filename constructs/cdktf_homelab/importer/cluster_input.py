"""Reads the objects of live namespaces. It sends nothing but GET requests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..deploy.api import ClusterApi
from ..deploy.api_errors import ApiError, Forbidden
from ..errors import CommandError, did_you_mean
from ..syntax.names import DNS_LABEL
from ..terraform.documents import Json, dig, many

_RECORDS = ("Event", "Lease", "EndpointSlice", "ControllerRevision", "PodMetrics", "CiliumEndpoint", "PolicyReport")
"""Kinds in which the cluster keeps its own notes."""
RELEASE_LABELS = "owner=helm,status=deployed"


class Reading(NamedTuple):
    """What a cluster gave."""

    objects: list[Json]
    releases: list[Json]
    """The Secrets in which Helm keeps its deployed releases."""
    unread: list[str]
    """What could not be listed, and why."""


def read_cluster(api: ClusterApi, namespaces: Sequence[str]) -> Reading:
    """Every object of the namespaces, with the volumes and cluster roles that are theirs alone."""
    reading = Reading([_namespace(api, name) for name in namespaces], [], [])
    for api_version, kind in _kinds(api, reading.unread):
        # One request for the whole cluster is quicker than one for each of many namespaces.
        scopes: Sequence[str | None] = [None] if len(namespaces) > 10 else namespaces
        for scope in scopes:
            found = _listed(api, reading, kind, scope, api_version=api_version, only_metadata=kind == "Secret")
            reading.objects.extend(live for live in found if live["metadata"].get("namespace") in namespaces)
    stored = [live for live in reading.objects if dig(live, "metadata", "labels").get("owner") == "helm"]
    for namespace in {live["metadata"]["namespace"] for live in stored}:
        reading.releases.extend(api.list("Secret", namespace, labels=RELEASE_LABELS))
    reading.objects.extend(list(_cluster_wide(api, reading, namespaces)))
    return reading


def _namespace(api: ClusterApi, name: str) -> Json:
    if fault := DNS_LABEL.fault(name):
        raise CommandError(f"The namespace {fault.message}. {fault.fix}")
    if found := api.get("Namespace", name):
        return found
    names = [namespace["metadata"]["name"] for namespace in api.list("Namespace")]
    raise CommandError(f"The cluster has no namespace {name!r}. {did_you_mean(name, names)}")


def _kinds(api: ClusterApi, unread: list[str]) -> Iterator[tuple[str, str]]:
    """Each namespaced kind that can be written, in its group's most preferred version."""
    groups = [["v1"]]
    for group in api.request("GET", "/apis")["groups"]:
        versions = [group["preferredVersion"], *group["versions"]]
        groups.append(list(dict.fromkeys(version["groupVersion"] for version in versions)))
    for group_versions in groups:
        seen = set(_RECORDS)
        for version in group_versions:
            try:
                served = api.request("GET", "/api/v1" if version == "v1" else f"/apis/{version}")["resources"]
            except ApiError as error:
                unread.append(f"{version}: {error}")
                continue
            for resource in served:
                if (
                    resource["namespaced"]
                    and {"list", "create"} <= set(resource["verbs"])
                    and resource["kind"] not in seen
                ):
                    seen.add(resource["kind"])
                    yield version, resource["kind"]


def _listed(
    api: ClusterApi,
    reading: Reading,
    kind: str,
    namespace: str | None = None,
    *,
    api_version: str = "",
    only_metadata: bool = False,
) -> list[Json]:
    try:
        return api.list(kind, namespace, api_version=api_version, only_metadata=only_metadata)
    except Forbidden as error:
        reading.unread.append(f"{kind}: {error}")
        return []


def _cluster_wide(api: ClusterApi, reading: Reading, namespaces: Sequence[str]) -> Iterator[Json]:
    claims = [live for live in reading.objects if live["kind"] == "PersistentVolumeClaim"]
    bound = {dig(claim, "spec").get("volumeName") for claim in claims}
    for volume in _listed(api, reading, "PersistentVolume") if claims else ():
        made_by_hand = "pv.kubernetes.io/provisioned-by" not in dig(volume, "metadata", "annotations")
        if volume["metadata"]["name"] in bound and made_by_hand:
            yield volume
    ours, theirs = set(), set()
    for binding in _listed(api, reading, "ClusterRoleBinding"):
        homes = {subject.get("namespace") for subject in many(binding.get("subjects"))}
        if len(homes) == 1 and homes <= set(namespaces) and not _is_built_in(binding):
            ours.add(binding["roleRef"]["name"])
            yield binding
        else:
            theirs.add(binding["roleRef"]["name"])
    for role in _listed(api, reading, "ClusterRole") if ours else ():
        if role["metadata"]["name"] in ours - theirs and not _is_built_in(role):
            yield role


def _is_built_in(live: Json) -> bool:
    return "kubernetes.io/bootstrapping" in dig(live, "metadata", "labels")
