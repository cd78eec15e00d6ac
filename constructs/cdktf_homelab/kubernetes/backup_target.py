"""An S3 bucket that holds backups."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..core.component import check_url, model_of, report
from ..core.location import Located
from ..model.recovery import Lifeline
from ..model.secrets import SecretValue
from .base import KubernetesObject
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


def note_lifeline(
    owner: KubernetesObject, endpoints: Iterable[str | None], secrets: Mapping[str, object] | None = None
) -> None:
    """Have synth check that the servers of some backups, and the secrets that open them, outlive the cluster."""
    entries = {argument: secret.path for argument, secret in (secrets or {}).items() if isinstance(secret, FromStore)}
    line = Lifeline(
        site=owner._site, stack=model_of(owner), path=owner._location.path, endpoints=list(endpoints), entries=entries
    )
    owner._location.program.lifelines.append(line)


def keys_of(target: BackupTarget, argument: str) -> dict[str, SecretValue | FromStore]:
    """The target's two secrets, by their places in the ``argument`` that it was given as."""
    return {f"{argument}.access_key": target.access_key, f"{argument}.secret_key": target.secret_key}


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
