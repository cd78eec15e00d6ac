"""Looks on the cluster for the claims that a plan would delete along with something else, whoever made them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..errors import CommandError
from ..lock.plans import Loss
from ..lock.records import Entry, Kind
from ..objects.kinds import HELM_RELEASE
from ..objects.object import KubeObject, owned_object
from ..terraform.documents import Json, Resource, dig
from .api import ClusterApi
from .api_errors import ApiError, Forbidden
from .chart_claims import rendered_names
from .engine import Plan, Progress
from .rollout.steps import steps_of

_CLAIM = "PersistentVolumeClaim"
_LONGEST_CHAIN = 6
"""Owners may name each other in a circle."""


def claims_taken_along(plan: Plan, released: Sequence[Entry]) -> list[Loss]:
    """A loss for each namespace, Helm release or custom resource whose deletion would take claims.

    ``released`` are the entries of the site's lock file that may be deleted.
    """
    deleted = [thing for _, thing in deleted_objects(plan.raw)]
    containers = [thing for thing in deleted if thing.kind in ("Namespace", HELM_RELEASE) or thing.group]
    containers = [thing for thing in containers if not _is_released(thing, released)]
    if not containers:
        return []
    api = ClusterApi.of(plan.stack)
    if api is None:
        return _unseen(containers, "the stack's providers name no kubeconfig file")
    declared = {(thing.namespace, thing.name) for thing in deleted if thing.kind == _CLAIM}  # The lock judges those.
    losses = []
    for container in containers:
        try:
            claims = [claim for claim in _claims_of(api, container) if _name(claim) not in declared]
        except ApiError as error:
            raise CommandError(f"Cannot look for claims that would go with the {container.title}. {error}") from None
        if names := sorted(_name(claim) for claim in claims if _is_wanted(claim, released)):
            losses.append(_loss(container, names))
    return losses


def claims_dropped_by_charts(plan: Plan, released: Sequence[Entry], say: Progress) -> list[Loss]:
    """A loss for each Helm upgrade after which the chart no longer has a claim that it made."""
    api, losses = ClusterApi.of(plan.stack), []
    for step in steps_of(plan).values():
        if not (api and step.ref.is_release and step.actions == ["update"]):
            continue
        release = step.thing
        try:
            own = [claim for claim in _visible_claims(api, release) if _is_uninstalled_with(claim, release)]
        except Forbidden:
            continue
        wanted = sorted(_name(claim) for claim in own if _is_wanted(claim, released))
        if not wanted:
            continue
        staying = rendered_names(api, plan.stack.folder, step.item["change"])
        if staying is None:
            say(f"cannot render the {release.title} before its upgrade. See that it still has {_listed(wanted)}")
        elif names := [name for name in wanted if (_CLAIM, *name) not in staying]:
            what = f"{_listed(names)}, which the chart of the {release.title} no longer has"
            losses.append(
                Loss(step.address, "delete", what, f"Undo the edit, or copy the data out. {_giving_up(names)}")
            )
    return losses


def _unseen(containers: list[KubeObject], reason: str) -> list[Loss]:
    fix = "See that it holds no claim that you want, then deploy once with `cdktf deploy`."
    return [
        Loss(thing.resource.address, "delete", f"the {thing.title}, whose claims cannot be seen: {reason}", fix)
        for thing in containers
        if not thing.group
    ]


def deleted_objects(plan: Json) -> Iterator[tuple[str, KubeObject]]:
    """The Kubernetes objects and Helm releases that a plan deletes or replaces, each after its address."""
    for item in plan.get("resource_changes", []):
        if item["mode"] == "managed" and "delete" in item["change"]["actions"]:
            before = Resource(item["type"], item["name"], item["change"].get("before") or {})
            if thing := owned_object({}, before):
                yield item["address"], thing


def _is_released(container: KubeObject, released: Sequence[Entry]) -> bool:
    """Whether it was protected for the sake of its claims, and the user has given it up."""
    if container.kind == "Namespace":
        identities = [(Kind.PROTECTED, "", f"Namespace/{container.name}")]
    else:
        label = f"{container.kind_in_words}/{container.name}"
        identities = [
            (Kind.PROTECTED, container.namespace, label),
            (Kind.LONGHORN, container.namespace, container.name),
        ]
    return any(entry.identity in identities for entry in released)


def _claims_of(api: ClusterApi, container: KubeObject) -> list[Json]:
    if container.kind == "Namespace":
        return api.list(_CLAIM, container.name)
    if container.kind != HELM_RELEASE:
        claims = api.list(_CLAIM, container.namespace or None)
    else:
        claims = _visible_claims(api, container)
    doomed = []
    if container.kind == HELM_RELEASE:
        spaces = api.list("Namespace", labels="app.kubernetes.io/managed-by=Helm") if claims else []
        doomed = [space["metadata"]["name"] for space in spaces if _is_uninstalled_with(space, container)]
    return [claim for claim in claims if _name(claim)[0] in doomed or _goes_with(api, claim, container)]


def _visible_claims(api: ClusterApi, release: KubeObject) -> list[Json]:
    try:
        return api.list(_CLAIM)  # A chart may put objects in any namespace.
    except Forbidden:
        return api.list(_CLAIM, release.namespace)


def _goes_with(api: ClusterApi, live: Json, container: KubeObject, depth: int = 0) -> bool:
    """Whether an object is deleted with ``container``: by Helm, or by the garbage collector through its owners."""
    if container.kind == HELM_RELEASE and _is_uninstalled_with(live, container):
        return True
    for owner in live["metadata"].get("ownerReferences", []):
        if (owner["kind"], owner["name"]) == (container.kind, container.name):
            return True
        if depth < _LONGEST_CHAIN:
            found = api.get(owner["kind"], owner["name"], _name(live)[0], api_version=owner["apiVersion"])
            if found and _goes_with(api, found, container, depth + 1):
                return True
    return False


def _is_uninstalled_with(live: Json, release: KubeObject) -> bool:
    notes = dig(live, "metadata", "annotations")
    owner = notes.get("meta.helm.sh/release-namespace"), notes.get("meta.helm.sh/release-name")
    return owner == (release.namespace, release.name) and notes.get("helm.sh/resource-policy") != "keep"


def _is_wanted(claim: Json, released: Sequence[Entry]) -> bool:
    """False for a claim that is on its way out, is a pod's scratch space, or has been released."""
    metadata = claim["metadata"]
    if "deletionTimestamp" in metadata or any(owner["kind"] == "Pod" for owner in metadata.get("ownerReferences", [])):
        return False
    return not any(entry.namespace == metadata["namespace"] and _covers(entry, metadata) for entry in released)


def _covers(entry: Entry, claim: Json) -> bool:
    first, _, second = entry.name.partition("/")
    if entry.kind is Kind.CLAIM_TEMPLATE:
        return re.fullmatch(rf"{re.escape(second)}-{re.escape(first)}-\d+", claim["name"]) is not None
    if entry.kind is Kind.PROTECTED and first == "Helm release":
        instance = claim.get("labels", {}).get("app.kubernetes.io/instance")
        return second in (instance, claim.get("annotations", {}).get("meta.helm.sh/release-name"))
    return entry.kind is Kind.CLAIM and entry.name == claim["name"]


def _name(live: Json) -> tuple[str, str]:
    return live["metadata"].get("namespace", ""), live["metadata"]["name"]


def _loss(container: KubeObject, names: list[tuple[str, str]]) -> Loss:
    what = f"the {container.title}, and with it {_listed(names)}"
    fix = f"Put it back under the same name, or copy the data out. {_giving_up(names)}"
    return Loss(container.resource.address, "delete", what, fix)


def _listed(names: list[tuple[str, str]]) -> str:
    return f"the claim{'s' if names[1:] else ''} {', '.join(map('/'.join, names))}"


def _giving_up(names: list[tuple[str, str]]) -> str:
    commands = " and ".join(
        f"`kubectl -n {space} delete pvc --wait=false {' '.join(name for other, name in names if other == space)}`"
        for space in dict.fromkeys(space for space, _ in names)
    )
    return f"To lose the data, first run {commands}."
