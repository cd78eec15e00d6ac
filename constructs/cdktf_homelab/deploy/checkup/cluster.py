"""Checks that each cluster answers, that its nodes are ready, and that the states account for what is on it."""

import contextlib
import shlex
from collections.abc import Iterator

from ...clusters.record import STACK_PREFIX
from ...terraform.documents import Json, one, resources_of
from ..api import Access, ClusterApi
from ..api_errors import ApiError, Forbidden
from ..project import Stacks, SynthesizedStack
from .finding import Finding, Level, some
from .state import state_file


def check_clusters(stacks: Stacks) -> Iterator[Finding]:
    """Only the clusters that the program names are asked."""
    by_cluster: dict[Access, list[SynthesizedStack]] = {}
    for stack in stacks.values():
        if access := Access.of(stack):
            by_cluster.setdefault(access, []).append(stack)
    for access, users in by_cluster.items():
        if not access.kubeconfig.exists():
            yield _no_kubeconfig(access, users, stacks)
            continue
        try:
            yield from _check_cluster(access, users)
        except ApiError as error:
            yield Finding(Level.PROBLEM, str(error))


def _no_kubeconfig(access: Access, users: list[SynthesizedStack], stacks: Stacks) -> Finding:
    text = f"There is no kubeconfig at {access.kubeconfig}."
    for name, stack in stacks.items():
        if name.startswith(STACK_PREFIX) and not Access.of(stack) and any(name in user.after for user in users):
            return Finding(Level.NOTE, text, f"`homelab up {name}` builds the cluster, and writes it.")
    return Finding(Level.PROBLEM, text, "Copy your cluster's kubeconfig there, or change kubeconfig= of the Site.")


def _check_cluster(access: Access, users: list[SynthesizedStack]) -> Iterator[Finding]:
    api = ClusterApi(access.kubeconfig, access.context)
    yield Finding(Level.OK, f"Kubernetes {api.check()} answers through {access.kubeconfig}.")
    with contextlib.suppress(Forbidden):  # A user may be limited to their own namespaces.
        if down := [node["metadata"]["name"] for node in api.list("Node") if not _is_ready(node)]:
            kubectl = ["kubectl", f"--kubeconfig={access.kubeconfig}"]
            if access.context:
                kubectl.append(f"--context={access.context}")
            fix = f"See why with `homelab run -- {shlex.join(kubectl)} describe node {down[0]}`."
            yield Finding(Level.PROBLEM, f"Nodes that are not ready: {some(down)}.", fix)
        live = {item["metadata"]["name"] for item in api.list("Namespace", only_metadata=True)}
        if lost := [stack.name for stack in users if _namespaces_to_create(stack) & live]:
            text = f"There is no state for {some(lost)}, yet the cluster has the namespace."
            yield Finding(
                Level.PROBLEM, text, "Restore the state from your backup, or take over what runs with adopt()."
            )


def _is_ready(node: Json) -> bool:
    conditions = node.get("status", {}).get("conditions", [])
    return any(item["type"] == "Ready" and item["status"] == "True" for item in conditions)


def _namespaces_to_create(stack: SynthesizedStack) -> set[str]:
    """Those of a stack that has no local state yet, and adopts nothing."""
    path = state_file(stack).path
    if path is None or path.exists() or stack.document.get("import"):
        return set()
    namespaces = [item for item in resources_of(stack.document) if item.type == "kubernetes_namespace_v1"]
    return {str(one(item.body.get("metadata")).get("name")) for item in namespaces}
