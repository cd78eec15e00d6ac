"""Decides which resources an apply waits for."""

from __future__ import annotations

from ..model.document import StackDocument
from ..objects.kinds import HELM_RELEASE, MANIFEST
from ..terraform.documents import dig

_WAITS = {
    "Deployment": "wait_for_rollout",
    "StatefulSet": "wait_for_rollout",
    "DaemonSet": "wait_for_rollout",
    "Job": "wait_for_completion",
    "Service": "wait_for_load_balancer",
    "HelmRelease": "wait",
}


def set_waits(stack: StackDocument) -> None:
    """Never wait for a claim to bind: a timeout would taint it. In the sandbox, where no pod starts, never wait."""
    for thing in stack.objects:
        body = thing.resource.body
        if thing.resource.type == MANIFEST:
            continue
        if thing.kind == "PersistentVolumeClaim":
            body.setdefault("wait_until_bound", False)
        elif thing.kind == "StatefulSet" and dig(thing.spec, "update_strategy").get("type") == "OnDelete":
            body["wait_for_rollout"] = False  # It has no rollout, so the provider's wait always fails.
        elif stack.model.environment.sandbox and thing.kind in _WAITS:
            body[_WAITS[thing.kind]] = False
            if thing.kind == HELM_RELEASE:  # Hooks are pods too.
                body["disable_webhooks"] = True
                body.pop("atomic", None)  # It implies waiting.
