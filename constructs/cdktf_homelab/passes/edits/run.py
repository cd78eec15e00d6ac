"""The last phase that edits documents. It comes after the checks and the lock file, which judge what the user wrote."""

from __future__ import annotations

from ...model.document import Documents, StackDocument
from ...objects.kinds import HELM_RELEASE, MANIFEST
from ...objects.object import KubeObject
from .claims import guard_growth
from .dropped import refuse_no_provisioner, refuse_zero_deadline, send_stateful_set_fields
from .helm import follow_release
from .helpers import Helpers
from .manifests import write_as_stored
from .positions import follow_containers, follow_ports
from .replacement import replace_if_needed
from .secrets import send_blank_values
from .services import state_defaults
from .unknown import plan_unknown_annotations


def make_edits_arrive(documents: Documents) -> None:
    """Work around the providers in every Kubernetes object and Helm release, raw ones too."""
    for stack in documents.values():
        if stack.model.namespace is None:
            continue
        helpers = Helpers(stack)
        for thing in stack.objects:
            # One helper cannot stand for several instances.
            if not thing.resource.body.keys() & {"count", "for_each"}:
                _mend(stack, helpers, thing)


def _mend(stack: StackDocument, helpers: Helpers, thing: KubeObject) -> None:
    if thing.kind == "Service" and thing.resource.type != MANIFEST:
        state_defaults(thing)
        follow_ports(helpers, thing)
    replace_if_needed(helpers, thing)
    if thing.resource.type == MANIFEST:
        write_as_stored(thing)
        return
    if thing.pod:
        follow_containers(helpers, thing)
        plan_unknown_annotations(thing)
    if thing.kind == HELM_RELEASE:
        follow_release(stack, helpers, thing)
    elif thing.kind == "Secret":
        send_blank_values(thing)
    elif thing.kind == "PersistentVolumeClaim":
        guard_growth(stack, helpers, thing)
    elif thing.kind == "StatefulSet":
        send_stateful_set_fields(stack, helpers, thing)
    elif thing.kind == "StorageClass":
        refuse_no_provisioner(stack, thing)
    elif thing.kind == "CronJob":
        refuse_zero_deadline(stack, thing)
