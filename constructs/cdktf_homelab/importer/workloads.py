"""The call that declares a workload."""

from __future__ import annotations

from collections.abc import Iterator

from ..objects.kinds import KINDS
from ..objects.namespaces import HOSTNAME
from ..syntax.names import dns_label
from ..terraform.documents import Json, at, dig, many, one
from .cleaning import pod_of
from .containers import Containers, seccomp_of
from .drafts import Draft, Module
from .source import Call, Name, unless

WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob")
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def selector_of(manifest: Json) -> Json:
    """The labels that pick a workload's pods."""
    return dig(manifest, "spec", "selector", "matchLabels")


def workload_with(module: Module, selector: Json) -> Draft | None:
    """The workload that can be passed in place of a selector."""
    for draft in module.drafts.values():
        if draft.kind in WORKLOADS and not draft.as_manifest and selector and selector_of(draft.manifest) == selector:
            return draft
    return None


def workload(module: Module, draft: Draft) -> Call:
    """A Deployment, StatefulSet, DaemonSet, Job or CronJob."""
    manifest, pod = draft.manifest, pod_of(draft.manifest)
    template = dig(at(manifest, KINDS[draft.kind].pod_field.removesuffix(".spec")), "metadata")
    selector, labels = selector_of(manifest), dig(manifest, "metadata", "labels")
    own_selector = {"app.kubernetes.io/name": draft.name, "cdktf-homelab/kind": draft.kind.lower()}
    labelled = selector.items() <= labels.items()
    containers = Containers(module, manifest)
    main, *sidecars = pod["containers"]
    options = containers.options(main) | {
        "container_name": unless(main["name"], dns_label(draft.name)),
        "sidecars": [containers.extra(container) for container in sidecars],
        "init_containers": [containers.extra(container) for container in many(pod.get("initContainers"))],
    }
    return Call(
        draft.kind,
        **options,
        volume_order=containers.volume_order(),
        **_own_options(draft, containers),
        **_pod_options(module, pod, selector),
        restart_on_change=False if containers.passes_config and draft.kind != "CronJob" else None,
        selector=unless(selector, own_selector) if selector else False,
        selector_as_labels=unless(labelled, True),
        labels=_without(labels, selector) if labelled else labels,
        pod_labels=_without(dig(template, "labels"), selector),
        pod_annotations=template.get("annotations"),
    )


def _without(labels: Json, selector: Json) -> Json:
    return {key: value for key, value in labels.items() if key not in selector}


def _own_options(draft: Draft, containers: Containers) -> Json:
    spec = draft.manifest["spec"]
    if draft.kind == "Job":
        return _job_options(spec) | {"completions": spec.get("completions"), "parallelism": spec.get("parallelism")}
    if draft.kind == "CronJob":
        return {
            "schedule": spec["schedule"],
            "time_zone": spec.get("timeZone"),
            "suspend": spec.get("suspend"),
            "concurrency": spec.get("concurrencyPolicy"),
            "successful_history": spec.get("successfulJobsHistoryLimit"),
            "failed_history": spec.get("failedJobsHistoryLimit"),
            "starting_deadline": spec.get("startingDeadlineSeconds"),
            **_job_options(spec["jobTemplate"]["spec"]),
            "job_labels": dig(spec, "jobTemplate", "metadata", "labels"),
            "job_annotations": dig(spec, "jobTemplate", "metadata", "annotations"),
        }
    update = dig(spec, "strategy") or dig(spec, "updateStrategy")
    pace = dig(update, "rollingUpdate")
    options = {
        "replicas": spec.get("replicas"),
        "strategy": update.get("type"),
        "min_ready": spec.get("minReadySeconds"),
    }
    if draft.kind == "StatefulSet":
        return options | {
            "service_name": spec.get("serviceName", ""),
            "partition": pace.get("partition"),
            "parallel": spec.get("podManagementPolicy") == "Parallel" or None,
            "history": spec.get("revisionHistoryLimit"),
        }
    options |= {"max_surge": pace.get("maxSurge"), "max_unavailable": pace.get("maxUnavailable")}
    if draft.kind == "DaemonSet":
        return options
    return options | {
        "strategy": unless(
            update.get("type", "RollingUpdate"), "Recreate" if containers.single_node else "RollingUpdate"
        ),
        "history": spec.get("revisionHistoryLimit"),
        "progress_deadline": spec.get("progressDeadlineSeconds"),
    }


def _job_options(spec: Json) -> Json:
    return {
        "restart": unless(spec["template"]["spec"].get("restartPolicy"), "Never"),
        "deadline": spec.get("activeDeadlineSeconds"),
        "backoff": spec.get("backoffLimit"),
        "ttl": spec.get("ttlSecondsAfterFinished"),
    }


def _pod_options(module: Module, pod: Json, selector: Json) -> Json:
    account: Name | str | None = module.refer("ServiceAccount", pod.get("serviceAccountName"))
    usual_dns = "ClusterFirstWithHostNet" if pod.get("hostNetwork") else "ClusterFirst"
    return {
        "service_account": unless(account or False, "default"),
        "mount_token": pod.get("automountServiceAccountToken"),
        "pull_secrets": [Call("Existing.secret", secret["name"]) for secret in many(pod.get("imagePullSecrets"))],
        "pod_security": _pod_security(dig(pod, "securityContext")),
        "node_selector": pod.get("nodeSelector"),
        "node_name": pod.get("nodeName"),
        "affinity": [*_node_affinity(dig(pod, "affinity", "nodeAffinity")), *_pod_affinity(pod, selector)],
        "tolerations": [_toleration(toleration) for toleration in many(pod.get("tolerations"))],
        "spread": [_spread(spread) for spread in many(pod.get("topologySpreadConstraints")) if selector],
        "priority_class": module.refer("PriorityClass", pod.get("priorityClassName")),
        "runtime_class": pod.get("runtimeClassName"),
        "host_network": pod.get("hostNetwork"),
        "host_pid": pod.get("hostPID"),
        "host_ipc": pod.get("hostIPC"),
        "dns_policy": unless(pod.get("dnsPolicy", "ClusterFirst"), usual_dns),
        "nameservers": dig(pod, "dnsConfig").get("nameservers"),
        "grace_period": pod.get("terminationGracePeriodSeconds"),
        "service_links": pod.get("enableServiceLinks"),
    }


def _pod_security(context: Json) -> Call | None:
    call = Call(
        "PodSecurity",
        user=context.get("runAsUser"),
        group=context.get("runAsGroup"),
        non_root=context.get("runAsNonRoot"),
        fs_group=context.get("fsGroup"),
        fs_group_change=context.get("fsGroupChangePolicy"),
        supplemental_groups=context.get("supplementalGroups"),
        seccomp=seccomp_of(context),
        sysctls={sysctl["name"]: sysctl["value"] for sysctl in many(context.get("sysctls"))},
    )
    return call if call.options else None


def _node_affinity(affinity: Json) -> Iterator[Call]:
    terms = [(one(dig(affinity, _REQUIRED).get("nodeSelectorTerms")), None)]
    terms += [(entry["preference"], entry["weight"]) for entry in many(affinity.get(_PREFERRED))]
    for term, weight in terms:
        for match in many(term.get("matchExpressions")):
            key, operator, values = match["key"], match["operator"], match.get("values", [])
            if key == HOSTNAME and operator in ("In", "NotIn"):
                yield Call("Affinity.on_nodes" if operator == "In" else "Affinity.avoid_nodes", *values, weight=weight)
            else:
                operator = unless(operator, "In" if values else "Exists")
                yield Call("Affinity.node_label", key, *values, operator=operator, weight=weight)


def _pod_affinity(pod: Json, selector: Json) -> Iterator[Call]:
    for name, maker in (("podAffinity", "Affinity.near"), ("podAntiAffinity", "Affinity.apart")):
        affinity = dig(pod, "affinity", name)
        terms = [(term, None) for term in many(affinity.get(_REQUIRED))]
        terms += [(entry["podAffinityTerm"], entry["weight"]) for entry in many(affinity.get(_PREFERRED))]
        for term, weight in terms:
            matches = many(dig(term, "labelSelector").get("matchExpressions"))
            choices = {match["key"]: match["values"] for match in matches if match["operator"] == "In"}
            if labels := dig(term, "labelSelector", "matchLabels") | choices:
                pods = [] if labels == selector and name == "podAntiAffinity" else [labels]
                yield Call(maker, *pods, topology=unless(term["topologyKey"], HOSTNAME), weight=weight)


def _toleration(toleration: Json) -> Call:
    return Call(
        "Toleration",
        *([toleration["key"]] if "key" in toleration else []),
        value=None if toleration.get("operator") == "Exists" else toleration.get("value", ""),
        effect=toleration.get("effect"),
        seconds=toleration.get("tolerationSeconds"),
    )


def _spread(spread: Json) -> Call:
    return Call(
        "Spread",
        topology=unless(spread["topologyKey"], HOSTNAME),
        max_skew=unless(spread["maxSkew"], 1),
        required=spread["whenUnsatisfiable"] == "DoNotSchedule" or None,
    )
