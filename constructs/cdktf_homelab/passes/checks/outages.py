"""Checks from real outages: things that Kubernetes accepts and that fail later. Each can be waived with a reason."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

from ...errors import Problem, did_you_mean
from ...kubernetes.namespace import ENFORCE_LABEL
from ...model.program import Program
from ...model.site import SitePlan
from ...objects.namespaces import Neighbourhood, claims_of, follows, pinned_node, selects, whole_number
from ...terraform.documents import at, dig, many, one
from ...terraform.templates import has_token
from ..views import View
from .limits import Finding, over_namespace_limits

_LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")
_BASELINE_CAPABILITIES = frozenset(
    "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split()  # noqa: E501, SIM905
)


def _shared_claim(place: Neighbourhood) -> Iterator[Finding]:
    for claim in place.of_kind("PersistentVolumeClaim"):
        modes = set(claim.spec.get("access_modes", ()))
        if not modes <= {"ReadWriteOnce", "ReadWriteOncePod"}:
            continue
        users = [v for v in place.workloads if claim.name in claims_of(v) and place.replicas(v, "max_replicas")]
        one_pod = modes == {"ReadWriteOncePod"}
        fix = "Use a ReadWriteMany claim or a ClaimTemplate, or keep the pods on one node with Affinity.near()."
        for view in users:
            several = view.kind == "DaemonSet" or place.replicas(view, "max_replicas") > 1
            if several and (one_pod or not (pinned_node(view) or follows(view, view))):
                yield Finding([view, claim], f"several of its pods mount the single-node claim {claim.name!r}", fix)
        if len(users) > 1 and (one_pod or not _on_one_node(users)):
            names = " and ".join(f"{view.kind} {view.name!r}" for view in users)
            yield Finding([claim, *users], f"it serves one node at a time, but {names} may run on different ones", fix)


def _on_one_node(views: list[View]) -> bool:
    together, rest = views[:1], views[1:]
    for view in together:  # Grows while it is walked.
        node = pinned_node(view)
        tied = [v for v in rest if follows(view, v) or follows(v, view) or (node and node == pinned_node(v))]
        together += tied
        rest = [other for other in rest if other not in tied]
    return not rest


def _forbid_without_deadline(place: Neighbourhood) -> Iterator[Finding]:
    for view in place.of_kind("CronJob"):
        specs = dig(view.spec, "job_template", "spec"), view.pod
        if view.spec.get("concurrency_policy") == "Forbid" and not any("active_deadline_seconds" in s for s in specs):
            yield Finding([view], "with Forbid and no deadline, one hung run blocks all others", "Pass deadline=.")


def _host_network_replicas(place: Neighbourhood) -> Iterator[Finding]:
    for view in place.workloads:
        if view.pod.get("host_network") is True and (replicas := place.replicas(view, "max_replicas")) > 1:
            rules = [rule for rules in dig(view.pod, "affinity", "pod_anti_affinity").values() for rule in many(rules)]
            selectors = [one(rule.get("pod_affinity_term", rule)).get("label_selector") for rule in rules]
            if not any(selects(selector, view) or "match_expressions" in one(selector) for selector in selectors):
                message = f"its {replicas} pods use the host's network, and two on one node would fight over ports"
                yield Finding([view], message, "Pass affinity=[Affinity.apart()].")


def _blocking_budget(place: Neighbourhood) -> Iterator[Finding]:
    for budget in place.of_kind("PodDisruptionBudget"):
        covered = [view for view in place.workloads if selects(budget.spec.get("selector"), view)]
        pods = sum(place.replicas(view, "min_replicas") for view in covered)
        least = str(budget.spec.get("min_available", ""))
        share = whole_number(least.removesuffix("%"), 0)
        must_stay = math.ceil(pods * share / 100) if least.endswith("%") else share
        if str(budget.spec.get("max_unavailable")) in ("0", "0%") or least == "100%" or 0 < pods <= must_stay:
            message = f"it lets none of its {pods} pods be evicted, so every drain of their nodes hangs"
            yield Finding([budget, *covered], message, "Use max_unavailable=1, or run more replicas.")


def _liveness_without_startup(place: Neighbourhood) -> Iterator[Finding]:
    for view in place.workloads:
        for container in view.containers:
            unguarded = "liveness_probe" in container and "startup_probe" not in container
            if unguarded and (view.kind == "StatefulSet" or claims_of(view)):
                message = f"the liveness probe of {container.get('name')!r} can kill it again and again during recovery"
                yield Finding([view], message, "Add a startup= probe that allows for the slowest start.")


def _set_and_ignored(place: Neighbourhood) -> Iterator[Finding]:
    for view in place.objects:
        ignored = view.body.get("lifecycle", {}).get("ignore_changes", ())
        for path in ignored if isinstance(ignored, list) else ():
            # An image and a claim's size must be given, as first values. dns_config has a warning of its own.
            needed = path.endswith((".image", ".dns_config")) or path == "spec[0].resources[0].requests"
            if not needed and at(view.body, path) not in (None, {}, []) and not _is_our_default(view, path):
                message = f"{path} is both set and ignored, so later edits to it do nothing"
                yield Finding([view], message, "Leave it unset, or remove the rule or autoscaler that owns it.")


def _is_our_default(view: View, path: str) -> bool:
    """Whether the library set the value, and nothing changed it through ``.resource``."""
    block = view.resource.block
    if block is None or path not in block.implied:
        return False
    declared = at(block.body, path)
    return declared == at(view.body, path) or has_token(str(declared))


def _rotating_secret(place: Neighbourhood) -> Iterator[Finding]:
    for external in place.of_kind("ExternalSecret"):
        spec = dig(external.manifest, "spec")
        name = dig(spec, "target").get("name", external.name)
        once = spec.get("refreshPolicy") == "CreatedOnce" or not set(str(spec.get("refreshInterval", 1))) - set("0hms")
        for view in () if once else place.workloads:
            if view.kind in _LONG_RUNNING and name in _secrets_in_env(view) and not _reloads(view, name, external):
                message = f"its env reads the Secret {name!r}, which may rotate, and nothing restarts its pods"
                yield Finding([view, external], message, "Pass reload=True and run Reloader, or mount it as a file.")


def _secrets_in_env(view: View) -> set[object]:
    single = (dig(v, "value_from", "secret_key_ref") for c in view.containers for v in many(c.get("env")))
    whole = (dig(source, "secret_ref") for c in view.containers for source in many(c.get("env_from")))
    return {reference.get("name") for reference in (*single, *whole)}


def _reloads(view: View, secret: str, external: View) -> bool:
    notes = dig(view.template, "metadata", "annotations") | one(view.metadata.get("annotations"))
    # External Secrets copies its own annotations to the Secret, unless it has a template.
    template = dig(external.manifest, "spec", "target", "template")
    marks = dig(template, "metadata", "annotations") if template else one(external.metadata.get("annotations"))
    return (
        "true" in (notes.get("reloader.stakater.com/auto"), notes.get("secret.reloader.stakater.com/auto"))
        or secret in str(notes.get("secret.reloader.stakater.com/reload", "")).replace(" ", "").split(",")
        or notes.get("reloader.stakater.com/search") == marks.get("reloader.stakater.com/match") == "true"
    )


def _pod_security(place: Neighbourhood) -> Iterator[Finding]:
    for view in place.workloads if place.pod_security in ("baseline", "restricted") else ():
        if uses := sorted(set(_host_level(view))):
            message = f"it uses {', '.join(uses)}, which the level {place.pod_security!r} of its namespace forbids"
            yield Finding([view], message, "Pass pod_security='privileged' to its AppStack, or do without.")


def _host_level(view: View) -> Iterator[str]:
    yield from (field for field in ("host_network", "host_pid", "host_ipc") if view.pod.get(field) is True)
    yield from ("a host path" for volume in many(view.pod.get("volume")) if "host_path" in volume)
    for container in view.containers:
        context = dig(container, "security_context")
        yield from ["privileged"] * (context.get("privileged") is True)
        yield from ("a host port" for port in many(container.get("port")) if port.get("host_port"))
        yield from set(dig(context, "capabilities").get("add", ())) - _BASELINE_CAPABILITIES


CHECKS: dict[str, Callable[[Neighbourhood], Iterator[Finding]]] = {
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


def check_outages(site: SitePlan, objects: list[View]) -> None:
    """Run every check on every namespace of a site, and report what is not waived."""
    by_namespace: dict[str, list[View]] = defaultdict(list)
    levels: dict[str, str | None] = {"kube-system": None}
    for view in objects:
        by_namespace[view.name if view.kind == "Namespace" else view.namespace].append(view)
        if view.kind == "Namespace":  # Talos enforces baseline wherever a namespace states no level.
            levels[view.name] = one(view.metadata.get("labels")).get(ENFORCE_LABEL, site.cluster and "baseline")
    for name, members in by_namespace.items():
        place = Neighbourhood(name, members, levels.get(name))
        for id_, check in CHECKS.items():
            for about, message, fix in check(place):
                waived = tuple(f"{path}/" for path in site.place.program.waivers.get(id_, ()))
                if not any(f"{view.resource.path}/".startswith(waived) for view in about):
                    about[0].report(f"{message} [{id_}]", f"{fix} Or call .waive({id_!r}, reason='...') on it.")


def check_waivers(program: Program) -> None:
    """Report waivers of checks that do not exist."""
    for id_ in sorted(program.waivers.keys() - CHECKS.keys()):
        for path in program.waivers[id_]:
            program.problems.append(
                Problem("", path, f"it waives {id_!r}, which is no check", did_you_mean(id_, [*CHECKS]))
            )
