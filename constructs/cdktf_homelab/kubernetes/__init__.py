"""Stacks on a cluster, and the Kubernetes objects around workloads."""

from .app_stack import AppStack
from .config import ConfigMap, Existing, Secret, TlsSecret
from .external_secret import ExternalSecret, FromStore
from .helm import HelmRelease
from .ingress import Dashboard, Ingress
from .manifest import Manifest
from .namespace import LimitRange, Namespace, ResourceQuota
from .network_policy import NetworkPolicy, Traffic
from .ports import Port
from .rbac import Grant, ServiceAccount
from .service import Service
from .storage import Autoresize, NfsVolume, StorageClass, VolumeClaim

__all__ = [
    "AppStack",
    "Autoresize",
    "ConfigMap",
    "Dashboard",
    "Existing",
    "ExternalSecret",
    "FromStore",
    "Grant",
    "HelmRelease",
    "Ingress",
    "LimitRange",
    "Manifest",
    "Namespace",
    "NetworkPolicy",
    "NfsVolume",
    "Port",
    "ResourceQuota",
    "Secret",
    "Service",
    "ServiceAccount",
    "StorageClass",
    "TlsSecret",
    "Traffic",
    "VolumeClaim",
]
