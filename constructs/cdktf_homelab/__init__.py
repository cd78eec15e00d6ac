"""Typed constructs that take a homelab from a libvirt host to running apps.

``__all__`` is the whole public API. Each layer loads when one of its names is first used, so that a program pays
only for what it needs, and the ``homelab`` command starts without Node.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .clusters import (
        ArgoCd,
        Clusters,
        ClusterVersions,
        GitHubRepository,
        LibvirtNodes,
        NetrisOperator,
        NodeDisk,
        NodeNetwork,
        NodePool,
        ProxmoxNodes,
        TalosCluster,
    )
    from .core.moves import adopt, move
    from .core.passwords import GeneratedPassword
    from .core.site import Site
    from .errors import SynthError
    from .kubernetes import (
        AppStack,
        Autoresize,
        ConfigMap,
        Dashboard,
        Existing,
        ExternalSecret,
        FromStore,
        Grant,
        HelmRelease,
        Ingress,
        LimitRange,
        Manifest,
        Namespace,
        NetworkPolicy,
        NfsVolume,
        Port,
        ResourceQuota,
        Secret,
        Service,
        ServiceAccount,
        StorageClass,
        TlsSecret,
        Traffic,
        VolumeClaim,
    )
    from .machines import (
        BaseImage,
        CloudInit,
        DataDisk,
        GuestFile,
        GuestUser,
        LibvirtHost,
        MachineStack,
        Nic,
        StoragePool,
        VirtualMachine,
        VirtualNetwork,
    )
    from .model.backends import KubernetesBackend, LocalBackend, PostgresBackend, S3Backend
    from .model.capabilities import Capability
    from .model.drift import DriftRule
    from .model.secrets import SecretValue, SensitiveVariable
    from .platform import (
        BackupSchedule,
        BackupTarget,
        CertManager,
        Cilium,
        CrowdSec,
        ExternalDns,
        ExternalSecretsOperator,
        ForwardAuth,
        HelmService,
        Kyverno,
        Longhorn,
        MetricsServer,
        NetBirdIngress,
        NfsDriver,
        OpenBao,
        RecurringJob,
        Reloader,
        SnapshotController,
        StorageDisk,
        Traefik,
        Velero,
        VolumeAutoresizer,
    )
    from .workloads import (
        Affinity,
        ClaimTemplate,
        Container,
        CronJob,
        DaemonSet,
        Deployment,
        DisruptionBudget,
        EmptyDir,
        Hook,
        HorizontalPodAutoscaler,
        HostPath,
        Job,
        Mount,
        NfsShare,
        PodField,
        PodSecurity,
        PodWorkload,
        Probe,
        Security,
        Spread,
        StatefulSet,
        Toleration,
    )

__all__ = [
    "Affinity",
    "AppStack",
    "ArgoCd",
    "Autoresize",
    "BackupSchedule",
    "BackupTarget",
    "BaseImage",
    "Capability",
    "CertManager",
    "Cilium",
    "ClaimTemplate",
    "CloudInit",
    "ClusterVersions",
    "Clusters",
    "ConfigMap",
    "Container",
    "CronJob",
    "CrowdSec",
    "DaemonSet",
    "Dashboard",
    "DataDisk",
    "Deployment",
    "DisruptionBudget",
    "DriftRule",
    "EmptyDir",
    "Existing",
    "ExternalDns",
    "ExternalSecret",
    "ExternalSecretsOperator",
    "ForwardAuth",
    "FromStore",
    "GeneratedPassword",
    "GitHubRepository",
    "Grant",
    "GuestFile",
    "GuestUser",
    "HelmRelease",
    "HelmService",
    "Hook",
    "HorizontalPodAutoscaler",
    "HostPath",
    "Ingress",
    "Job",
    "KubernetesBackend",
    "Kyverno",
    "LibvirtHost",
    "LibvirtNodes",
    "LimitRange",
    "LocalBackend",
    "Longhorn",
    "MachineStack",
    "Manifest",
    "MetricsServer",
    "Mount",
    "Namespace",
    "NetBirdIngress",
    "NetrisOperator",
    "NetworkPolicy",
    "NfsDriver",
    "NfsShare",
    "NfsVolume",
    "Nic",
    "NodeDisk",
    "NodeNetwork",
    "NodePool",
    "OpenBao",
    "PodField",
    "PodSecurity",
    "PodWorkload",
    "Port",
    "PostgresBackend",
    "Probe",
    "ProxmoxNodes",
    "RecurringJob",
    "Reloader",
    "ResourceQuota",
    "S3Backend",
    "Secret",
    "SecretValue",
    "Security",
    "SensitiveVariable",
    "Service",
    "ServiceAccount",
    "Site",
    "SnapshotController",
    "Spread",
    "StatefulSet",
    "StorageClass",
    "StorageDisk",
    "StoragePool",
    "SynthError",
    "TalosCluster",
    "TlsSecret",
    "Toleration",
    "Traefik",
    "Traffic",
    "Velero",
    "VirtualMachine",
    "VirtualNetwork",
    "VolumeAutoresizer",
    "VolumeClaim",
    "adopt",
    "move",
]

_LAYERS = ("core.api", "kubernetes", "workloads", "platform", "machines", "clusters")

if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any name.

    def __getattr__(name: str) -> object:
        if name in __all__:
            from .environment import require_node

            require_node()
            for layer in _LAYERS:
                module = importlib.import_module(f"{__name__}.{layer}")
                if name in module.__all__:
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
