"""Storage classes, claims and NFS volumes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, report
from ..model.drift import DriftRule
from ..syntax import quantities
from ..syntax.quantities import Quantity, canonical
from ..terraform.documents import Json, compact
from ..terraform.providers import KUBERNETES
from ..terraform.templates import literal, literal_tree
from .backup import Backup, BackupPlan
from .base import KubernetesObject, ObjectOptions
from .persistent_volume import Access, PersistentVolume

# The provider drops an empty class name, after which the default class would claim the volume. A name prevents that.
_STATIC_NFS_CLASS = "nfs-static"


class StorageClass(KubernetesObject):
    """A kind of storage that claims can ask for.

    Args:
        scope: The stack, or a construct in it.
        name: The class's name.
        provisioner: The CSI driver.
        parameters: The driver's parameters.
        reclaim: What happens to a volume when its claim is deleted.
        allow_expansion: Whether claims may grow.
        binding: When a volume is made.
        default: Whether claims with no class get this one.
        mount_options: Options for mounting its volumes.
    """

    _kind = "StorageClass"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        provisioner: str,
        parameters: Mapping[str, str] | None = None,
        reclaim: Literal["Retain", "Delete"] = "Retain",
        allow_expansion: bool = True,
        binding: Literal["Immediate", "WaitForFirstConsumer"] = "Immediate",
        default: bool = False,
        mount_options: Sequence[str] = (),
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        annotations = {"storageclass.kubernetes.io/is-default-class": "true"} if default else {}
        body = {
            "storage_provisioner": provisioner,
            "parameters": parameters,
            "reclaim_policy": reclaim,
            "allow_volume_expansion": allow_expansion,
            "volume_binding_mode": binding,
            "mount_options": mount_options,
        }
        metadata = self._metadata(annotations=annotations, namespaced=False)
        self._declare(
            "kubernetes_storage_class_v1", {"metadata": metadata, **literal_tree(compact(body))}, namespaced=False
        )


@dataclass(frozen=True, kw_only=True)
class Autoresize:
    """Lets pvc-autoresizer grow a claim. Terraform then leaves the claim's size alone."""

    limit: Quantity
    """The size at which growth stops."""
    threshold: str = "20%"
    """It grows when less than this is free: a percentage or a size."""
    increase: str = "100%"
    """How much it grows each time: a percentage or a size."""


class Claim(KubernetesObject):
    """A construct that results in a PersistentVolumeClaim."""

    _kind = "PersistentVolumeClaim"
    _access: Access

    def _patched(self, type_: str, body: Json) -> Json:
        body = super()._patched(type_, body)
        modes = body["spec"]["access_modes"]
        self._access = "ReadWriteMany" if "ReadWriteMany" in modes else modes[0]
        return body

    def _declare_claim(self, spec: Json, prevent_destroy: bool, annotations: Mapping[str, str] | None = None) -> None:
        self._declare(
            "kubernetes_persistent_volume_claim_v1", {"metadata": self._metadata(annotations=annotations), "spec": spec}
        )
        if prevent_destroy:
            self._block.meta["lifecycle"] = {"prevent_destroy": True}


def claim_spec(
    owner: KubernetesObject, size: Quantity, access: Access, storage_class: StorageClass | str | None
) -> Json:
    """The spec of a claim or claim template."""
    if isinstance(storage_class, StorageClass):
        owner._refer(storage_class, anywhere=True)
        storage_class = storage_class.name
    spec = {"access_modes": [access], "resources": {"requests": {"storage": canonical(size)}}}
    return spec | ({"storage_class_name": literal(storage_class)} if storage_class else {})


class VolumeClaim(Claim):
    """Storage that outlives its pods.

    Args:
        scope: The stack, or a construct in it.
        name: The claim's name.
        size: Its size. It may grow later, but never shrink.
        storage_class: Its class. Defaults to the cluster's default class.
        access: Who may mount it at once. With ``ReadWriteOnce``, a Deployment that mounts it is recreated, not rolled.
        volume: The PersistentVolume to bind to, or its name. A construct also gives the claim its class.
        autoresize: Lets it grow as it fills.
        backup: Backs it up, and fills it from the latest backup when it is made anew.
        prevent_destroy: Whether Terraform refuses to delete it.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        size: Quantity,
        storage_class: StorageClass | str | None = None,
        access: Access = "ReadWriteOnce",
        volume: PersistentVolume | str | None = None,
        autoresize: Autoresize | None = None,
        backup: Backup | None = None,
        prevent_destroy: bool = True,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self._access = access
        self._backup = BackupPlan(self, backup) if backup else None
        annotations = self._resize_annotations(autoresize, size) if autoresize else {}
        spec = claim_spec(self, size, access, storage_class)
        if isinstance(volume, PersistentVolume):
            spec |= self._bound_to(volume, spec)
        elif volume:
            spec["volume_name"] = literal(volume)
        self._declare_claim(spec, prevent_destroy, annotations)
        if autoresize:
            self._block.drift.append(DriftRule.autoresized())

    def _bound_to(self, volume: PersistentVolume, wanted: Json) -> Json:
        """What ties the claim to a volume. One that the volume does not fit would stay pending for ever."""
        offered, what = volume._block.body["spec"][0], f"the volume {volume.name!r}"
        storage_class, modes = offered.get("storage_class_name"), offered["access_modes"]
        size, capacity = wanted["resources"]["requests"]["storage"], offered["capacity"].get("storage")
        if wanted.get("storage_class_name", storage_class) != storage_class:
            report(self, f"its class is not {storage_class!r}, which {what} has", "Leave storage_class out.")
        if self._access not in modes:
            report(self, f"it asks for {self._access}, which {what} does not allow", f"Pass access={modes[0]!r}.")
        if (quantities.parse(size) or 0) > (quantities.parse(capacity) or float("inf")):
            report(self, f"it asks for {size}, but {what} has {capacity}", "Give both the same size.")
        return compact({"volume_name": self._refer(volume, anywhere=True), "storage_class_name": storage_class})

    def _resize_annotations(self, autoresize: Autoresize, size: Quantity) -> dict[str, str]:
        limit = canonical(autoresize.limit)
        settings = {"threshold": autoresize.threshold, "increase": autoresize.increase, "limit": limit}
        for setting, value in settings.items():
            percentage = setting != "limit" and value.endswith("%") and value[:-1].isdecimal()
            if not percentage and (fault := quantities.fault("storage", value)):
                report(self, f"autoresize.{setting}: {fault.message}", fault.fix)
        if (quantities.parse(size) or 0) > (quantities.parse(limit) or float("inf")):
            report(self, f"autoresize.limit {limit!r} is below its size {size!r}", "Raise the limit.")
        settings["storage_limit"] = settings.pop("limit")
        return {f"resize.topolvm.io/{setting}": value for setting, value in settings.items()}


class NfsVolume(Claim):
    """An NFS export as a claim that many pods may mount. Deleting it leaves the files alone.

    Args:
        scope: The stack, or a construct in it.
        name: The claim's name.
        server: The NFS server.
        path: The exported folder.
        size: The size that Kubernetes is told. NFS does not enforce it.
        mount_options: Such as ``nfsvers=4.2``.
        volume_name: The PersistentVolume's name. Defaults to ``<namespace>-<name>``.
        storage_class: A class name for the volume and the claim. No such class needs to exist.
        prevent_destroy: Whether Terraform refuses to delete it.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        server: str,
        path: str,
        size: Quantity = "10Gi",
        mount_options: Sequence[str] = (),
        volume_name: str | None = None,
        storage_class: str = _STATIC_NFS_CLASS,
        prevent_destroy: bool = True,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self._access = "ReadWriteMany"
        if not path.startswith("/"):
            report(self, f"path {path!r} is not absolute", f"Write '/{path}'.")
        if not server.strip():
            report(self, f"server is {server!r}", "Give the NFS server's name or address.")
        if not storage_class:
            report(self, "storage_class is empty, so the default class would take the claim", "Give any name.")
        volume = volume_name or f"{self.namespace}-{name}"
        csi = {
            "driver": "nfs.csi.k8s.io",
            "volume_handle": volume,
            "volume_attributes": {"server": server, "share": path},
        }
        spec = {
            "capacity": {"storage": canonical(size)},
            "access_modes": [self._access],
            "persistent_volume_reclaim_policy": "Retain",
            "storage_class_name": storage_class,
            "mount_options": mount_options,
            "claim_ref": {"name": name, "namespace": self.namespace},
            "persistent_volume_source": {"csi": csi},
        }
        body = literal_tree({"metadata": {"name": volume}, "spec": [compact(spec)]})
        body |= {"lifecycle": {"prevent_destroy": True}} if prevent_destroy else {}
        self._after.append(declare(self, "kubernetes_persistent_volume_v1", volume, body, provider=KUBERNETES))
        bound = claim_spec(self, size, self._access, storage_class) | {"volume_name": literal(volume)}
        self._declare_claim(bound, prevent_destroy)
