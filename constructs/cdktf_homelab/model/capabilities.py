"""The things that one stack provides to a cluster and another needs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


@dataclass(frozen=True, order=True)
class Capability:
    """Something on a cluster that stacks provide and need. Build one with a named constructor."""

    kind: str
    """What sort of thing it is."""
    name: str
    """Which one."""

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"

    @classmethod
    def crds(cls, group: str, *, kind: str | None = None) -> Capability:
        """The custom resource definitions of an API group, such as ``cert-manager.io``, or only that of ``kind``."""
        return cls("CRD", f"{group}/{kind}") if kind else cls("CRDs of", group)

    @classmethod
    def secret_store(cls, name: str) -> Capability:
        """A ClusterSecretStore."""
        return cls("secret store", name)

    @classmethod
    def secret(cls, namespace: str, name: str) -> Capability:
        """A Secret."""
        return cls("Secret", f"{namespace}/{name}")

    @classmethod
    def storage_class(cls, name: str) -> Capability:
        """A StorageClass."""
        return cls("storage class", name)

    @classmethod
    def ingress_class(cls, name: str) -> Capability:
        """An IngressClass and its controller."""
        return cls("ingress class", name)

    @classmethod
    def gateway(cls, namespace: str, name: str) -> Capability:
        """A gateway of the Gateway API."""
        return cls("gateway", f"{namespace}/{name}")

    @classmethod
    def middleware(cls, namespace: str, name: str) -> Capability:
        """A Traefik middleware."""
        return cls("middleware", f"{namespace}/{name}")

    @classmethod
    def namespace(cls, name: str) -> Capability:
        """A namespace."""
        return cls("namespace", name)

    @classmethod
    def cluster_issuer(cls, name: str) -> Capability:
        """A cert-manager ClusterIssuer."""
        return cls("cluster issuer", name)

    @classmethod
    def registry(cls, host: str) -> Capability:
        """An image registry that runs on the cluster itself."""
        return cls("registry", host)

    @classmethod
    def csi_driver(cls, name: str) -> Capability:
        """A CSI driver, such as ``nfs.csi.k8s.io``."""
        return cls("CSI driver", name)

    @classmethod
    def service(cls, name: str) -> Capability:
        """Anything else, under a name of your choice.

        The library derives needs for ``pod-network``, ``load-balancer``, ``admission-policies``,
        ``default-storage-class``, ``internal-entry-point``, ``reloader`` and ``pvc-autoresizer``.
        """
        return cls("service", name)


POD_NETWORK = Capability.service("pod-network")
LOAD_BALANCER = Capability.service("load-balancer")
ADMISSION_POLICIES = Capability.service("admission-policies")
DEFAULT_STORAGE_CLASS = Capability.service("default-storage-class")
INTERNAL_ENTRY = Capability.service("internal-entry-point")
RELOADER = Capability.service("reloader")
AUTORESIZER = Capability.service("pvc-autoresizer")


class Strength(IntEnum):
    """How much a need matters."""

    PREFERRED = 1
    """Come after its provider, if there is one and that makes no cycle."""
    OPTIONAL = 2
    """Come after its provider, if there is one. Otherwise the cluster is taken to have it."""
    REQUIRED = 3
    """Something must provide it."""


class Need(NamedTuple):
    """One thing that must be on the cluster first."""

    capability: Capability
    strength: Strength = Strength.REQUIRED
    """Whether it is an error that nothing provides it."""
    who: str = ""
    """What needs it, such as ``Deployment web``. Derivation fills this in."""
    path: str = ""
    """The path of the construct that needs it. Derivation fills this in."""


def match_key(capability: Capability) -> tuple[str, str]:
    """What two capabilities share if they are one thing. Traefik joins a middleware's namespace and name with '-'."""
    kind, name = capability.kind, capability.name
    return kind, name.replace("/", "-") if kind == "middleware" else name


def spelling(capability: Capability) -> str:
    """The Python expression for a capability, for messages that say what to write."""
    if capability.kind in ("CRD", "CRDs of"):
        return f"Capability.crds({capability.name.partition('/')[0]!r})"
    namespaced = capability.kind in ("Secret", "middleware", "gateway")
    parts = capability.name.split("/", 1) if namespaced else [capability.name]
    constructor = capability.kind.lower().replace(" ", "_")
    if not hasattr(Capability, constructor):
        return f"Capability({capability.kind!r}, {capability.name!r})"
    return f"Capability.{constructor}({', '.join(map(repr, parts))})"
