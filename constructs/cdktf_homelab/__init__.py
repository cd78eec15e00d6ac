"""Typed constructs that take a homelab from a libvirt host to running apps.

``__all__`` is the whole public API. Each module loads when one of its names is first used, so that a program pays
only for what it needs, and the ``homelab`` command starts without Node.
"""

import ast
import importlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .environment import require_node

if TYPE_CHECKING:
    from .clusters.argocd import ArgoCd
    from .clusters.cluster import TalosCluster
    from .clusters.etcd_snapshots import EtcdSnapshots
    from .clusters.from_file import Clusters
    from .clusters.github import GitHubRepository
    from .clusters.hosts import LibvirtNodes, ProxmoxNodes
    from .clusters.netris import NetrisOperator
    from .clusters.options import ClusterVersions, Machine, MachineDisk, NodeDisk, NodeNetwork, NodePool
    from .core.moves import adopt, move
    from .core.passwords import GeneratedPassword
    from .core.site import Site
    from .errors import SynthError
    from .kubernetes.app_stack import AppStack
    from .kubernetes.backup import Backup
    from .kubernetes.backup_target import BackupTarget
    from .kubernetes.base import ObjectOptions
    from .kubernetes.config import ConfigMap, Existing, Secret, TlsSecret
    from .kubernetes.endpoints import Endpoints
    from .kubernetes.external_secret import ExternalSecret, FromStore
    from .kubernetes.helm import HelmRelease
    from .kubernetes.http_route import HttpRoute
    from .kubernetes.ingress import Ingress
    from .kubernetes.manifest import Manifest
    from .kubernetes.monitor import Monitor
    from .kubernetes.namespace import LimitRange, Namespace, ResourceQuota
    from .kubernetes.network_policy import NetworkPolicy, Traffic
    from .kubernetes.persistent_volume import CsiVolume, HostPath, NfsShare, PersistentVolume
    from .kubernetes.ports import Port
    from .kubernetes.priority_class import PriorityClass
    from .kubernetes.rbac import Grant, ServiceAccount
    from .kubernetes.roles import Role, RoleBinding, Subject
    from .kubernetes.routes import Dashboard, RoutePath
    from .kubernetes.service import Service
    from .kubernetes.storage import Autoresize, NfsVolume, StorageClass, VolumeClaim
    from .machines.cloud_init import CloudInit, GuestFile, GuestUser
    from .machines.disks import DataDisk
    from .machines.hosts import LibvirtHost, MachineStack
    from .machines.networks import VirtualNetwork
    from .machines.nics import Nic
    from .machines.storage import BaseImage, StoragePool
    from .machines.virtual_machine import VirtualMachine
    from .model.backends import KubernetesBackend, LocalBackend, PostgresBackend, S3Backend
    from .model.capabilities import Capability
    from .model.checks import Check, CheckedObject
    from .model.drift import DriftRule
    from .model.secrets import SecretValue, SensitiveVariable
    from .platform.addons import MetricsServer, NfsDriver, Reloader, SnapshotController, VolumeAutoresizer
    from .platform.catalogue import ChartOptions
    from .platform.cert_manager import CertManager
    from .platform.cilium import Cilium
    from .platform.crowdsec import CrowdSec
    from .platform.external_dns import ExternalDns
    from .platform.forward_auth import ForwardAuth
    from .platform.kyverno import Kyverno
    from .platform.longhorn import Longhorn
    from .platform.longhorn_jobs import RecurringJob
    from .platform.netbird import NetBirdIngress
    from .platform.nodes import StorageDisk
    from .platform.openbao import OpenBao
    from .platform.service import HelmService
    from .platform.store import ExternalSecretsOperator
    from .platform.traefik import Traefik
    from .platform.velero import BackupSchedule, Velero
    from .workloads.container import Container, ContainerOptions, PodField, ResourceField
    from .workloads.kinds import CronJob, DaemonSet, Deployment, Job, StatefulSet
    from .workloads.probes import Hook, Probe, ProbeTiming
    from .workloads.scaling import DisruptionBudget, HorizontalPodAutoscaler
    from .workloads.scheduling import Affinity, Spread, Toleration
    from .workloads.security import PodSecurity, Security
    from .workloads.volumes import ClaimTemplate, EmptyDir, Mount
    from .workloads.workload import PodWorkload, WorkloadOptions

__all__ = [
    "Affinity",
    "AppStack",
    "ArgoCd",
    "Autoresize",
    "Backup",
    "BackupSchedule",
    "BackupTarget",
    "BaseImage",
    "Capability",
    "CertManager",
    "ChartOptions",
    "Check",
    "CheckedObject",
    "Cilium",
    "ClaimTemplate",
    "CloudInit",
    "ClusterVersions",
    "Clusters",
    "ConfigMap",
    "Container",
    "ContainerOptions",
    "CronJob",
    "CrowdSec",
    "CsiVolume",
    "DaemonSet",
    "Dashboard",
    "DataDisk",
    "Deployment",
    "DisruptionBudget",
    "DriftRule",
    "EmptyDir",
    "Endpoints",
    "EtcdSnapshots",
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
    "HttpRoute",
    "Ingress",
    "Job",
    "KubernetesBackend",
    "Kyverno",
    "LibvirtHost",
    "LibvirtNodes",
    "LimitRange",
    "LocalBackend",
    "Longhorn",
    "Machine",
    "MachineDisk",
    "MachineStack",
    "Manifest",
    "MetricsServer",
    "Monitor",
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
    "ObjectOptions",
    "OpenBao",
    "PersistentVolume",
    "PodField",
    "PodSecurity",
    "PodWorkload",
    "Port",
    "PostgresBackend",
    "PriorityClass",
    "Probe",
    "ProbeTiming",
    "ProxmoxNodes",
    "RecurringJob",
    "Reloader",
    "ResourceField",
    "ResourceQuota",
    "Role",
    "RoleBinding",
    "RoutePath",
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
    "Subject",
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
    "WorkloadOptions",
    "adopt",
    "move",
]


@cache
def _modules() -> dict[str, str]:
    """The module of each public name, read from the imports above so that there is only one list of them."""
    found: dict[str, str] = {}
    imports = next(node for node in ast.parse(Path(__file__).read_bytes()).body if isinstance(node, ast.If))
    for node in imports.body:
        if isinstance(node, ast.ImportFrom):
            found |= {alias.name: f"{__name__}.{node.module}" for alias in node.names}
    return found


if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        require_node()
        public = getattr(importlib.import_module(_modules()[name]), name)
        importlib.import_module(f"{__name__}.core.value_types").explain_wrong_calls(public)
        return globals().setdefault(name, public)

    def __dir__() -> list[str]:
        return __all__
