"""Decides which resources an apply waits for."""

from __future__ import annotations

from ..model.document import StackDocument
from ..objects.kinds import HELM_RELEASE, MANIFEST
from ..terraform.documents import dig
from ..terraform.gates import WAIT_FLAGS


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
        elif stack.model.environment.sandbox and thing.kind in WAIT_FLAGS:
            body[WAIT_FLAGS[thing.kind]] = False
            if thing.kind == HELM_RELEASE:  # Hooks are pods too.
                body["disable_webhooks"] = True
                body.pop("atomic", None)  # It implies waiting.
