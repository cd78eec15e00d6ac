"""The last phase that edits documents. It comes after the checks and the lock file, which judge what the user wrote."""

from __future__ import annotations

from ...model.document import Documents, StackDocument
from ...objects.kinds import HELM_RELEASE, MANIFEST
from ...objects.object import KubeObject
from .claims import guard_growth
from .custom import send_whole_when_reshaped
from .dropped import refuse_no_provisioner, refuse_zero_deadline, send_stateful_set_fields
from .helm import follow_chart_and_values, note_values_set_by_hand, warn_of_shown_values
from .helpers import Helpers, has_instances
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
            _mend(stack, helpers, thing)
            if not has_instances(thing):
                _follow(stack, helpers, thing)


def _mend(stack: StackDocument, helpers: Helpers, thing: KubeObject) -> None:
    """What needs only the program, and so holds for any number of instances."""
    replace_if_needed(helpers, thing)
    if thing.resource.type == MANIFEST:
        write_as_stored(thing)
    elif thing.kind == "Service":
        state_defaults(thing)
    elif thing.kind == HELM_RELEASE:
        follow_chart_and_values(stack, thing)
        warn_of_shown_values(stack, thing)
    elif thing.kind == "Secret":
        send_blank_values(thing)
    elif thing.kind == "StorageClass":
        refuse_no_provisioner(stack, thing)
    elif thing.kind == "CronJob":
        refuse_zero_deadline(stack, thing)


def _follow(stack: StackDocument, helpers: Helpers, thing: KubeObject) -> None:
    """What looks at the live object. One lookup or record cannot stand for several instances."""
    if thing.resource.type == MANIFEST:
        if thing.group:
            send_whole_when_reshaped(helpers, thing)
        return
    if thing.pod:
        follow_containers(helpers, thing)
        plan_unknown_annotations(thing)
    if thing.kind == "Service":
        follow_ports(helpers, thing)
    elif thing.kind == HELM_RELEASE:
        note_values_set_by_hand(helpers, thing)
    elif thing.kind == "PersistentVolumeClaim":
        guard_growth(stack, helpers, thing)
    elif thing.kind == "StatefulSet":
        send_stateful_set_fields(stack, helpers, thing)
