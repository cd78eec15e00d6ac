"""Writes each stack's ``backend`` block. The names derived here locate users' state: never change them."""

from __future__ import annotations

from pathlib import Path

from ..model.backends import KubernetesBackend, LocalBackend, PostgresBackend, S3Backend
from ..model.stack import StackModel
from ..syntax.names import digest, dns_label
from ..syntax.urls import with_scheme
from ..terraform.documents import Json, compact
from ..terraform.templates import literal_tree


def backend_block(stack: StackModel) -> Json:
    """The content of the ``backend`` block of a stack."""
    key = f"{stack.site.name}/{stack.name}" if stack.site else stack.name
    # Site names hold no "--", so the flat form is as distinct as the key.
    flat = key.replace("/", "--")
    if stack.environment.sandbox:
        return {"local": {"path": str(stack.environment.sandbox / "state" / f"{key}.tfstate")}}
    match stack.backend:
        case LocalBackend(folder=folder):
            # Terraform takes "~" for a folder's name here, and would keep the state inside cdktf.out.
            return {"local": {"path": stack.project_path(Path(folder, f"{key}.tfstate").expanduser())}}
        case S3Backend() as s3:
            if not s3.bucket:
                stack.report("its S3Backend has an empty bucket", "Give the bucket's name.")
            return {"s3": _s3(s3, key)}
        case PostgresBackend(prefix=prefix):
            return {"pg": {"schema_name": _label(f"{prefix}--{flat}", 63).replace("-", "_")}}
        case KubernetesBackend() as kubernetes:
            return {"kubernetes": _kubernetes(kubernetes, stack, flat)}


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


def _kubernetes(backend: KubernetesBackend, stack: StackModel, flat: str) -> Json:
    kubeconfig, context = backend.kubeconfig, backend.context
    if kubeconfig is None and stack.site:
        kubeconfig, context = stack.site.kubeconfig, context or stack.site.context
    if kubeconfig is None:
        stack.report("its KubernetesBackend names no cluster", "Pass KubernetesBackend(kubeconfig=...).")
    return compact(
        {
            # The suffix becomes a label value, and Terraform refuses one that ends in "-<number>".
            "secret_suffix": f"{_label(flat, 57)}-state",
            "namespace": backend.namespace,
            "config_path": kubeconfig and stack.project_path(kubeconfig),
            "config_context": context,
        }
    )
