"""Moves the wait for a rollout from the providers to gates, and lets a failed Helm release be tried again.

A provider's wait names no cause, ignores Ctrl-C, taints a new workload when it fails, and forgets a failed update. A
gate that fails is tainted in the workload's place, so every later apply waits again until the workload runs.
"""

from __future__ import annotations

import json
import re

from ..model.document import StackDocument
from ..objects.access import Kubeconfig, is_single_and_local, kubeconfig_of
from ..objects.chart_version import state_version
from ..objects.kinds import HELM_RELEASE, MANIFEST
from ..objects.object import KubeObject
from ..syntax.names import digest
from ..terraform.documents import Json, extend, many, one
from ..terraform.gates import PYTHON, UNTOUCHED, WAIT_FLAGS, Gate

_WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Job")
_ADDRESS = re.compile(r"\b(?:kubernetes|helm)_\w+\.[A-Za-z_][\w-]*")
_EXPRESSION = re.compile(r"\$\{(?<!\$\$\{)[^}]*")  # With the "${" first, the search skips straight to each.
_CONTENT = ("chart", "version", "repository", "values", "set", "set_list", "set_sensitive", "description")
"""What a release installs. The hash of these is in users' state: computing it in another way upgrades every release."""

# Everything variable arrives in the environment, so no user text reaches the shell line.
_SCRIPT = f"""\
case " ${UNTOUCHED} " in *" $GATE "*) exit 0 ;; esac
for python in "${PYTHON}" python3 python; do
  "$python" -c 'import cdktf_homelab.deploy.rollout' 2>/dev/null && exec "$python" -m cdktf_homelab.deploy.rollout
done
type kubectl >/dev/null || {{ echo "Put kubectl, or the project's Python, on PATH to check $KIND $NAME."; exit 1; }}
k() {{ kubectl --context="$CONTEXT" --namespace="$NAMESPACE" "$@"; }}
case $TASK-$KIND in
claim-*) found=$(k get secrets -l "owner=helm,name=$NAME" -o name) || exit 1
  [ -z "$found" ] || {{ tofu state list || terraform state list; }} 2>/dev/null | grep -qxF "$ADDRESS" ||
    {{ echo "Helm has a release $NAME that is not in this stack's state. See adopt()."; exit 1; }} ;;
*-HelmRelease) ;;
*-Job) k wait "job/$NAME" --for='jsonpath={{.status.conditions[0].status}}=True' --timeout="$TIMEOUT"
  end=$(k get "job/$NAME" --ignore-not-found -o 'jsonpath=conditions: {{.status.conditions[*].type}}') || exit 1
  case $end in "" | *Complete* | *Success*) ;; *) echo "Job $NAME is not complete. Its $end"; exit 1 ;; esac ;;
*) [ "$(k get "$KIND/$NAME" -o 'jsonpath={{.spec.updateStrategy.type}}')" = OnDelete ] ||
  k rollout status "$KIND/$NAME" --timeout="$TIMEOUT" ;;
esac
"""


def add_gates(stack: StackDocument) -> None:
    """Add the gates of a finished document, and make whatever comes after a resource come after its rollout."""
    kubeconfig = kubeconfig_of(stack.json)
    if stack.model.namespace is None or kubeconfig is None:
        return
    gated = set()
    for thing in stack.objects:
        body = thing.resource.body
        if thing.resource.type == MANIFEST or not (thing.name and is_single_and_local(body)):
            continue
        if thing.kind == HELM_RELEASE:
            _guard_release(stack, thing, kubeconfig)
        if thing.kind in (*_WORKLOADS, HELM_RELEASE) and body.get(WAIT_FLAGS[thing.kind], True) is True:
            gated.add(thing.resource.address)
            _await_rollout(stack.json, thing, kubeconfig)
    if gated:
        _follow_gates(stack.json, gated)


def _await_rollout(document: Json, thing: KubeObject, kubeconfig: Kubeconfig) -> None:
    body, address = thing.resource.body, thing.resource.address
    timeouts = one(body.get("timeouts"))
    if thing.kind == HELM_RELEASE:  # Helm goes on waiting too: any change of its arguments would upgrade the release.
        timeout = f"{body.get('timeout', 300)}s"
    else:
        timeout = timeouts.get("update") or timeouts.get("create") or "600s"
        body[WAIT_FLAGS[thing.kind]] = False
    wait = _provisioner(document, Gate.ROLLOUT, thing, kubeconfig, TIMEOUT=timeout)
    # replace_triggered_by sees an update, but not that an object which was lost is created again.
    birth = "metadata.first_deployed" if thing.kind == HELM_RELEASE else "metadata[0].uid"
    again = {"triggers_replace": f"${{{address}.{birth}}}", "lifecycle": {"replace_triggered_by": [address]}}
    _add(document, Gate.ROLLOUT, thing, again | {"provisioner": [wait]})
    if thing.kind == "Job":  # One that fails must be tainted itself, to run again.
        body["provisioner"] = [wait, *many(body.get("provisioner"))]


def _guard_release(stack: StackDocument, release: KubeObject, kubeconfig: Kubeconfig) -> None:
    document, body, address = stack.json, release.resource.body, release.resource.address
    # Helm's provider takes a release that it cannot read for one that is gone. This fails the plan instead.
    document.setdefault("data", {}).setdefault("kubernetes_server_version", {})["homelab-reachable"] = {}
    if any(block.get("to") == address for block in many(document.get("import"))):
        return  # Adoption takes over what a failed install left.
    stamp = {"input": "${plantimestamp()}", "lifecycle": {"ignore_changes": ["input"]}}
    claim: Json = stamp | {"triggers_replace": [release.namespace, release.name]}
    if "depends_on" in body:
        claim["depends_on"] = list(body["depends_on"])
    content = digest(json.dumps([body.get(key) for key in _CONTENT], sort_keys=True), 16)
    if _retry_as_upgrade(stack, body):
        claim["provisioner"] = [_provisioner(document, Gate.CLAIM, release, kubeconfig, ADDRESS=address)]
    first = _add(document, Gate.CLAIM, release, claim)
    last = _add(document, Gate.EDIT, release, stamp | {"triggers_replace": content, "depends_on": [first]})
    # When an edit is undone after its upgrade failed, no argument differs from the state. The provider then plans the
    # old revision number, and fails for getting a new one. So each edit leaves its time in the description.
    unedited = f"{last}.input == {first}.input"
    if "description" in body:
        body["description"] += f'${{{unedited} ? "" : ", edited ${{{last}.input}}"}}'
    else:
        body["description"] = f'${{{unedited} ? null : "Edited ${{{last}.input}}"}}'


def _retry_as_upgrade(stack: StackDocument, body: Json) -> bool:
    """Let an install go on from one that failed, which is in no state. False if that cannot be done, or need not."""
    if "upgrade_install" in body or not state_version(body, stack.model.environment):
        return False
    body["upgrade_install"] = True
    lifecycle = body.setdefault("lifecycle", {})
    if lifecycle.get("ignore_changes") != "all":
        extend(lifecycle, "ignore_changes", ["upgrade_install"])
    return True


def _provisioner(document: Json, gate: Gate, thing: KubeObject, kubeconfig: Kubeconfig, **more: str) -> Json:
    document.setdefault("locals", {})["homelab-gate"] = _SCRIPT
    path = kubeconfig.path
    environment = {
        "GATE": gate.address_for(thing.resource.address),
        "TASK": str(gate),
        "KUBECONFIG": f'${{pathexpand("~")}}{path[1:]}' if path.startswith("~") else path,
        "CONTEXT": kubeconfig.context,
        "KIND": thing.kind,
        "NAMESPACE": thing.namespace,
        "NAME": thing.name,
    }
    return {"local-exec": {"command": "${local.homelab-gate}", "environment": environment | more, "quiet": True}}


def _add(document: Json, gate: Gate, thing: KubeObject, body: Json) -> str:
    name = gate.name_for(thing.resource.address)
    place = {"//": {"metadata": {"path": thing.resource.path, "uniqueId": name}}}
    document["resource"].setdefault("terraform_data", {})[name] = place | body
    return gate.address_for(thing.resource.address)


def _follow_gates(document: Json, gated: set[str]) -> None:
    blocks = [(f"module.{name}", body) for name, body in document.get("module", {}).items()]
    for section in ("resource", "data"):
        for type_, of_type in document.get(section, {}).items():
            blocks += [(f"{type_}.{name}", body) for name, body in of_type.items()]
    for address, body in blocks:
        gates = {Gate.ROLLOUT.address_for(other) for other in gated.intersection(_mentions(body))}
        if later := sorted(gates - {address, Gate.ROLLOUT.address_for(address)}):
            extend(body, "depends_on", later)


def _mentions(body: Json) -> list[str]:
    """The resources that Terraform applies before this one. An address in plain text is not among them."""
    texts = [*body.get("depends_on", ()), *one(body.get("lifecycle")).get("replace_triggered_by", ())]
    texts += _EXPRESSION.findall(json.dumps(body))
    return _ADDRESS.findall(" ".join(texts))
