"""What each node is given: its extensions, its data disks and the patches to its machine configuration."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..platform.nodes import NodeNeeds, NodeStorage, StorageDisk
from ..syntax.taints import Taint
from ..terraform.documents import Json, compact
from .factory import Schematic
from .layout import Layout, Node
from .spec import Disk
from .versions import NETWORK_DOCUMENTS, USER_VOLUMES, Version

CLUSTER_LABEL = "homelab/cluster"
POOL_LABEL = "homelab/pool"
GUEST_AGENT = "siderolabs/qemu-guest-agent"
STORAGE_DISK = "longhorn"
STORAGE_GIB = 50
_LINK = "net0"


@dataclass(frozen=True)
class NodeConfig:
    """One node, together with what the site's services ask of it."""

    layout: Layout
    node: Node
    needs: Sequence[NodeNeeds]
    factory: str

    @property
    def schematic(self) -> Schematic:
        """The extensions in its image."""
        asked = [name if "/" in name else f"siderolabs/{name}" for needs in self.needs for name in needs.extensions]
        own = (*self.layout.spec.extensions, *self.node.pool.extensions)
        return Schematic.of(self.factory, (GUEST_AGENT, *own, *asked))

    @property
    def disks(self) -> dict[str, Disk]:
        """Its data disks. Longhorn adds one to the default workers, unless they name disks for it themselves."""
        disks = dict(self.node.pool.disks)
        if self._storage:
            by_default = self.node.group == "worker" or getattr(self.node.pool, "schedulable", False)
            if by_default and not any(disk.tags for disk in disks.values()):
                disks.setdefault(STORAGE_DISK, Disk(size=STORAGE_GIB))
            if STORAGE_DISK in disks and not disks[STORAGE_DISK].tags:
                disks[STORAGE_DISK] = Disk(size=disks[STORAGE_DISK].size, tags=tuple(StorageDisk().tags))
        return disks

    @property
    def storage_disks(self) -> list[StorageDisk]:
        """The disks on which it keeps Longhorn replicas."""
        tagged = [StorageDisk(path=f"/var/mnt/{name}", tags=disk.tags) for name, disk in self.disks.items()]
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
        return self.layout.spec.versions.contract

    def patches(self, install_disk: str) -> list[Json]:
        """The patches in order. The user's come last, so they win."""
        machine: Json = {
            "install": {
                "disk": install_disk,
                "image": self.schematic.installer(Version.parse(self.layout.spec.versions.talos)),
            }
        }
        documents = [*self._network(machine), *self._mirrors(machine), *self._volumes(machine)]
        self._marks(machine)
        first = {"machine": machine} | ({"cluster": cluster} if (cluster := self._cluster()) else {})
        return [first, *documents, *self.layout.spec.patches, *self.node.pool.patches]

    def _network(self, machine: Json) -> Iterator[Json]:
        vip = self.layout.vip if self.node.role == "controlplane" else None
        if self._contract < NETWORK_DOCUMENTS:
            machine["network"] = {"hostname": self.node.name}
            if vip:
                link = {"deviceSelector": {"hardwareAddr": self.node.mac}, "vip": {"ip": vip}}
                machine["network"]["interfaces"] = [link]
            return
        yield _document("HostnameConfig", auto="off", hostname=self.node.name)
        if vip:
            selector = {"match": f'mac(link.permanent_addr) == "{self.node.mac}"'}
            yield _document("LinkAliasConfig", name=_LINK, selector=selector)
            yield _document("Layer2VIPConfig", name=vip, link=_LINK)

    def _mirrors(self, machine: Json) -> Iterator[Json]:
        for registry, urls in sorted(self.layout.spec.registry_mirrors.items()):
            if self._contract < NETWORK_DOCUMENTS:
                machine.setdefault("registries", {"mirrors": {}})["mirrors"][registry] = {"endpoints": list(urls)}
            else:
                yield _document("RegistryMirrorConfig", name=registry, endpoints=[{"url": url} for url in urls])

    def _volumes(self, machine: Json) -> Iterator[Json]:
        options = list((self._storage or NodeStorage()).mount_options)
        for name in self.disks:
            device, path = f"/dev/disk/by-id/virtio-{name}", f"/var/mnt/{name}"
            mount = {"destination": path, "type": "bind", "source": path, "options": options}
            machine.setdefault("kubelet", {}).setdefault("extraMounts", []).append(mount)
            if self._contract < USER_VOLUMES:
                machine.setdefault("disks", []).append({"device": device, "partitions": [{"mountpoint": path}]})
            else:
                selector = {"match": f"'{device}' in disk.symlinks"}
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


def _document(kind: str, **fields: object) -> Json:
    return {"apiVersion": "v1alpha1", "kind": kind, **fields}
