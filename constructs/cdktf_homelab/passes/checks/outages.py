"""Checks from real outages: things that Kubernetes accepts and that fail later. Each can be waived with a reason."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from ...model.checks import Finding
from ...objects.namespaces import (
    NamespaceObjects,
    claims_of,
    follows,
    pinned_node,
    selects,
    whole_number,
)
from ...objects.object import KubeObject
from ...terraform.documents import at, dig, many, one
from .limits import over_namespace_limits

_LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")
_BASELINE_CAPABILITIES = frozenset(
    "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split()  # noqa: E501, SIM905
)


def _shared_claim(namespace: NamespaceObjects) -> Iterator[Finding]:
    for claim in namespace.of_kind("PersistentVolumeClaim"):
        modes = set(claim.spec.get("access_modes", ()))
        if not modes <= {"ReadWriteOnce", "ReadWriteOncePod"}:
            continue
        users = [v for v in namespace.workloads if claim.name in claims_of(v) and namespace.replicas(v, "max_replicas")]
        one_pod = modes == {"ReadWriteOncePod"}
        fix = "Use a ReadWriteMany claim or a ClaimTemplate, or keep the pods on one node with Affinity.near()."
        for thing in users:
            several = thing.kind == "DaemonSet" or namespace.replicas(thing, "max_replicas") > 1
            if several and (one_pod or not (pinned_node(thing) or follows(thing, thing))):
                yield Finding(
                    f"several of its pods mount the single-node claim {claim.name!r}", fix, about=[thing, claim]
                )
        if len(users) > 1 and (one_pod or not _on_one_node(users)):
            names = " and ".join(f"{thing.kind} {thing.name!r}" for thing in users)
            yield Finding(
                f"it serves one node at a time, but {names} may run on different ones", fix, about=[claim, *users]
            )


def _on_one_node(things: list[KubeObject]) -> bool:
    together, rest = things[:1], things[1:]
    for thing in together:  # Grows while it is walked.
        node = pinned_node(thing)
        tied = [v for v in rest if follows(thing, v) or follows(v, thing) or (node and node == pinned_node(v))]
        together += tied
        rest = [other for other in rest if other not in tied]
    return not rest


def _forbid_without_deadline(namespace: NamespaceObjects) -> Iterator[Finding]:
    for thing in namespace.of_kind("CronJob"):
        specs = dig(thing.spec, "job_template", "spec"), thing.pod
        if thing.spec.get("concurrency_policy") == "Forbid" and not any("active_deadline_seconds" in s for s in specs):
            yield Finding(
                "with Forbid and no deadline, one hung run blocks all others", "Pass deadline=.", about=[thing]
            )


def _host_network_replicas(namespace: NamespaceObjects) -> Iterator[Finding]:
    for thing in namespace.workloads:
        if thing.pod.get("host_network") is True and (replicas := namespace.replicas(thing, "max_replicas")) > 1:
            rules = [rule for rules in dig(thing.pod, "affinity", "pod_anti_affinity").values() for rule in many(rules)]
            selectors = [one(rule.get("pod_affinity_term", rule)).get("label_selector") for rule in rules]
            if not any(selects(selector, thing) or "match_expressions" in one(selector) for selector in selectors):
                message = f"its {replicas} pods use the host's network, and two on one node would fight over ports"
                yield Finding(message, "Pass affinity=[Affinity.apart()].", about=[thing])


def _blocking_budget(namespace: NamespaceObjects) -> Iterator[Finding]:
    for budget in namespace.of_kind("PodDisruptionBudget"):
        covered = [thing for thing in namespace.workloads if selects(budget.spec.get("selector"), thing)]
        pods = sum(namespace.replicas(thing, "min_replicas") for thing in covered)
        least = str(budget.spec.get("min_available", ""))
        share = whole_number(least.removesuffix("%"), 0)
        must_stay = math.ceil(pods * share / 100) if least.endswith("%") else share
        if str(budget.spec.get("max_unavailable")) in ("0", "0%") or least == "100%" or 0 < pods <= must_stay:
            message = f"it lets none of its {pods} pods be evicted, so every drain of their nodes hangs"
            yield Finding(message, "Use max_unavailable=1, or run more replicas.", about=[budget, *covered])


def _liveness_without_startup(namespace: NamespaceObjects) -> Iterator[Finding]:
    for thing in namespace.workloads:
        for container in thing.containers:
            unguarded = "liveness_probe" in container and "startup_probe" not in container
            if unguarded and (thing.kind == "StatefulSet" or claims_of(thing)):
                message = f"the liveness probe of {container.get('name')!r} can kill it again and again during recovery"
                yield Finding(message, "Add a startup= probe that allows for the slowest start.", about=[thing])


def _set_and_ignored(namespace: NamespaceObjects) -> Iterator[Finding]:
    for thing in namespace.objects:
        ignored = thing.resource.body.get("lifecycle", {}).get("ignore_changes", ())
        if not isinstance(ignored, list):
            continue
        for path in ignored:
            # An image and a claim's size must be given, as first values. dns_config has a warning of its own.
            needed = path.endswith((".image", ".dns_config")) or path == "spec[0].resources[0].requests"
            if not needed and at(thing.resource.body, path) not in (None, {}, []) and path not in thing.implied:
                message = f"{path} is both set and ignored, so later edits to it do nothing"
                yield Finding(message, "Leave it unset, or remove the rule or autoscaler that owns it.", about=[thing])


def _rotating_secret(namespace: NamespaceObjects) -> Iterator[Finding]:
    for external in namespace.of_kind("ExternalSecret"):
        spec = dig(external.manifest, "spec")
        name = dig(spec, "target").get("name", external.name)
        once = spec.get("refreshPolicy") == "CreatedOnce" or not set(str(spec.get("refreshInterval", 1))) - set("0hms")
        for thing in () if once else namespace.workloads:
            if thing.kind in _LONG_RUNNING and name in _secrets_in_env(thing) and not _reloads(thing, name, external):
                message = f"its env reads the Secret {name!r}, which may rotate, and nothing restarts its pods"
                yield Finding(
                    message, "Pass reload=True and run Reloader, or mount it as a file.", about=[thing, external]
                )


def _secrets_in_env(thing: KubeObject) -> set[object]:
    single = (dig(v, "value_from", "secret_key_ref") for c in thing.containers for v in many(c.get("env")))
    whole = (dig(source, "secret_ref") for c in thing.containers for source in many(c.get("env_from")))
    return {reference.get("name") for reference in (*single, *whole)}


def _reloads(thing: KubeObject, secret: str, external: KubeObject) -> bool:
    notes = dig(thing.template, "metadata", "annotations") | one(thing.metadata.get("annotations"))
    # External Secrets copies its own annotations to the Secret, unless it has a template.
    template = dig(external.manifest, "spec", "target", "template")
    marks = dig(template, "metadata", "annotations") if template else one(external.metadata.get("annotations"))
    return (
        "true" in (notes.get("reloader.stakater.com/auto"), notes.get("secret.reloader.stakater.com/auto"))
        or secret in str(notes.get("secret.reloader.stakater.com/reload", "")).replace(" ", "").split(",")
        or notes.get("reloader.stakater.com/search") == marks.get("reloader.stakater.com/match") == "true"
    )


def _pod_security(namespace: NamespaceObjects) -> Iterator[Finding]:
    if namespace.pod_security not in ("baseline", "restricted"):
        return
    for thing in namespace.workloads:
        if uses := sorted(set(_host_level(thing))):
            message = f"it uses {', '.join(uses)}, which the level {namespace.pod_security!r} of its namespace forbids"
            yield Finding(message, "Pass pod_security='privileged' to its AppStack, or do without.", about=[thing])


def _host_level(thing: KubeObject) -> Iterator[str]:
    yield from (field for field in ("host_network", "host_pid", "host_ipc") if thing.pod.get(field) is True)
    yield from ("a host path" for volume in many(thing.pod.get("volume")) if "host_path" in volume)
    for container in thing.containers:
        context = dig(container, "security_context")
        if context.get("privileged") is True:
            yield "privileged"
        yield from ("a host port" for port in many(container.get("port")) if port.get("host_port"))
        yield from set(dig(context, "capabilities").get("add", ())) - _BASELINE_CAPABILITIES


CHECKS: dict[str, Callable[[NamespaceObjects], Iterator[Finding]]] = {
    "shared-claim": _shared_claim,
    "forbid-without-deadline": _forbid_without_deadline,
    "host-network-replicas": _host_network_replicas,
    "blocking-budget": _blocking_budget,
    "over-namespace-limits": over_namespace_limits,
    "liveness-without-startup": _liveness_without_startup,
    "set-and-ignored": _set_and_ignored,
    "rotating-secret": _rotating_secret,
    "pod-security": _pod_security,
}
