"""Checks from real outages: things that Kubernetes accepts and that fail later. Each can be waived with a reason."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...model.checks import Check, Finding
from ...objects.namespaces import (
    claims_of,
    follows,
    pinned_node,
    replicas,
    selected_by,
    selects,
    whole_number,
)
from ...objects.object import KubeObject
from ...terraform.documents import at, dig, many, one
from .limits import over_namespace_limits
from .pods import unpinned_image

_LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")
_BASELINE_CAPABILITIES = frozenset(
    "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split()  # noqa: E501, SIM905
)


def _shared_claim(claim: KubeObject) -> Iterator[Finding]:
    if claim.kind != "PersistentVolumeClaim":
        return
    modes = set(claim.spec.get("access_modes", ()))
    if not modes <= {"ReadWriteOnce", "ReadWriteOncePod"}:
        return
    users = [user for user in claim.beside.having(claims_of, claim.name) if replicas(user, "max_replicas")]
    one_pod = modes == {"ReadWriteOncePod"}
    fix = "Use a ReadWriteMany claim or a ClaimTemplate, or keep the pods on one node with Affinity.near()."
    for user in users:
        several = user.kind == "DaemonSet" or replicas(user, "max_replicas") > 1
        if several and (one_pod or not (pinned_node(user) or follows(user, user))):
            yield Finding(f"several of its pods mount the single-node claim {claim.name!r}", fix, about=[user, claim])
    if len(users) > 1 and (one_pod or not _on_one_node(users)):
        names = " and ".join(f"{user.kind} {user.name!r}" for user in users)
        message = f"it serves one node at a time, but {names} may run on different ones"
        yield Finding(message, fix, about=[claim, *users])


def _on_one_node(things: list[KubeObject]) -> bool:
    together, rest = things[:1], things[1:]
    for thing in together:  # Grows while it is walked.
        node = pinned_node(thing)
        tied = [v for v in rest if follows(thing, v) or follows(v, thing) or (node and node == pinned_node(v))]
        together += tied
        rest = [other for other in rest if other not in tied]
    return not rest


def _forbid_without_deadline(thing: KubeObject) -> Iterator[Finding]:
    if thing.kind != "CronJob" or thing.spec.get("concurrency_policy") != "Forbid":
        return
    if "active_deadline_seconds" not in dig(thing.spec, "job_template", "spec") | thing.pod:
        yield Finding("with Forbid and no deadline, one hung run blocks all others", "Pass deadline=.")


def _host_network_replicas(thing: KubeObject) -> Iterator[Finding]:
    if thing.pod.get("host_network") is not True or (pods := replicas(thing, "max_replicas")) <= 1:
        return
    for rules in dig(thing.pod, "affinity", "pod_anti_affinity").values():
        for rule in many(rules):
            selector = one(rule.get("pod_affinity_term", rule)).get("label_selector")
            if selects(selector, thing) or "match_expressions" in one(selector):
                return
    message = f"its {pods} pods use the host's network, and two on one node would fight over ports"
    yield Finding(message, "Pass affinity=[Affinity.apart()].")


def _blocking_budget(budget: KubeObject) -> Iterator[Finding]:
    if budget.kind != "PodDisruptionBudget":
        return
    covered = selected_by(budget.spec.get("selector"), budget)
    pods = sum(replicas(workload, "min_replicas") for workload in covered)
    least = str(budget.spec.get("min_available", ""))
    share = whole_number(least.removesuffix("%"), 0)
    must_stay = math.ceil(pods * share / 100) if least.endswith("%") else share
    if str(budget.spec.get("max_unavailable")) in ("0", "0%") or least == "100%" or 0 < pods <= must_stay:
        message = f"it lets none of its {pods} pods be evicted, so every drain of their nodes hangs"
        yield Finding(message, "Use max_unavailable=1, or run more replicas.", about=[budget, *covered])


def _liveness_without_startup(thing: KubeObject) -> Iterator[Finding]:
    stored = {volume.get("name") for volume in many(thing.pod.get("volume")) if "persistent_volume_claim" in volume}
    stored |= {dig(template, "metadata").get("name") for template in many(thing.spec.get("volume_claim_template"))}
    for container in thing.containers:
        unguarded = "liveness_probe" in container and "startup_probe" not in container
        mounts_data = any(mount.get("name") in stored for mount in many(container.get("volume_mount")))
        is_main = container is one(thing.pod.get("container"))
        if unguarded and (mounts_data or (thing.kind == "StatefulSet" and is_main)):
            message = f"the liveness probe of {container.get('name')!r} can kill it again and again during recovery"
            yield Finding(message, "Add a startup= probe that allows for the slowest start.")


def _shared_selector(thing: KubeObject) -> Iterator[Finding]:
    if thing.kind not in _LONG_RUNNING or dig(thing.spec, "selector").get("match_expressions"):
        return
    for other in selected_by(thing.spec.get("selector"), thing):
        if other is thing or other.kind not in _LONG_RUNNING:
            continue
        mutual = selects(other.spec.get("selector"), thing)
        if not mutual or other.resource.path < thing.resource.path:  # A pair is reported once.
            message = f"its selector also picks the pods of the {other}, and so do its Services, budgets and autoscaler"
            yield Finding(message, "Give each a selector= that the other's pods do not match.", about=[thing, other])


def _set_and_ignored(thing: KubeObject) -> Iterator[Finding]:
    ignored = thing.resource.body.get("lifecycle", {}).get("ignore_changes")
    if not isinstance(ignored, list):
        return
    for path in ignored:
        # An image and a claim's size must be given, as first values. dns_config has a warning of its own.
        needed = path.endswith((".image", ".dns_config")) or path == "spec[0].resources[0].requests"
        if not needed and at(thing.resource.body, path) not in (None, {}, []) and path not in thing.implied:
            message = f"{path} is both set and ignored, so later edits to it do nothing"
            yield Finding(message, "Leave it unset, or remove the rule or autoscaler that owns it.")


def _rotating_secret(external: KubeObject) -> Iterator[Finding]:
    if external.kind != "ExternalSecret" or external.spec.get("refreshPolicy") == "CreatedOnce":
        return
    if not set(str(external.spec.get("refreshInterval", 1))) - set("0hms"):  # It is read only once.
        return
    name = dig(external.spec, "target").get("name", external.name)
    for reader in external.beside.having(_secrets_in_env, name):
        if reader.kind in _LONG_RUNNING and not _reloads(reader, name, external):
            message = f"its env reads the Secret {name!r}, which may rotate, and nothing restarts its pods"
            yield Finding(
                message, "Pass reload=True and run Reloader, or mount it as a file.", about=[reader, external]
            )


def _secrets_in_env(thing: KubeObject) -> set[object]:
    references = []
    for container in thing.containers:
        references += [dig(variable, "value_from", "secret_key_ref") for variable in many(container.get("env"))]
        references += [dig(source, "secret_ref") for source in many(container.get("env_from"))]
    return {reference.get("name") for reference in references}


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


def _pod_security(thing: KubeObject) -> Iterator[Finding]:
    level = thing.beside.pod_security
    if level in ("baseline", "restricted") and (uses := sorted(set(_host_level(thing)))):
        message = f"it uses {', '.join(uses)}, which the level {level!r} of its namespace forbids"
        yield Finding(message, "Pass pod_security='privileged' to its AppStack, or do without.")


def _host_level(thing: KubeObject) -> Iterator[str]:
    yield from (field for field in ("host_network", "host_pid", "host_ipc") if thing.pod.get(field) is True)
    yield from ("a host path" for volume in many(thing.pod.get("volume")) if "host_path" in volume)
    for container in thing.containers:
        context = dig(container, "security_context")
        if context.get("privileged") is True:
            yield "privileged"
        yield from ("a host port" for port in many(container.get("port")) if port.get("host_port"))
        yield from set(dig(context, "capabilities").get("add", ())) - _BASELINE_CAPABILITIES


CHECKS = (
    Check("shared-claim", _shared_claim),
    Check("forbid-without-deadline", _forbid_without_deadline),
    Check("host-network-replicas", _host_network_replicas),
    Check("blocking-budget", _blocking_budget),
    Check("over-namespace-limits", over_namespace_limits),
    Check("liveness-without-startup", _liveness_without_startup),
    Check("shared-selector", _shared_selector, warning=True),
    Check("set-and-ignored", _set_and_ignored),
    Check("rotating-secret", _rotating_secret),
    Check("pod-security", _pod_security),
    Check("unpinned-image", unpinned_image, warning=True),
)
