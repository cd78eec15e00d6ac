"""The outage check for limit ranges and quotas, which reject pods long after the apply has succeeded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ...model.checks import Finding
from ...objects.namespaces import replicas
from ...objects.object import KubeObject
from ...syntax import quantities
from ...terraform.documents import Json, dig, many, one


def over_namespace_limits(thing: KubeObject) -> Iterator[Finding]:
    """Containers outside a limit range, and sums above a quota."""
    if thing.pod:
        for limit_range, limit in _container_limits(thing):
            fix = f"Change the container's resources, or the LimitRange {limit_range.name!r}."
            for container in thing.containers:
                for message in _outside(_amounts(thing, container), limit):
                    yield Finding(f"container {container.get('name')!r}: {message}", fix, about=[thing, limit_range])
    elif thing.kind == "ResourceQuota" and not thing.spec.keys() & {"scopes", "scope_selector"}:
        used = _usage(thing)
        for resource, cap in one(thing.spec.get("hard")).items():
            key = f"requests.{resource}" if resource in ("cpu", "memory", "ephemeral-storage") else resource
            most = quantities.parse(cap)
            if most is not None and used[key] > most:
                message = f"the namespace needs {_spell(used[key])} of {resource}, and the quota is {cap}"
                yield Finding(message, "Raise the quota, or ask for less.")


def _container_limits(thing: KubeObject) -> Iterator[tuple[KubeObject, Json]]:
    """The rules for containers in the limit ranges beside ``thing``."""
    for limit_range in thing.neighbours("LimitRange"):
        for limit in many(limit_range.spec.get("limit")):
            if limit.get("type") == "Container":
                yield limit_range, limit


def _spell(amount: Fraction | int) -> str:
    return quantities.canonical(f"{amount // 1024}Ki" if amount % 2**20 == 0 else f"{int(amount * 1000)}m")


def _amounts(thing: KubeObject, container: Json) -> dict[str, Json]:
    """A container's requests and limits, after the defaults that admission fills in."""
    limits = dig(container, "resources", "limits")
    requests = limits | dig(container, "resources", "requests")
    for _, limit in _container_limits(thing):
        requests, limits = one(limit.get("default_request")) | requests, one(limit.get("default")) | limits
    return {"requests": requests, "limits": limits}


def _above(first: object, second: object) -> bool:
    left, right = quantities.parse(first), quantities.parse(second)
    return left is not None and right is not None and left > right


def _outside(amounts: dict[str, Json], limit: Json) -> Iterator[str]:
    for resource, amount in amounts["limits"].items():
        if _above(amount, most := one(limit.get("max")).get(resource)):
            yield f"its {resource} limit {amount} is above the namespace's maximum {most}"
    for resource, amount in amounts["requests"].items():
        if _above(least := one(limit.get("min")).get(resource), amount):
            yield f"its {resource} request {amount} is below the namespace's minimum {least}"
        default = one(limit.get("default")).get(resource)
        if amounts["limits"].get(resource) == default and _above(amount, default):
            yield f"its {resource} request {amount} is above the limit {default} that it gets by default"


def _usage(quota: KubeObject) -> Counter[str]:
    """What the namespace uses with every workload at its greatest size. A DaemonSet counts once."""
    used: Counter[str] = Counter()
    for thing in quota.beside.objects:
        if not thing.pod:
            continue
        running: Counter[str] = Counter(pods=1)
        for container in many(thing.pod.get("container")):
            running += _counted(thing, container)
        for container in many(thing.pod.get("init_container")):  # They run one at a time, before the others.
            running |= _counted(thing, container)
        for template in many(thing.spec.get("volume_claim_template")):
            running += _stored(one(template.get("spec")))
        used.update({key: amount * replicas(thing, "max_replicas") for key, amount in running.items()})
    for claim in quota.neighbours("PersistentVolumeClaim"):
        used += _stored(claim.spec)
    return used


def _counted(thing: KubeObject, container: Json) -> Counter[str]:
    amounts = {}
    for part, found in _amounts(thing, container).items():
        for name, amount in found.items():
            amounts[f"{part}.{name}"] = quantities.parse(amount) or 0
    return Counter(amounts)


def _stored(spec: Json) -> Counter[str]:
    size = quantities.parse(dig(spec, "resources", "requests").get("storage")) or 0
    return Counter({"persistentvolumeclaims": 1, "requests.storage": size})
