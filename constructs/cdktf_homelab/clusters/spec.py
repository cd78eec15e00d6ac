"""The shape of one cluster. The file and the Python constructs are both checked against it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from . import values as v
from .problems import Place, Problem, closest, shown
from .versions import DEFAULT_KUBERNETES, DEFAULT_TALOS, SUPPORT, Version, runs

MAX_NODES = 100
VM_SIZES = ("cpu_cores", "memory", "disk_size")

_SYNONYMS = {
    "cpu": "cpu_cores", "cpus": "cpu_cores", "cores": "cpu_cores", "vcpu": "cpu_cores", "vcpus": "cpu_cores",
    "ram": "memory", "disk": "disk_size", "size": "disk_size", "replicas": "count", "kubernetes": "k8s",
    "workers": "worker_nodes", "masters": "controlplane", "mirrors": "registry_mirrors", "subnet": "cidr",
    "ips": "addresses", "nameservers": "dns", "data_disks": "disks", "worker_pools": "pools", "node_pools": "pools",
    "ip": "address", "hostname": "name", "mac": "interface", "nic": "interface", "nodes": "machines",
}  # fmt: skip


def _patch(value: object) -> Any:
    if not isinstance(value, dict) or "op" in value:
        fix = "Write a mapping that starts with 'machine:', 'cluster:' or 'kind:'. JSON patches are not supported."
        raise v.BadValueError(f"{shown(value)} is not a strategic merge patch", fix)
    if "kind" not in value:
        for key in value:
            if key not in (known := ("machine", "cluster", "debug", "version")):
                guess = closest(str(key), known)
                fix = f"Did you mean '{guess}'?" if guess else "Start with 'machine:', 'cluster:' or 'kind:'."
                raise v.BadValueError(f"a Talos configuration has no key {shown(key)}", fix, str(key))
    return v.json_value({"apiVersion": "v1alpha1", **value} if "kind" in value else value)


def _odd(value: object, info: ValidationInfo) -> int:
    if "machines" not in info.data:  # They were refused, so the total is not known.
        return v.whole(0, 7)(value)
    machines = len(info.data["machines"])
    count = v.whole(0 if machines else 1, 7)(value)
    total = count + machines
    if total > 7:
        raise v.BadValueError(f"{total} control planes is more than 7", "Make the others workers.")
    if total % 2 == 0:
        fix = f"Give {total - 1} or {total + 1}: an even number of etcd members survives no more failures."
        raise v.BadValueError(f"{total} control planes is not an odd number", fix)
    return count


Patch = Annotated[dict[str, Any], BeforeValidator(_patch), WithJsonSchema({"type": "object"})]
Listed = BeforeValidator(v.listed)


class Shape(BaseModel):
    """A mapping with fixed keys. A key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        # A number is never optional in that way: `count:` is more likely unfinished than meant as 1.
        optional = {k for k, field in cls.model_fields.items() if not field.is_required() and k != "count"}
        return {key: value for key, value in data.items() if value is not None or key not in optional}


class Versions(Shape):
    """The versions that a cluster runs."""

    talos: v.Release = DEFAULT_TALOS
    """The Talos release."""
    k8s: v.Release = ""
    """The Kubernetes release. The default is fixed for each Talos series."""
    config: v.Series | None = None
    """The Talos series whose form of machine configuration is written. By default it stays as it first was."""

    @model_validator(mode="after")
    def _supported(self) -> Versions:
        talos = Version.parse(self.talos)
        if talos.series not in SUPPORT:
            fix = f"Use a release from {next(iter(SUPPORT))} to {list(SUPPORT)[-1]}."
            raise v.BadValueError(f"Talos {talos} is not supported", fix, "talos")
        object.__setattr__(self, "k8s", self.k8s or DEFAULT_KUBERNETES[talos.series])
        if not runs(talos, Version.parse(self.k8s)):
            minors = SUPPORT[talos.series]
            fix = f"Talos {talos.series} runs Kubernetes v1.{minors[0]} to v1.{minors[-1]}: change one of the two."
            raise v.BadValueError(f"Talos {talos} does not run Kubernetes {self.k8s}", fix, "k8s")
        if self.config and (self.config not in SUPPORT or Version.parse(self.config) > talos):
            fix = f"Give a series from {next(iter(SUPPORT))} to {talos.series}."
            raise v.BadValueError(f"Talos {talos} cannot read the configuration of {self.config}", fix, "config")
        return self

    @property
    def contract(self) -> Version:
        """The series that decides the form of a new cluster's machine configuration."""
        return Version.parse(self.config or Version.parse(self.talos).series)


class Disk(Shape):
    """A data disk on each node of a pool, mounted at /var/mnt/<name>."""

    size: v.DataSize
    """GiB, or a size with a unit."""
    tags: Annotated[tuple[v.ShortName, ...], Listed] = ()
    """Longhorn disk tags. A disk with tags holds Longhorn replicas."""

    @model_validator(mode="before")
    @classmethod
    def _bare_size(cls, data: object) -> object:
        return {"size": data} if isinstance(data, str | int) else data


class DiskSelector(Shape):
    """One disk of a physical machine, by something that no other disk in it has."""

    serial: v.DiskId | None = None
    """Its serial number."""
    wwid: v.DiskId | None = None
    """Its world-wide id."""
    uuid: v.DiskId | None = None
    """Its UUID."""
    bus_path: v.DiskId | None = None
    """Where it is plugged in."""

    @model_validator(mode="before")
    @classmethod
    def _no_guess(cls, data: object) -> object:
        fix = "Give its serial, wwid, uuid or bus_path, as in {serial: S1234}. `talosctl get disks -o yaml` shows them."
        if isinstance(data, str | int):
            raise v.BadValueError(f"{shown(data)} may be another disk after a reboot", fix)
        for key in ("model", "size", "type", "name"):
            if isinstance(data, dict) and key in data:
                raise v.BadValueError(f"two disks may have the same {key}", fix, key)
        return data

    @model_validator(mode="after")
    def _names_a_disk(self) -> DiskSelector:
        if not self.identity:
            raise v.BadValueError("it does not say which disk", "Give its serial, wwid, uuid or bus_path.")
        return self

    @property
    def identity(self) -> dict[str, str]:
        """The values that the disk must have, by Talos' names for them."""
        return {key: value for key in DiskSelector.model_fields if (value := getattr(self, key))}

    def for_installer(self) -> dict[str, str]:
        """The same as `machine.install.diskSelector`."""
        return {key.replace("bus_path", "busPath"): value for key, value in self.identity.items()}

    def __str__(self) -> str:
        return " and ".join(f"{key} {value}" for key, value in self.identity.items())


class MachineDisk(DiskSelector):
    """A data disk of a physical machine, mounted at /var/mnt/<name>."""

    tags: Annotated[tuple[v.ShortName, ...], Listed] = ()
    """Longhorn disk tags. A disk with tags holds Longhorn replicas."""


class Machine(Shape):
    """A physical machine."""

    name: v.ShortName
    """Its node is <cluster>-<name>."""
    address: v.Address
    """Its address in the cluster."""
    maintenance_address: v.Address | None = None
    """The address that DHCP gives it in maintenance mode. The default is `address`."""
    interface: v.Interface
    """The MAC address or the name of its network card."""
    install_disk: DiskSelector
    """The disk that Talos is installed on, which is wiped."""
    disks: dict[v.ShortName, MachineDisk] = Field(default_factory=dict)
    """Data disks, by name."""


class Pool(Shape):
    """Worker nodes: VMs of one size, physical machines, or both."""

    machines: tuple[Machine, ...] = ()
    """Physical machines. A pool that has them and no sizes has no VM."""
    count: Annotated[int, BeforeValidator(v.whole(0, MAX_NODES)), v.count_schema(0, MAX_NODES)] = 1
    """The number of VMs."""
    cpu_cores: Annotated[int, BeforeValidator(v.whole(1, 512)), v.count_schema(1, 512)]
    """Cores of each node."""
    memory: v.Memory
    """MiB, or a size with a unit."""
    disk_size: v.BootSize
    """The boot disk: GiB, or a size with a unit."""
    addresses: Annotated[tuple[v.Address, ...], Listed] = ()
    """One address for each node, in order. Spare ones are kept for later nodes."""
    labels: dict[v.LabelKey, v.LabelValue] = Field(default_factory=dict)
    """Node labels."""
    taints: Annotated[tuple[v.Taint, ...], Listed] = ()
    """Node taints, as key=value:Effect."""
    disks: dict[v.ShortName, Disk] = Field(default_factory=dict)
    """Data disks, by name."""
    extensions: Annotated[tuple[v.Extension, ...], Listed] = ()
    """System extensions for these nodes only."""
    patches: tuple[Patch, ...] = ()
    """Talos configuration patches for these nodes only."""

    @model_validator(mode="before")
    @classmethod
    def _machines_alone(cls, data: object) -> object:
        if not isinstance(data, dict) or not data.get("machines") or any(key in data for key in VM_SIZES):
            return data
        if str(data.get("count", 0)) != "0":
            fix = "Remove it: machines are counted from their list. For VMs, add cpu_cores, memory and disk_size."
            raise v.BadValueError("it is the number of VMs, and the pool gives them no size", fix, "count")
        for key in ("addresses", "disks"):
            if data.get(key):
                raise v.BadValueError("it is for VMs, and the pool has none", "Give each machine its own.", key)
        # No VM is made from these sizes.
        return {"count": 0, "cpu_cores": 2, "memory": 2048, "disk_size": 10, **data}


class ControlPlane(Pool):
    """The control-plane nodes."""

    count: Annotated[int, BeforeValidator(_odd), v.count_schema(0, 7)] = Field(default=1, validate_default=True)
    """The number of VMs. Together with the machines, it is odd."""
    cpu_cores: Annotated[int, BeforeValidator(v.whole(2, 512)), v.count_schema(2, 512)]
    """Cores of each node."""
    schedulable: v.Flag = False
    """Whether ordinary pods may run on them."""


class Network(Shape):
    """Where the nodes live. The default is a NAT network of the cluster's own."""

    cidr: v.Subnet | None = None
    """The subnet."""
    bridge: v.Bridge | None = None
    """An existing bridge on the host, to join a network that already has a router."""
    gateway: v.Address | None = None
    """The router. The default is the subnet's first address."""
    dns: Annotated[tuple[v.Address, ...], Listed] = ()
    """Name servers. The default is the gateway."""
    range: v.Subnet | None = None
    """The part of a bridged subnet from which nodes with no `addresses` get theirs. Keep DHCP out of it."""


class ClusterSpec(Shape):
    """One Talos cluster."""

    versions: Versions = Field(default_factory=Versions)
    """Talos and Kubernetes versions."""
    controlplane: ControlPlane
    """The control-plane nodes."""
    worker_nodes: Pool | None = None
    """The first pool of workers."""
    pools: dict[v.ShortName, Pool] = Field(default_factory=dict)
    """More pools of workers, by name."""
    host: v.ShortName | None = None
    """The name of the host that runs the nodes, among the `hosts` of the program."""
    network: Network | None = None
    """Where the nodes live."""
    vip: v.Address | None = None
    """The address of the Kubernetes API, which the control planes share."""
    extensions: Annotated[tuple[v.Extension, ...], Listed] = ()
    """System extensions from the image factory, for every node."""
    registry_mirrors: dict[v.Registry, Annotated[tuple[v.Mirror, ...], Listed, Field(min_length=1)]] = Field(
        default_factory=dict
    )
    """Mirror URLs by registry, or for '*'."""
    patches: tuple[Patch, ...] = ()
    """Talos configuration patches for every node."""

    def groups(self) -> Iterator[tuple[str, Place, Pool]]:
        """Yield each pool's part of the node names, its place and the pool, control plane first."""
        yield "cp", ("controlplane",), self.controlplane
        if self.worker_nodes:
            yield "worker", ("worker_nodes",), self.worker_nodes
        for name in sorted(self.pools):
            yield name, ("pools", name), self.pools[name]


S = TypeVar("S", bound=Shape)


def validate(shape: type[S], data: object, place: Place = ()) -> tuple[S | None, list[Problem]]:
    """Check data against a shape, and word what pydantic finds for the person who wrote it."""
    try:
        return shape.model_validate(data), []
    except ValidationError as refusal:
        errors = refusal.errors(include_url=False)
    problems: list[Problem] = []
    explained: set[Place] = set()
    for error in sorted(errors, key=lambda error: error["type"] != "extra_forbidden"):
        at = tuple(step for step in error["loc"] if step != "[key]")
        kind, value, cause = error["type"], error["input"], error.get("ctx", {}).get("error")
        if kind == "extra_forbidden":
            message, (fix, guess) = f"unknown key {shown(at[-1])}", _unknown_key(shape, at)
            explained.add((*at[:-1], guess))
        elif kind == "missing":
            if at in explained:
                continue
            message, fix = "this key is missing", f"Add '{at[-1]}:'."
        elif isinstance(cause, v.BadValueError):
            message, fix, at = str(cause), cause.fix, (*at, cause.key) if cause.key else at
        elif kind in ("model_type", "dict_type"):
            message, fix = f"expected a mapping, got {shown(value)}", "Indent 'key: value' lines below it."
            if isinstance(value, str) and re.search(r":\S|=", value):
                fix = "Write 'key: value', with a space after the colon."
        elif kind == "tuple_type":
            message, fix = f"expected a list, got {shown(value)}", "Start each item with '- '."
        elif kind == "too_short":
            if value:  # its items were refused, and have their own problems
                continue
            message, fix = "the list is empty", "Add an item, or remove the key."
        else:
            message, fix = f"{shown(value)} is refused ({error['msg']})", "Correct it."
        problems.append(Problem((*place, *at), message, fix))
    return None, problems


def _unknown_key(shape: type[Shape], at: Place) -> tuple[str, str]:
    for step in at[:-1]:
        if step in shape.model_fields:
            shape = next(_shapes(shape.model_fields[str(step)].annotation), shape)
    known, key = list(shape.model_fields), str(at[-1])
    if re.search(r":\S", key):
        return "Put a space after the colon.", key.partition(":")[0]
    guess = _SYNONYMS[key.lower()] if _SYNONYMS.get(key.lower()) in known else closest(key, known)
    if shape is Machine and guess:
        return f"Did you mean '{guess}'?", guess
    if key in (*Pool.model_fields, *ClusterSpec.model_fields) and guess not in (key[:-1], f"{key}s"):
        return f"It belongs at another level: check its indentation. Here the keys are {', '.join(known)}.", ""
    return (f"Did you mean '{guess}'?", guess) if guess else (f"The keys here are {', '.join(known)}.", "")


def _shapes(annotation: Any) -> Iterator[type[Shape]]:
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, Shape):
        yield annotation
    for argument in get_args(annotation):
        yield from _shapes(argument)
