"""A site's rules for its clusters: caps on sizes, and the network of a cluster that names none."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from . import values as v
from .document import read_document
from .problems import ClustersFileError, Place, Problem, shown
from .spec import Network, Shape, validate

POLICY_FILE = "clusters.policy.yaml"

_READERS = {
    "count": v.whole(0, 1 << 30),
    "cpu_cores": v.whole(0, 1 << 30),
    "memory": v.size("MiB", 0, 1 << 30),
    "disk_size": v.size("GiB", 0, 1 << 30),
    "data_disk_size": v.size("GiB", 0, 1 << 30),
}


@dataclass(frozen=True)
class Cap:
    """The values that a site allows for one size."""

    allowed: range | tuple[int, ...]
    wording: str
    """The same, for a message."""


def _cap(key: str) -> Callable[[object], Cap]:
    read = _READERS[key]

    def parse(value: object) -> Cap:
        if isinstance(value, list) and value:
            choices = tuple(map(read, value))
            return Cap(choices, f"one of {', '.join(map(str, choices))}")
        if isinstance(value, dict) and value and set(value) <= {"min", "max"}:
            low, high = read(value.get("min", 0)), read(value.get("max", 1 << 30))
            if low > high:
                raise v.BadValueError(f"min {low} is above max {high}", "Swap them.")
            return Cap(range(low, high + 1), f"{low} to {high}" if "max" in value else f"{low} or more")
        raise v.BadValueError(f"{shown(value)} is not a cap", "Write a list such as [2, 4], or {min: 2, max: 4}.")

    return parse


class Caps(Shape):
    """The caps for one role."""

    count: Annotated[Cap | None, PlainValidator(_cap("count"))] = None
    cpu_cores: Annotated[Cap | None, PlainValidator(_cap("cpu_cores"))] = None
    memory: Annotated[Cap | None, PlainValidator(_cap("memory"))] = None
    disk_size: Annotated[Cap | None, PlainValidator(_cap("disk_size"))] = None
    data_disk_size: Annotated[Cap | None, PlainValidator(_cap("data_disk_size"))] = None


class Policy(Shape):
    """The content of a policy file."""

    controlplane: Caps = Field(default_factory=Caps)
    worker_nodes: Caps = Field(default_factory=Caps)
    """Caps for every pool of workers. `count` is for all pools together."""
    network: Network | None = None
    """The network of the clusters that name none."""

    def violations(self, name: str, cluster: Any) -> Iterator[Problem]:
        """Check a cluster as it was written, so that the caps are reported together with its other problems."""
        pools = {("pools", key): pool for key, pool in _mapping(_mapping(cluster).get("pools")).items()}
        for role, caps in (("controlplane", self.controlplane), ("worker_nodes", self.worker_nodes)):
            members: dict[Place, Any] = {(role,): _mapping(cluster).get(role)}
            members.update(pools.items() if role == "worker_nodes" else ())
            members = {(name, *place): pool for place, pool in members.items() if isinstance(pool, dict)}
            for place, pool in members.items():
                for key in ("cpu_cores", "memory", "disk_size"):
                    yield from _check(caps, key, (*place, key), [pool.get(key)])
                for disk, value in _mapping(pool.get("disks")).items():
                    size = _mapping(value).get("size", value)
                    yield from _check(caps, "data_disk_size", (*place, "disks", disk), [size])
            counts = [count for pool in members.values() for count in _counts(pool)]
            yield from _check(caps, "count", (*next(iter(members), (name,)), "count"), counts)


def _counts(pool: dict[str, Any]) -> list[object]:
    """The numbers of a pool's VMs and of its machines."""
    machines = pool.get("machines")
    if not machines or not isinstance(machines, list):
        return [pool.get("count", 1)]
    return [pool.get("count", 1), len(machines)] if "cpu_cores" in pool else [len(machines)]


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _check(caps: Caps, key: str, place: Place, parts: list[object]) -> Iterator[Problem]:
    cap: Cap | None = getattr(caps, key)
    with suppress(v.BadValueError):  # a value that cannot be read has a problem of its own
        if cap and (total := sum(map(_READERS[key], parts))) not in cap.allowed:
            amount = f"{total}, in all pools together," if len(parts) > 1 else total
            yield Problem(place, f"{amount} is not allowed by the site's policy", f"Give {cap.wording}.")


def load_policy(clusters_file: Path, path: Path | None = None) -> Policy:
    """Read the given policy, or else the one beside the clusters file if there is one."""
    if path is None:
        path = clusters_file.parent / POLICY_FILE
        if not path.exists():
            return Policy()
    document = read_document(path)
    policy, problems = validate(Policy, {} if document.data is None else document.data)
    if policy is None or document.problems:
        raise ClustersFileError(path, map(document.locate, [*document.problems, *problems]))
    return policy
