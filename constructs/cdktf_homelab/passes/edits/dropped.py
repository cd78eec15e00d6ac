"""The fields that the provider drops, or sends wrongly, when it creates an object."""

from __future__ import annotations

from ...model.document import StackDocument
from ...objects.object import KubeObject
from ...terraform.documents import Json, dig, extend, many
from .helpers import Helpers, lifecycle_of

_HISTORY = 10
# Everything variable arrives in the environment, so no user text reaches the shell line.
_PATCH = """\
command -v kubectl >/dev/null || { echo "With no kubectl, min_ready of $NAME arrives with the next deploy."; exit 0; }
kubectl --context="$CONTEXT" --namespace="$NAMESPACE" patch statefulset "$NAME" --type=merge --patch="$PATCH"
"""


def send_stateful_set_fields(stack: StackDocument, helpers: Helpers, thing: KubeObject) -> None:
    """Give a new StatefulSet the history that Kubernetes would, and its ``min_ready_seconds``."""
    body = thing.resource.body
    spec = dig(body, "spec")
    if "revision_history_limit" not in spec:
        # Unset, it is sent as 0. A change would replace the StatefulSet, so one that exists keeps what it has.
        spec["revision_history_limit"] = _HISTORY
        extend(lifecycle_of(thing), "ignore_changes", ["spec[0].revision_history_limit"])
    extend(lifecycle_of(thing), "ignore_changes", claim_namespaces(body))
    # The provider stops reading a new spec where it finds no claim template, just before this field.
    dropped = spec.get("min_ready_seconds") and not spec.get("volume_claim_template")
    if dropped and (site := stack.model.site) and "provider" not in body:
        address = thing.resource.address
        environment = stack.model.kubectl_environment(site) | {
            "NAMESPACE": f"${{{address}.metadata[0].namespace}}",
            "NAME": f"${{{address}.metadata[0].name}}",
            "PATCH": f'{{"spec": {{"minReadySeconds": {spec["min_ready_seconds"]}}}}}',
        }
        patch = {
            "triggers_replace": f"${{{address}.metadata[0].uid}}",
            "provisioner": [{"local-exec": {"command": _PATCH, "environment": environment, "quiet": True}}],
        }
        helpers.resource(thing, "min-ready", patch)


def claim_namespaces(body: Json) -> list[str]:
    """The path of each claim template's namespace, which means nothing to Kubernetes.

    The provider sets it to "default", and would replace a StatefulSet that something else made without it.
    """
    templates = many(dig(body, "spec").get("volume_claim_template"))
    return [f"spec[0].volume_claim_template[{place}].metadata[0].namespace" for place in range(len(templates))]


def refuse_no_provisioner(stack: StackDocument, thing: KubeObject) -> None:
    """The provider would delete the class, and only then learn that it cannot make the new one."""
    if thing.fields.get("storage_provisioner") == "":
        stack.report(thing.resource, "provisioner is ''", "Name the CSI driver, such as 'driver.longhorn.io'.")


def refuse_zero_deadline(stack: StackDocument, thing: KubeObject) -> None:
    """The provider never sends a starting deadline of 0. In a raw resource, 0 is its way to say "none"."""
    if thing.spec.get("starting_deadline_seconds") == 0 and stack.block_of(thing.resource):
        message = "starting_deadline is 0, which the provider drops, and with which no run would start in time"
        stack.report(thing.resource, message, "Leave it out for no deadline, or give 10 or more.")
