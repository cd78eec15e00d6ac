"""An S3 bucket that holds backups."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..core.component import check_url, report
from ..core.location import Located
from ..model.secrets import SecretValue
from .external_secret import FromStore


@dataclass(frozen=True, kw_only=True)
class BackupTarget:
    """A bucket on S3, or on a server that speaks its protocol, for claims, Longhorn or Velero."""

    bucket: str
    """The bucket's name."""
    access_key: SecretValue | FromStore
    """The id of the access key."""
    secret_key: SecretValue | FromStore
    """Its secret."""
    region: str = "us-east-1"
    """The bucket's region. Most self-hosted servers accept the default."""
    endpoint: str | None = None
    """The server, with or without ``https://``. None means AWS."""
    prefix: str | None = None
    """The folder in the bucket. Defaults to ``claims``, ``longhorn`` or ``velero``."""


def folder_of(target: BackupTarget, default: str) -> str:
    """The target's folder, with no slash at either end."""
    return (default if target.prefix is None else target.prefix).strip("/")


def check_target(owner: Located, target: BackupTarget) -> None:
    """Report each part of ``target`` that would make a malformed address."""
    if target.endpoint is not None:
        check_url(owner, "the endpoint", target.endpoint)
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{1,61}[A-Za-z0-9]", target.bucket):
        fix = "Give the bucket's name alone, 3 to 63 characters. A folder goes in prefix=."
        report(owner, f"the bucket {target.bucket!r} is not valid", fix)
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", target.region):
        report(owner, f"the region {target.region!r} is not valid", "Give a name such as 'eu-central-1'.")
    if not re.fullmatch(r"[A-Za-z0-9._/-]*", target.prefix or ""):
        report(owner, f"the prefix {target.prefix!r} is not valid", "Use letters, digits, '.', '_', '-' and '/'.")
