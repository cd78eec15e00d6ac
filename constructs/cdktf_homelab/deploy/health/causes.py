"""Why something does not run, what to do about it, and whether it may pass by itself."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum

from ...terraform.documents import Json
from .survey import Ref, Survey, holds

BRIEFLY = 10
"""Seconds of patience with what only an edit mends."""
A_WHILE = 45
"""Seconds of patience with what a controller could still mend. With a poll and the engine's exit, under a minute."""

_STARTING_NODE = re.compile(r"^node\.(kubernetes|cloudprovider\.kubernetes|cilium)\.io/")
"""The taints of a node that is starting, restarting or being drained."""


class Kind(StrEnum):
    IMAGE = "image"
    CRASH = "crash"
    PROBE = "probe"
    SCHEDULING = "scheduling"
    CONFIG = "config"
    CLAIM = "claim"
    BACKUP = "backup"
    QUOTA = "quota"
    REFUSED = "refused"
    NODE = "node"
    FAILED = "failed"
    MISSING = "missing"
    NOT_READY = "not ready"


@dataclass(frozen=True)
class Cause:
    kind: Kind
    text: str
    """One line, which holds nothing that a container wrote."""
    fix: str
    patience: float | None = None
    """The seconds for which it may last before a wait gives up. None if it may pass at any time."""
    crashes: int = 0
    pod: Json = field(default_factory=dict, repr=False)
    container: str = ""
    """The container of ``pod`` whose log tells more."""
    quote: str = field(default="", repr=False)
    """What a container or its probe wrote, not yet redacted."""


NO_ADDRESS = Cause(Kind.NOT_READY, "it has no address", "See that a load balancer runs, and has a free address.")


def has_no_address(service: Json) -> bool:
    return service["spec"]["type"] == "LoadBalancer" and not service["status"].get("loadBalancer")


def binds_late(survey: Survey, claim: Json) -> bool:
    """Whether a claim's class binds it only once a pod needs it. That pod then tells if something is wrong."""
    name = claim["spec"].get("storageClassName")
    classes = [item for item in survey.evidence("StorageClass") if item["metadata"]["name"] == name]
    return any(item["volumeBindingMode"] == "WaitForFirstConsumer" for item in classes)


def one_line(text: str) -> str:
    """Text from the cluster as part of a sentence, with nothing that a terminal would obey."""
    return "".join(filter(str.isprintable, " ".join(text.split()))).rstrip(". ")


def unbound(survey: Survey, claim: Json) -> Cause:
    """Why a claim has no volume."""
    ref, spec = Ref.to(claim), claim["spec"]
    start = f"the claim {ref.name} ({spec['resources']['requests']['storage']}) is not bound"
    name = spec.get("storageClassName", "")
    classes = {item["metadata"]["name"]: item for item in survey.evidence("StorageClass")}
    if not name and not spec.get("volumeName"):
        fix = "Give it a storage_class, or make one class the cluster's default."
        return Cause(Kind.CLAIM, f"{start}: it has no storage class, and no volume fits it", fix, A_WHILE)
    if spec.get("volumeName") or classes.get(name, {}).get("provisioner") == "kubernetes.io/no-provisioner":
        fix = "Add a PersistentVolume of its class, size and access mode, or ask for one that exists."
        return Cause(Kind.CLAIM, f"{start}: no free volume fits it", fix, A_WHILE)
    if name not in classes and survey.lacks(Ref("StorageClass", "", name)):
        fix = f"Install that class, or use one of: {', '.join(classes) or '(the cluster has none)'}."
        return Cause(Kind.CLAIM, f"{start}: there is no storage class {name}", fix, A_WHILE)
    said = one_line(survey.warning(claim, "ProvisioningFailed"))
    fix = f"See that the provisioner of the class {name} runs and has room."
    return Cause(Kind.CLAIM, f"{start}: {said or 'its volume is being made'}", fix)


def unscheduled(survey: Survey, pod: Json, message: str) -> Cause:
    """Why no node takes a pod."""
    namespace = pod["metadata"]["namespace"]
    if re.search("persistent ?volume", message, re.IGNORECASE):
        claims = {claim["metadata"]["name"]: claim for claim in survey.evidence("PersistentVolumeClaim", namespace)}
        for volume in pod["spec"].get("volumes", ()):
            name = volume.get("persistentVolumeClaim", {}).get("claimName")
            if name in claims and claims[name]["status"].get("phase") != "Bound":
                return unbound(survey, claims[name])
            if name and name not in claims and survey.lacks(Ref("PersistentVolumeClaim", namespace, name)):
                return Cause(Kind.CLAIM, f"the claim {name} does not exist", "Declare it, or mend its name.", A_WHILE)
    text = f"its pod cannot be scheduled: {one_line(re.split(' no new claims| preemption:', message)[0])}"
    if away := [node["metadata"]["name"] for node in survey.evidence("Node") if _is_away(node)]:
        return Cause(Kind.NODE, text, f"Bring back the node {', '.join(away)}, or let the pod run on another.")
    if "no nodes available" in message or "node.kubernetes.io/" in message:
        return Cause(Kind.NODE, text, "See that a node is ready.")
    fix = "Change its node_selector, affinity or tolerations, or label a node to fit."
    if "Insufficient" in message:
        fix = "Ask for less, or make room on a node."
    elif "free ports" in message:
        fix = "Another pod has its host port. Use another port, or strategy='Recreate'."
    return Cause(Kind.SCHEDULING, text, fix, A_WHILE)


def _is_away(node: Json) -> bool:
    tainted = any(_STARTING_NODE.match(taint["key"]) for taint in node["spec"].get("taints", ()))
    return tainted or not holds(node, "Ready")


def refused(message: str) -> Cause:
    """Why the API server does not let a controller create a pod."""
    # Each attempt has another generated name.
    text = f"its pods are refused: {one_line(message.rpartition(' is forbidden: ')[2])}"
    if "quota" in message:
        return Cause(Kind.QUOTA, text, "Raise the namespace's ResourceQuota, or fit the resources to it.", A_WHILE)
    if "failed calling webhook" in message:
        return Cause(Kind.REFUSED, text, "See that the webhook's own pods run.")
    return Cause(Kind.REFUSED, text, "Change the pod, or the rule that refuses it.", A_WHILE)


def absent(survey: Survey, ref: Ref) -> Cause:
    """A Secret or ConfigMap that a pod needs does not exist."""
    text = f"the {ref.kind} {ref.name} does not exist"
    certificates = survey.evidence("Certificate", ref.namespace, api_version="cert-manager.io/v1")
    if ref.kind == "Secret" and any(item["spec"].get("secretName") == ref.name for item in certificates):
        return Cause(Kind.CONFIG, text, "Its Certificate has not been issued yet. See what cert-manager says of it.")
    return Cause(Kind.CONFIG, text, f"Create it in the namespace {ref.namespace}, or mend its name.", A_WHILE)
