"""What each node is given: its extensions, its data disks and the patches to its machine configuration."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..platform.nodes import NodeNeeds, NodeStorage, StorageDisk
from ..syntax.taints import Taint
from ..terraform.documents import Json, compact
from .factory import Schematic
from .layout import Layout, Node
from .spec import Disk, Machine
from .versions import NETWORK_DOCUMENTS, USER_VOLUMES, Version

CLUSTER_LABEL = "homelab/cluster"
POOL_LABEL = "homelab/pool"
GUEST_AGENT = "siderolabs/qemu-guest-agent"
STORAGE_DISK = "longhorn"
STORAGE_GIB = 50
SNAPSHOT_NAMESPACE = "etcd-snapshots"
SNAPSHOT_ROLE = "os:etcd:backup"
_LINK = "net0"


@dataclass(frozen=True)
class NodeConfig:
    """One node, together with what the site's services ask of it."""

    layout: Layout
    node: Node
    needs: Sequence[NodeNeeds]
    factory: str
    takes_snapshots: bool = False
    """Whether a pod takes snapshots of etcd."""

    @property
    def schematic(self) -> Schematic:
        """The extensions in its image."""
        asked = [name if "/" in name else f"siderolabs/{name}" for needs in self.needs for name in needs.extensions]
        own = (*self.layout.spec.extensions, *self.node.pool.extensions)
        if self.node.machine:  # With no hypervisor to talk to, the guest agent would keep it from finishing its boot.
            return Schematic.of(self.factory, (*own, *asked), metal=True)
        return Schematic.of(self.factory, (GUEST_AGENT, *own, *asked))

    @property
    def disks(self) -> dict[str, Disk]:
        """A VM's data disks. Longhorn adds one to the default workers, unless they name disks for it themselves."""
        if self.node.machine:
            return {}
        disks = dict(self.node.pool.disks)
        if self._storage:
            by_default = self.node.group == "worker" or getattr(self.node.pool, "schedulable", False)
            if by_default and not any(disk.tags for disk in disks.values()):
                disks.setdefault(STORAGE_DISK, Disk(size=STORAGE_GIB))
        return disks

    @property
    def data_disks(self) -> dict[str, Sequence[str]]:
        """The Longhorn tags of each data disk, of a VM or of a physical machine."""
        disks = self.node.machine.disks if self.node.machine else self.disks
        tags: dict[str, Sequence[str]] = {name: disk.tags for name, disk in disks.items()}
        if STORAGE_DISK in tags and not tags[STORAGE_DISK]:
            tags[STORAGE_DISK] = StorageDisk().tags
        return tags

    @property
    def storage_disks(self) -> list[StorageDisk]:
        """The disks on which it keeps Longhorn replicas."""
        tagged = [StorageDisk(path=f"/var/mnt/{name}", tags=tags) for name, tags in self.data_disks.items()]
        return [disk for disk in tagged if disk.tags and self._storage]

    @property
    def taints(self) -> list[str]:
        """Its own taints, and the one that Talos gives a control plane."""
        if self.node.role == "controlplane" and not self.layout.spec.controlplane.schedulable:
            return [*self.node.pool.taints, "node-role.kubernetes.io/control-plane:NoSchedule"]
        return list(self.node.pool.taints)

    @property
    def _storage(self) -> NodeStorage | None:
        return next((needs.storage for needs in self.needs if needs.storage), None)

    @property
    def _contract(self) -> Version:
        return self.layout.contract

    def patches(self, install_disk: Json) -> list[Json]:
        """The patches in order. The user's come last, so they win."""
        image = self.schematic.installer(Version.parse(self.layout.spec.versions.talos))
        machine: Json = {"install": {**install_disk, "image": image}}
        documents = [*self._network(machine), *self._mirrors(machine), *self._volumes(machine)]
        self._marks(machine)
        if self.takes_snapshots and self.node.role == "controlplane":
            access = {"allowedRoles": [SNAPSHOT_ROLE], "allowedKubernetesNamespaces": [SNAPSHOT_NAMESPACE]}
            machine["features"] = {"kubernetesTalosAPIAccess": {"enabled": True, **access}}
        first = {"machine": machine} | ({"cluster": cluster} if (cluster := self._cluster()) else {})
        return [first, *documents, *self.layout.spec.patches, *self.node.pool.patches]

    def _network(self, machine: Json) -> Iterator[Json]:
        """A VM reads its address from its NoCloud disk. A physical machine has only its configuration."""
        vip = self.layout.vip if self.node.role == "controlplane" else None
        if self._contract < NETWORK_DOCUMENTS:
            machine["network"] = self._network_section(vip)
            return
        yield _document("HostnameConfig", auto="off", hostname=self.node.name)
        link = self._card
        if ":" in link and (vip or self.node.machine):
            yield _document("LinkAliasConfig", name=_LINK, selector={"match": f'mac(link.permanent_addr) == "{link}"'})
            link = _LINK
        if self.node.machine:
            routes = [{"gateway": self.layout.gateway}]
            yield _document("LinkConfig", name=link, up=True, addresses=[{"address": self._address}], routes=routes)
            yield _document("ResolverConfig", nameservers=[{"address": server} for server in self.layout.dns])
        if vip:
            yield _document("Layer2VIPConfig", name=vip, link=link)

    def _network_section(self, vip: str | None) -> Json:
        network: Json = {"hostname": self.node.name}
        link: Json = {"vip": {"ip": vip}} if vip else {}
        if self.node.machine:
            routes = [{"network": "0.0.0.0/0", "gateway": self.layout.gateway}]
            link |= {"dhcp": False, "addresses": [self._address], "routes": routes}
            network["nameservers"] = list(self.layout.dns)
        if link:
            card = {"deviceSelector": {"hardwareAddr": self._card}} if ":" in self._card else {"interface": self._card}
            network["interfaces"] = [link | card]
        return network

    @property
    def _card(self) -> str:
        """The MAC address or the name of its network card."""
        return self.node.machine.interface if self.node.machine else self.node.mac

    @property
    def _address(self) -> str:
        return f"{self.node.address}/{self.layout.cidr.prefixlen}"

    def _mirrors(self, machine: Json) -> Iterator[Json]:
        for registry, urls in sorted(self.layout.spec.registry_mirrors.items()):
            if self._contract < NETWORK_DOCUMENTS:
                machine.setdefault("registries", {"mirrors": {}})["mirrors"][registry] = {"endpoints": list(urls)}
            else:
                yield _document("RegistryMirrorConfig", name=registry, endpoints=[{"url": url} for url in urls])

    def _volumes(self, machine: Json) -> Iterator[Json]:
        options = list((self._storage or NodeStorage()).mount_options)
        for name in self.data_disks:
            device, path = f"/dev/disk/by-id/virtio-{name}", f"/var/mnt/{name}"
            mount = {"destination": path, "type": "bind", "source": path, "options": options}
            machine.setdefault("kubelet", {}).setdefault("extraMounts", []).append(mount)
            if self._contract < USER_VOLUMES:
                machine.setdefault("disks", []).append({"device": device, "partitions": [{"mountpoint": path}]})
            else:
                selector = {
                    "match": _match(self.node.machine, name) if self.node.machine else f"'{device}' in disk.symlinks"
                }
                provisioning = {"diskSelector": selector, "minSize": "512MiB", "grow": True}
                yield _document("UserVolumeConfig", name=name, provisioning=provisioning, filesystem={"type": "xfs"})

    def _marks(self, machine: Json) -> None:
        machine["nodeLabels"] = {CLUSTER_LABEL: self.layout.name, POOL_LABEL: self.node.group} | self.node.pool.labels
        if self._storage and (disks := self.storage_disks):
            machine["nodeLabels"] |= self._storage.labels
            machine["nodeAnnotations"] = self._storage.annotations(disks)
        if taints := [compact(Taint.parse(text)._asdict()) for text in self.node.pool.taints]:
            # Not machine.nodeTaints: Kubernetes lets a worker set its taints only while it registers.
            machine.setdefault("kubelet", {})["extraConfig"] = {"registerWithTaints": taints}

    def _cluster(self) -> Json:
        cluster: Json = {}
        if self.node.role == "controlplane":
            if self.layout.spec.controlplane.schedulable:
                cluster["allowSchedulingOnControlPlanes"] = True
            if any(needs.replaces_kube_proxy for needs in self.needs):
                cluster["proxy"] = {"disabled": True}
        if any(needs.replaces_cni for needs in self.needs):
            cluster["network"] = {"cni": {"name": "none"}}
        return cluster


def _match(machine: Machine, disk: str) -> str:
    """A CEL expression for a machine's data disk. The reader of the file admits no quote or backslash in a value."""
    tests = [f'disk.{key} == "{value}"' for key, value in machine.disks[disk].identity.items()]
    return " && ".join([*tests, "!system_disk"])


def _document(kind: str, **fields: object) -> Json:
    return {"apiVersion": "v1alpha1", "kind": kind, **fields}
