"""The five kinds of workload, and what their pods are made of."""

from .container import Container, PodField
from .kinds import CronJob, DaemonSet, Deployment, Job, StatefulSet
from .probes import Hook, Probe
from .scaling import DisruptionBudget, HorizontalPodAutoscaler
from .scheduling import Affinity, Spread, Toleration
from .security import PodSecurity, Security
from .volumes import ClaimTemplate, EmptyDir, HostPath, Mount, NfsShare
from .workload import PodWorkload

__all__ = [
    "Affinity",
    "ClaimTemplate",
    "Container",
    "CronJob",
    "DaemonSet",
    "Deployment",
    "DisruptionBudget",
    "EmptyDir",
    "Hook",
    "HorizontalPodAutoscaler",
    "HostPath",
    "Job",
    "Mount",
    "NfsShare",
    "PodField",
    "PodSecurity",
    "PodWorkload",
    "Probe",
    "Security",
    "Spread",
    "StatefulSet",
    "Toleration",
]
