"""Replicated, encrypted block storage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, Unpack

from ..core.arguments import checked
from ..core.component import depend, report
from ..core.secrets import expression
from ..core.site import Site
from ..kubernetes.backup_target import BackupTarget, check_target, folder_of, keys_of, note_lifeline
from ..kubernetes.external_secret import FromStore
from ..kubernetes.manifest import Manifest
from ..kubernetes.routes import INTERNAL_ENTRY_POINT
from ..kubernetes.storage import StorageClass
from ..model.capabilities import Capability
from ..model.document import Documents
from ..model.drift import DriftRule
from ..model.program import Participant
from ..model.secrets import SecretValue
from ..syntax.taints import Taint, taint_fault
from ..syntax.urls import with_scheme
from ..terraform.documents import Json, compact
from .catalogue import CatalogueService, Chart, ChartOptions
from .longhorn_jobs import RecurringJob, declare_job, declare_verification, default_jobs
from .longhorn_nodes import nodes_with, prepare_nodes
from .nodes import DATA_PATH, NodeHost, StorageDisk
from .traefik import API_VERSION, BASIC_AUTH

_DRIVER = "driver.longhorn.io"
_CRYPTO = "longhorn-crypto"
_CHART_CLASS = "longhorn"
_BACKUP_CREDENTIAL = "backup-target-credential"
_CSI_STEPS = ("provisioner", "node-publish", "node-stage", "node-expand")
_CIPHER = {
    "CRYPTO_KEY_PROVIDER": "secret",
    "CRYPTO_KEY_CIPHER": "aes-xts-plain64",
    "CRYPTO_KEY_HASH": "sha256",
    "CRYPTO_KEY_SIZE": "256",
    "CRYPTO_PBKDF": "argon2i",
}
_ANNOTATED = DriftRule(
    marker="LONGHORN_SECRET_V1",
    reason="Longhorn notes the backup target on its Secret",
    kinds=["Secret"],
    paths=["metadata[0].annotations"],
)
_MAX_REPLICAS = 20
_CRASHING_VERSION = "1.10.1"
"""See https://github.com/longhorn/longhorn/issues/12233."""


class Longhorn(CatalogueService, Participant):
    """Longhorn with three encrypted storage classes, recurring snapshots and, given a target, backups.

    On a cluster that this program creates, it gives the nodes their extensions, mounts, labels and disk tags.

    Args:
        scope: The site.
        name: The name of its stack. The recurring jobs go in ``<name>-jobs``, and the route in ``<name>-ui``.
        key: The passphrase of every volume. Losing it loses the volumes and their backups. It can come from the store
            only if the store is not on Longhorn.
        replicas: The copies that ``longhorn-crypto`` keeps, on disks tagged ``local``.
        volume_replicas: The copies that ``longhorn-crypto-volume`` keeps, on disks tagged ``volume``.
        default_class: Whether claims with no class get ``longhorn-crypto``.
        nodes: On a cluster that already exists: each storage node's disks, by node name. The nodes get marked.
        taints: The taints of nodes that store or mount volumes, as ``key:Effect`` or ``key=value:Effect``.
        backup: Where backups go.
        jobs: The recurring jobs. Defaults to a snapshot every six hours and, with ``backup``, a backup every night.
        verify_schedule: When the CronJob ``backup-verify`` checks that every volume's backup is recent. By default
            there is none.
        heartbeat: An address that this CronJob calls when all is well, for a monitor that alerts on silence.
        ui: Route ``longhorn.<internal domain>`` to the UI, on Traefik's entry point ``internal``.
        ui_middleware: What protects that route, as ``namespace/name``. The UI has no sign-in of its own.
        service_monitor: Add a ServiceMonitor, and so come after the CRDs of the Prometheus operator.
    """

    _chart = Chart(
        "longhorn", "1.10.1", "https://charts.longhorn.io", "longhorn-system", privileged=True, max_history=2
    )

    replicated: StorageClass
    """``longhorn-crypto``: several copies, one of them beside the pod where it can be."""
    local: StorageClass
    """``longhorn-crypto-local``: one copy, on the pod's node. For databases that replicate themselves."""
    volume: StorageClass
    """``longhorn-crypto-volume``: several copies, on the disks for bulk data."""

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "longhorn",
        *,
        key: SecretValue | FromStore,
        replicas: int = 3,
        volume_replicas: int = 3,
        default_class: bool = True,
        nodes: Mapping[str, Sequence[StorageDisk]] | None = None,
        taints: Sequence[str] = (),
        backup: BackupTarget | None = None,
        jobs: Sequence[RecurringJob] | None = None,
        verify_schedule: str | None = None,
        heartbeat: SecretValue | FromStore | None = None,
        ui: bool = False,
        ui_middleware: str = f"traefik/{BASIC_AUTH}",
        service_monitor: bool = False,
        **options: Unpack[ChartOptions],
    ) -> None:
        values = _values(taints, backup, service_monitor, own_nodes=isinstance(scope._model.cluster, NodeHost))
        needs = [Capability.crds("monitoring.coreos.com", kind="ServiceMonitor")] if service_monitor else []
        super().__init__(scope, name, options, values, provides=[Capability.crds("longhorn.io")], needs=needs)
        for taint in taints:
            if fault := taint_fault(taint):
                report(self, f"the taint {taint!r} is not valid: {fault.message}", fault.fix)
        self._nodes = nodes
        self._classes: list[tuple[StorageClass, int, str | None]] = []
        self._location.program.participants.append(self)
        prepare_nodes(self, nodes, taints)
        self._add_key(key)
        if backup:
            self._add_backup_credential(backup)
            note_lifeline(self.release, [backup.endpoint], {"key": key, **keys_of(backup, "backup")})
        self.replicated = self.add_class(_CRYPTO, replicas=replicas, disk_tag="local", default=default_class)
        self.local = self.add_class(f"{_CRYPTO}-local", replicas=1, disk_tag="local", locality="strict-local")
        self.volume = self.add_class(f"{_CRYPTO}-volume", replicas=volume_replicas, disk_tag="volume")
        # Longhorn refuses a setting that names a class which does not exist yet. That class cannot also wait for the
        # release, so it is the whole stack that provides the driver.
        depend(self.release._block, [self.replicated])
        self.stack.provides(Capability.csi_driver(_DRIVER))
        if jobs is None:
            jobs = default_jobs(backups=bool(backup))
        if jobs:
            stack = self._sibling("jobs")
            for job in jobs:
                declare_job(stack, job, backups=bool(backup))
        if verify_schedule:
            # In a stack of its own, since a heartbeat from the store needs Longhorn first.
            declare_verification(self._sibling("verify"), jobs, verify_schedule, heartbeat)
        elif heartbeat:
            report(self, "it has a heartbeat but nothing that calls it", "Pass verify_schedule= too.")
        if self.release._block.body.get("version") == _CRASHING_VERSION:
            message = f"the manager of Longhorn {_CRASHING_VERSION} can crash as it starts a replica"
            report(self, message, "Pass version='1.10.2'.", warning=True)
        if ui:
            self._route_ui(ui_middleware)

    @checked
    def add_class(
        self,
        name: str,
        *,
        replicas: int,
        disk_tag: str | None = None,
        locality: Literal["disabled", "best-effort", "strict-local"] = "best-effort",
        reclaim: Literal["Retain", "Delete"] = "Retain",
        default: bool = False,
        parameters: Mapping[str, str] | None = None,
    ) -> StorageClass:
        """Add a storage class that is encrypted with the same key.

        Args:
            name: The class's name.
            replicas: How many copies it keeps, each on another node.
            disk_tag: The tag of the disks that hold them. Defaults to any disk.
            locality: Whether a copy is kept on the pod's node. ``strict-local`` allows only that one.
            reclaim: What happens to a volume when its claim is deleted.
            default: Whether claims with no class get this one.
            parameters: Further parameters of Longhorn's, such as ``{"fsType": "xfs"}``.
        """
        fixed = {
            "encrypted": "true",
            "numberOfReplicas": str(replicas),
            "dataLocality": locality,
            "diskSelector": disk_tag,
            **{f"csi.storage.k8s.io/{step}-secret-name": _CRYPTO for step in _CSI_STEPS},
            **{f"csi.storage.k8s.io/{step}-secret-namespace": self.namespace for step in _CSI_STEPS},
        }
        storage_class = StorageClass(
            self.stack,
            name,
            provisioner=_DRIVER,
            parameters=compact({"dataEngine": "v1", "fsType": "ext4", **(parameters or {}), **fixed}),
            reclaim=reclaim,
            binding="WaitForFirstConsumer" if locality == "strict-local" else "Immediate",
            default=default,
            annotations={"resize.topolvm.io/enabled": "true"},
        )
        if locality == "strict-local":  # A class that an earlier release made binds at once, and is not replaced.
            storage_class._block.meta.setdefault("lifecycle", {})["ignore_changes"] = ["volume_binding_mode"]
            storage_class._block.implied.add("volume_binding_mode")
        if name == _CHART_CLASS:
            message = f"the name {name!r} is that of the unencrypted class, which Longhorn would put in its place"
            report(storage_class, message, "Give it another name.")
        for parameter in sorted(fixed.keys() & (parameters or {}).keys()):
            fix = "Use replicas, locality and disk_tag. For a class without this key, use StorageClass."
            report(storage_class, f"parameters sets {parameter!r}", fix)
        if not 1 <= replicas <= _MAX_REPLICAS:
            report(storage_class, f"it keeps {replicas} replicas", f"Give a number from 1 to {_MAX_REPLICAS}.")
        elif locality == "strict-local" and replicas > 1:
            report(storage_class, f"it is strict-local with {replicas} replicas", "Keep 1, or use 'best-effort'.")
        self._classes.append((storage_class, replicas, disk_tag))
        return storage_class

    def _validate(self, documents: Documents) -> None:
        for storage_class, replicas, tag in self._classes:
            self._check_placement(storage_class, replicas, tag)

    def _check_placement(self, storage_class: StorageClass, replicas: int, tag: str | None) -> None:
        nodes = nodes_with(self, self._nodes, tag)
        if nodes is not None and replicas > len(nodes):
            disk = "a disk" if tag is None else f"a disk tagged {tag!r}"
            have = f"only {', '.join(nodes)} {'has' if len(nodes) == 1 else 'have'}" if nodes else "no node has"
            fix = f"Keep at most {len(nodes)}, or give more nodes {disk}." if nodes else f"Give some nodes {disk}."
            copies = "1 replica" if replicas == 1 else f"{replicas} replicas"
            report(storage_class, f"it keeps {copies}, but {have} {disk}", fix)

    def _add_key(self, key: SecretValue | FromStore) -> None:
        secret = self._add_permanent_secret(_CRYPTO, {"CRYPTO_KEY_VALUE": key, **_CIPHER})
        if isinstance(key, FromStore):
            return
        condition = f"${{nonsensitive(length({expression(secret, key)}) > 0)}}"
        check = {"condition": condition, "error_message": "The Longhorn key is empty."}
        secret._block.meta["lifecycle"]["precondition"] = [check]

    def _add_backup_credential(self, backup: BackupTarget) -> None:
        check_target(self, backup)
        content = {
            "AWS_ENDPOINTS": backup.endpoint and with_scheme(backup.endpoint),
            "AWS_ACCESS_KEY_ID": backup.access_key,
            "AWS_SECRET_ACCESS_KEY": backup.secret_key,
            "AWS_REGION": backup.region,
        }
        secret = self._add_secret(_BACKUP_CREDENTIAL, compact(content))
        if secret._kind == "Secret":
            secret._block.drift.append(_ANNOTATED)

    def _route_ui(self, protection: str) -> None:
        if self._site.internal_domain is None:
            report(self, "the UI's route needs a domain", "Pass domain= or internal_domain= to the Site.")
        namespace, _, middleware = protection.partition("/")
        if not (namespace and middleware):
            report(self, f"ui_middleware is {protection!r}", "Write it as 'namespace/name'.")
        route = {
            "kind": "Rule",
            "match": f"Host(`longhorn.{self._site.internal_domain}`)",
            "middlewares": [{"name": middleware, "namespace": namespace}],
            "services": [{"name": "longhorn-frontend", "port": "http"}],
        }
        spec = {"entryPoints": [INTERNAL_ENTRY_POINT], "routes": [route]}
        Manifest(self._sibling("ui"), "longhorn", api_version=API_VERSION, kind="IngressRoute", spec=spec)


def _values(taints: Sequence[str], backup: BackupTarget | None, service_monitor: bool, *, own_nodes: bool) -> Json:
    settings = {
        "createDefaultDiskLabeledNodes": True,
        "allowRecurringJobWhileVolumeDetached": True,  # Otherwise a CronJob's volume is never backed up.
        "defaultLonghornStaticStorageClass": _CRYPTO,
        "defaultDataPath": DATA_PATH if own_nodes else None,
        "taintToleration": ";".join(taints) or None,  # For the pods that Longhorn starts itself.
    }
    folder = folder_of(backup, "longhorn") if backup else ""
    store = backup and {
        "backupTarget": f"s3://{backup.bucket}@{backup.region}/{folder and f'{folder}/'}",
        "backupTargetCredentialSecret": _BACKUP_CREDENTIAL,
    }
    values = {
        # The chart always adds a class of its own, which is not encrypted.
        "persistence": {"defaultClass": False, "reclaimPolicy": "Retain"},
        "global": compact({"tolerations": [Taint.parse(taint).toleration for taint in taints]}),
        "defaultSettings": compact(settings),
        "defaultBackupStore": store,
        "metrics": {"serviceMonitor": {"enabled": service_monitor}},
    }
    return compact(values)
