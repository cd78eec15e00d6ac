"""Where Terraform keeps each stack's state."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class LocalBackend:
    """State in files: ``<folder>/<site>/<stack>.tfstate``, or ``<folder>/<stack>.tfstate`` outside a site."""

    folder: str = "state"
    """The folder, relative to the project unless it starts with ``/`` or ``~``."""


@dataclass(frozen=True, kw_only=True)
class S3Backend:
    """State in an S3 bucket, locked with a lock file. Credentials come from the usual ``AWS_*`` variables."""

    bucket: str
    """The bucket's name."""
    region: str = "us-east-1"
    """The bucket's region."""
    endpoint: str | None = None
    """The address of an S3-compatible server, with or without a scheme. None means AWS."""
    prefix: str = ""
    """Put before each key, which is ``<site>/<stack>.tfstate``."""


@dataclass(frozen=True, kw_only=True)
class PostgresBackend:
    """State in PostgreSQL, one schema for each stack, with advisory locks. Set ``PG_CONN_STR`` to reach it."""

    prefix: str = "homelab"
    """Starts each schema's name."""


@dataclass(frozen=True, kw_only=True)
class KubernetesBackend:
    """State in Secrets, locked with Leases. The cluster must exist before the first deploy."""

    namespace: str = "kube-system"
    """An existing namespace for the Secrets."""
    kubeconfig: str | None = None
    """The kubeconfig of the cluster that holds the state. None means the site's."""
    context: str | None = None
    """A context in that kubeconfig."""


Backend = LocalBackend | S3Backend | PostgresBackend | KubernetesBackend
