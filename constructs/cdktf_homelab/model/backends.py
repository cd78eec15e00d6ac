"""Where Terraform keeps each stack's state. The names derived here locate users' state: never change them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..syntax.names import digest, dns_label
from ..syntax.urls import with_scheme
from ..terraform.documents import Json, compact
from ..terraform.templates import literal_tree

if TYPE_CHECKING:
    from .stack import Draft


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


def backend_block(draft: Draft) -> Json:
    """The content of the ``backend`` block of a stack."""
    key = f"{draft.site.name}/{draft.name}" if draft.site else draft.name
    # Site names hold no "--", so the flat form is as distinct as the key.
    flat = key.replace("/", "--")
    if draft.program.sandbox:
        return {"local": {"path": str(draft.program.sandbox / "state" / f"{key}.tfstate")}}
    match draft.backend:
        case LocalBackend(folder=folder):
            # Terraform takes "~" for a folder's name here, and would keep the state inside cdktf.out.
            return {"local": {"path": draft.project_path(Path(folder, f"{key}.tfstate").expanduser())}}
        case S3Backend() as s3:
            if not s3.bucket:
                draft.place.report("its S3Backend has an empty bucket", "Give the bucket's name.")
            return {"s3": _s3(s3, key)}
        case PostgresBackend(prefix=prefix):
            return {"pg": {"schema_name": _label(f"{prefix}--{flat}", 63).replace("-", "_")}}
        case KubernetesBackend() as kubernetes:
            return {"kubernetes": _kubernetes(kubernetes, draft, flat)}


def _label(text: str, limit: int) -> str:
    """``text`` as a DNS label. One that had to be respelled gets a hash, so that two stacks never share a state."""
    return text if dns_label(text, limit) == text else dns_label(f"{text}-{digest(text)}", limit)


def _s3(backend: S3Backend, key: str) -> Json:
    full_key = "/".join(part for part in (backend.prefix.strip("/"), f"{key}.tfstate") if part)
    config: Json = {"bucket": backend.bucket, "region": backend.region, "key": full_key, "use_lockfile": True}
    if backend.endpoint:
        skipped = ("credentials_validation", "metadata_api_check", "region_validation", "requesting_account_id")
        config |= {f"skip_{check}": True for check in (*skipped, "s3_checksum")}
        config |= {"endpoints": {"s3": with_scheme(backend.endpoint)}, "use_path_style": True}
    return dict(literal_tree(config))


def _kubernetes(backend: KubernetesBackend, draft: Draft, flat: str) -> Json:
    kubeconfig, context = backend.kubeconfig, backend.context
    if kubeconfig is None and draft.site:
        kubeconfig, context = draft.site.kubeconfig, context or draft.site.context
    if kubeconfig is None:
        draft.place.report("its KubernetesBackend names no cluster", "Pass KubernetesBackend(kubeconfig=...).")
    return compact(
        {
            # The suffix becomes a label value, and Terraform refuses one that ends in "-<number>".
            "secret_suffix": f"{_label(flat, 57)}-state",
            "namespace": backend.namespace,
            "config_path": kubeconfig and draft.project_path(kubeconfig),
            "config_context": context,
        }
    )
