"""Replaces an object when an edit cannot reach it in any other way."""

from __future__ import annotations

from typing import Any

from ...objects.kinds import KINDS, MANIFEST
from ...objects.object import KubeObject
from ...terraform.documents import at, clone, dig, many
from .helpers import Helpers, is_ignored

# The provider marks these Optional and Computed: once one has a value, it takes "unset" and "" for "keep that".
# Each has the value that the server gives it. `replicas` is left out: unsetting it is how an autoscaler takes over.
_KEPT_IN_POD = {
    "hostname": "",
    "image_pull_secrets": "",
    "node_name": "",
    "readiness_gate": "",
    "scheduler_name": "default-scheduler",
    "service_account_name": "",
}
_KEPT_IN_CONTAINER = (
    "image_pull_policy",
    "resources[0].limits",
    "resources[0].requests",
    "termination_message_policy",
)
_KEPT = {
    "ClusterRole": ("rule",),
    "DaemonSet": ("spec[0].strategy",),
    "Deployment": ("spec[0].strategy",),
    "HorizontalPodAutoscaler": ("spec[0].behavior", "spec[0].metric"),
    "Ingress": ("spec[0].ingress_class_name",),
    # A Job's deadline is not kept but set to 0, which ends the Job.
    "Job": ("spec[0].active_deadline_seconds", "spec[0].completion_mode"),
    "LimitRange": ("spec[0].limit[0].default_request",),
    "Secret": ("data",),
    "Service": ("spec[0].cluster_ip", "spec[0].ip_family_policy"),
    "StatefulSet": ("spec[0].pod_management_policy", "spec[0].revision_history_limit", "spec[0].update_strategy"),
}
# For these the provider plans an update, and then does not send it.
_NOT_SENT = {
    "Job": ("spec[0].ttl_seconds_after_finished",),
    "StorageClass": ("reclaim_policy",),
}
# The server never lets these change. Only the typed resources know that.
_FIXED_IN_MANIFEST = {
    "ClusterRoleBinding": ("roleRef",),
    "DaemonSet": ("spec.selector",),
    "Deployment": ("spec.selector",),
    # The type is its Secret's. And the defaults of a template that is removed would stay, and still act as one.
    "ExternalSecret": ("spec.target.template.type", "spec.target.template.engineVersion"),
    "Job": ("spec.template", "spec.completions", "spec.completionMode"),
    "PriorityClass": ("value", "preemptionPolicy"),
    "RoleBinding": ("roleRef",),
    "RuntimeClass": ("handler",),
    "Secret": ("type",),
    # The type can change, but the provider would send the node ports of the old one along.
    "Service": ("spec.clusterIP", "spec.loadBalancerClass", "spec.type", "spec.externalTrafficPolicy"),
    "StatefulSet": ("spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"),
    "StorageClass": ("provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"),
}

_DEFAULTS = {"spec.type": "ClusterIP", "spec.externalTrafficPolicy": "Cluster", "type": "Opaque"}
"""Writing one of these out is no edit."""


def replace_if_needed(helpers: Helpers, thing: KubeObject) -> None:
    """Add the triggers that replace an object after such an edit or, if that would lose data, refuse the edit."""
    if thing.group and (thing.group, thing.kind) != ("external-secrets.io", "ExternalSecret"):
        return
    if thing.resource.type == MANIFEST:
        if (fixed := _FIXED_IN_MANIFEST.get(thing.kind)) and not deletes_its_claims(thing):
            values = {path: at(thing.manifest, path) or _DEFAULTS.get(path, "") for path in fixed}
            helpers.replace_when_changed(thing, "fixed", clone(values))
    elif thing.kind == "PersistentVolume":
        message = (
            f"Kubernetes cannot change the nodes of the {thing.title}. Undo that, or declare a volume of another name."
        )
        helpers.refuse_when_changed(thing, _plain(thing.spec.get("node_affinity")), message)
    elif deletes_its_claims(thing):
        _refuse_instead(helpers, thing)
    else:
        _replace(helpers, thing)


def _replace(helpers: Helpers, thing: KubeObject) -> None:
    body = thing.resource.body
    kept = {path: at(body, path) not in (None, "", [], "${null}") for path in _kept_paths(thing)}
    kept = {path: is_set for path, is_set in kept.items() if is_set or not is_ignored(thing, path)}
    if thing.pod:
        # It is always ignored, for Kyverno's sake. So gaining one counts too, as losing its absence.
        has_dns = bool(thing.pod.get("dns_config"))
        kept |= {"dns_config": has_dns, "no_dns_config": not has_dns}
        if has_dns:
            helpers.replace_when_changed(thing, "dns", _plain(thing.pod["dns_config"]))
    if thing.kind == "ClusterRole":  # The provider cannot add a rule to a role that has none.
        kept["no_rule"] = not body.get("rule")
    if kept:
        helpers.replace_when_removed(thing, kept)
    if unsent := _unsent_values(thing):
        helpers.replace_when_changed(thing, "fixed", unsent)


def _unsent_values(thing: KubeObject) -> list[object]:
    paths = [path for path in _NOT_SENT.get(thing.kind, ()) if not is_ignored(thing, path)]
    templates = many(thing.spec.get("volume_claim_template"))
    return [_plain(at(thing.fields, path)) for path in paths] + [_plain(one.get("metadata")) for one in templates]


def _plain(value: Any) -> Any:
    """One form for a value, whether or not its blocks are written as lists, and its empty parts left out."""
    if isinstance(value, list):
        return _plain(value[0]) if len(value) == 1 else [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item not in (None, [], {})}
    return "" if value is None else value


def deletes_its_claims(thing: KubeObject) -> bool:
    """Whether deleting a StatefulSet would delete the claims of its pods."""
    return dig(thing.spec, "persistent_volume_claim_retention_policy").get("when_deleted") == "Delete"


def _kept_paths(thing: KubeObject) -> list[str]:
    paths = list(_KEPT.get(thing.kind, ()))
    if thing.kind == "Job":  # Its labels are kept when they are emptied.
        paths += [f'metadata[0].labels["{key}"]' for key in thing.labels if key not in thing.pod_labels]
    if thing.pod:
        pod = KINDS[thing.kind].pod_attribute
        paths += [f"{pod}.{name}" for name in _KEPT_IN_POD]
        for group in ("container", "init_container"):
            for index in range(len(many(thing.pod.get(group)))):
                paths += [f"{pod}.{group}[{index}].{name}" for name in _KEPT_IN_CONTAINER]
    return paths


def _refuse_instead(helpers: Helpers, thing: KubeObject) -> None:
    """For a StatefulSet whose replacement would delete its claims."""
    message = (
        f"The DNS settings and the claim templates of the {thing.title} change only when it is made anew, which would "
        f"delete its claims. Run `kubectl -n {thing.namespace} delete statefulset {thing.name} --cascade=orphan`, "
        "which keeps them, and deploy again."
    )
    helpers.refuse_when_changed(thing, [_plain(thing.pod.get("dns_config")), *_unsent_values(thing)], message)
    pod = KINDS[thing.kind].pod_attribute
    for name, default in _KEPT_IN_POD.items():
        if not thing.pod.get(name) and not is_ignored(thing, f"{pod}.{name}"):
            planned = f"self.{pod}.{name}"
            message = (
                f"The provider cannot unset {name} of the {thing.title}, and replacing it would delete its claims. "
                f"Remove the field with `kubectl -n {thing.namespace} edit statefulset {thing.name}`, and deploy again."
            )
            helpers.require(thing, f'try(length({planned}) == 0 || {planned} == "{default}", true)', message)
