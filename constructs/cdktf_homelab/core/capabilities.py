"""The things that one stack provides to a cluster and another needs."""

from __future__ import annotations

from dataclasses import dataclass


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
    def crds(cls, group: str) -> Capability:
        """The custom resource definitions of an API group, such as ``cert-manager.io``."""
        return cls("CRDs of", group)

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
    def middleware(cls, namespace: str, name: str) -> Capability:
        """A Traefik middleware."""
        return cls("middleware", f"{namespace}/{name}")

    @classmethod
    def namespace(cls, name: str) -> Capability:
        """A namespace."""
        return cls("namespace", name)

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
        """Any other running service, such as ``reloader``, ``pvc-autoresizer`` or ``external-dns``."""
        return cls("service", name)
