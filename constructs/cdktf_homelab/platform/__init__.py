"""Platform services: any Helm chart as a unit of the cold-start order, and a catalogue of typed ones."""

from .addons import MetricsServer, NfsDriver, Reloader, SnapshotController, VolumeAutoresizer
from .backup_target import BackupTarget
from .cert_manager import CertManager
from .cilium import Cilium
from .crowdsec import CrowdSec
from .external_dns import ExternalDns
from .forward_auth import ForwardAuth
from .kyverno import Kyverno
from .longhorn import Longhorn
from .longhorn_jobs import RecurringJob
from .netbird import NetBirdIngress
from .nodes import StorageDisk
from .service import HelmService
from .store import ExternalSecretsOperator, OpenBao
from .traefik import Traefik
from .velero import BackupSchedule, Velero

__all__ = [
    "BackupSchedule",
    "BackupTarget",
    "CertManager",
    "Cilium",
    "CrowdSec",
    "ExternalDns",
    "ExternalSecretsOperator",
    "ForwardAuth",
    "HelmService",
    "Kyverno",
    "Longhorn",
    "MetricsServer",
    "NetBirdIngress",
    "NfsDriver",
    "OpenBao",
    "RecurringJob",
    "Reloader",
    "SnapshotController",
    "StorageDisk",
    "Traefik",
    "Velero",
    "VolumeAutoresizer",
]
