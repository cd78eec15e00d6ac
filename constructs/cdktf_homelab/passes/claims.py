"""Orders the edits of a claim and of the workloads that mount it, where Terraform's own order would hang or do harm."""

from __future__ import annotations

import json
from collections import defaultdict

from ..model.document import Documents, StackDocument
from ..objects.namespaces import claims_of
from ..objects.object import KubeObject
from ..syntax.names import address_name
from ..terraform.documents import Json, dig, extend
from ..terraform.references import mentioned_addresses
from ..terraform.templates import has_token, is_known

_CLAIM = "PersistentVolumeClaim"
_LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")
_FOR_ONE_NODE = {"ReadWriteOnce", "ReadWriteOncePod"}

# A workload that still exists has only stopped mounting the claim, or has moved to another stack.
_AWAIT_PODS = """\
echo "$LEAVING" | while read -r workload selector; do
  [ -n "$workload" ] || continue
  command -v kubectl >/dev/null || { echo "kubectl is needed to see $workload stop. Install it." >&2; exit 1; }
  set -- kubectl --context="$CONTEXT" --namespace="$NAMESPACE"
  found=$("$@" get "$workload" --ignore-not-found --output=name) || exit 1
  [ -n "$found" ] || "$@" wait pod --selector="$selector" --for=delete --timeout=600s || exit 1
done"""

# The pods of a workload that has let go of the claim will soon end. Another stack's deploy may be about to see to it.
_REFUSE_IF_MOUNTED = """\
command -v kubectl >/dev/null || exit 0
mounting() {
  kubectl --context="$CONTEXT" --namespace="$NAMESPACE" get "$1" --no-headers --output="custom-columns=\\
K:.kind,N:.metadata.name,D:.metadata.deletionTimestamp,C:..persistentVolumeClaim.claimName" |
    awk '$3 == "<none>" && index("," $4 ",", "," ENVIRON["CLAIM"] ",") { printf " %s/%s", $1, $2 }'
}
for pause in 2 3 5 10 0; do
  [ -n "$(mounting pods)" ] || exit 0
  holders=$(mounting deployments,statefulsets,daemonsets,cronjobs,jobs)
  [ -n "$holders" ] || exit 0
  sleep "$pause"
done
echo "The claim $NAMESPACE/$CLAIM cannot be deleted yet, since it is mounted by:$holders." \\
  "Put the claim back for one deploy without the mount, then remove it. Delete a finished Job with kubectl." >&2
exit 1"""


def order_claims(documents: Documents) -> None:
    """Delete a claim after its mounts, and let no new workload write to it beside the one that it replaces."""
    claims: dict[tuple[object, str, str], KubeObject] = {}
    for stack in documents.values():
        for thing in stack.objects:
            if thing.kind == _CLAIM:
                claims[stack.model.site, thing.namespace, thing.name] = thing
    for stack in documents.values():
        if stack.model.site is None or stack.model.environment.sandbox:  # No pod runs in a sandbox.
            continue
        bodies = {resource.address: resource.body for resource in stack.resources}
        lasting = {thing.resource.address for thing in stack.objects if thing.kind in ("Namespace", "PersistentVolume")}
        for (namespace, name), workloads in _mounts(stack).items():
            claim = claims.get((stack.model.site, namespace, name))
            if claim and claim.document is stack.json and _can_go_last(claim, bodies, lasting):
                claim.resource.body.setdefault("lifecycle", {}).setdefault("create_before_destroy", True)
            if claim is None or set(claim.spec.get("access_modes", ())) <= _FOR_ONE_NODE:
                _await_old_writers(stack, namespace, name, list(filter(_is_named_writer, workloads)))


def allow_replacement(stack: StackDocument, address: str) -> None:
    """Let Terraform replace the claim at ``address``: the old one must go first, and its workloads before it."""
    for claim in stack.objects:
        if claim.resource.address != address or claim.kind != _CLAIM:
            continue
        dig(claim.resource.body, "lifecycle").pop("create_before_destroy", None)
        # The id changes only if the claim is replaced. A manifest has none.
        trigger = address if claim.manifest else f"{address}.id"
        for workload in _mounts(stack).get((claim.namespace, claim.name), ()):
            extend(workload.resource.body.setdefault("lifecycle", {}), "replace_triggered_by", [trigger])


def stop_if_mounted(stack: StackDocument, address: str, namespace: str, name: str) -> Json | None:
    """A ``removed`` block that fails the deletion of a mounted claim, for which the provider would wait 20 minutes."""
    site = stack.model.site
    if site is None or stack.model.environment.sandbox or has_token(f"{site.kubeconfig} {site.context}"):
        return None
    if not is_known(namespace + name):
        return None
    environment = stack.model.kubectl_environment(site) | {"NAMESPACE": namespace, "CLAIM": name}
    check = {"when": "destroy", "command": _REFUSE_IF_MOUNTED, "environment": environment, "quiet": True}
    return {"from": address, "lifecycle": {"destroy": True}, "provisioner": [{"local-exec": check}]}


def _mounts(stack: StackDocument) -> dict[tuple[str, str], list[KubeObject]]:
    """The workloads of a stack, by the namespace and name of each claim that they mount."""
    found = defaultdict(list)
    for thing in stack.objects:
        for name in sorted(claims_of(thing)):
            found[thing.namespace, name].append(thing)
    return found


def _can_go_last(claim: KubeObject, bodies: dict[str, Json], lasting: set[str]) -> bool:
    """Whether ``create_before_destroy`` is safe on a claim.

    Without it Terraform deletes a claim before it updates the workload, while Kubernetes keeps the claim until the
    pod lets go. But Terraform extends it to all that the claim waits for, and a StorageClass, a Job or a release
    could then no longer be replaced under its own name. Those in ``lasting`` never are: namespaces and bound volumes.
    """
    pending, seen = [claim.resource.address], set()
    while pending:
        address = pending.pop()
        seen.add(address)
        awaited = (mentioned_addresses(bodies[address]) & bodies.keys()) - seen
        if not awaited <= lasting:
            return False
        pending += awaited
    return True


def _selector(workload: KubeObject) -> str:
    labels = dig(workload.spec, "selector", "match_labels")
    return ",".join(f"{key}={value}" for key, value in sorted(labels.items()))


def _is_named_writer(workload: KubeObject) -> bool:
    """Whether it keeps pods running that kubectl can find, with the site's kubeconfig and names known at synth."""
    if workload.kind not in _LONG_RUNNING or workload.resource.body.keys() & {"count", "for_each", "provider"}:
        return False
    return all(text and is_known(text) for text in (workload.namespace, workload.name, _selector(workload)))


def _await_old_writers(stack: StackDocument, namespace: str, claim: str, writers: list[KubeObject]) -> None:
    """Put a resource between a claim's writers that is replaced when they change, and then waits for the old pods.

    The provider does not wait for a deleted workload's pods, and ReadWriteOnce lets the pods of one node share a
    volume. Terraform deletes the old workload, then this resource, and only then creates the new workload.
    """
    site = stack.model.site
    # A provisioner that runs on deletion may refer to no other resource.
    if site is None or has_token(f"{site.kubeconfig} {site.context}") or not is_known(claim) or not writers:
        return
    environment = stack.model.kubectl_environment(site)
    lines = sorted(f"{writer.kind.lower()}/{writer.name} {_selector(writer)}" for writer in writers)
    environment["NAMESPACE"] = namespace
    environment["LEAVING"] = f'${{join("\\n", setsubtract(self.triggers_replace, {json.dumps(lines)}))}}'
    wait: Json = {"when": "destroy", "command": _AWAIT_PODS, "environment": environment, "quiet": True}
    name = address_name(f"homelab-writers--{namespace}--{claim}")
    body = {"triggers_replace": lines, "provisioner": [{"local-exec": wait}]}
    stack.json["resource"].setdefault("terraform_data", {})[name] = body
    for writer in writers:
        extend(writer.resource.body, "depends_on", [f"terraform_data.{name}"])
