"""Encrypted snapshots of a cluster's etcd, on a schedule."""

from __future__ import annotations

import re
from dataclasses import dataclass

from constructs import Construct

from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.app_stack import AppStack
from ..kubernetes.backup_target import note_lifeline
from ..kubernetes.config import Existing
from ..kubernetes.manifest import Manifest
from ..model.backends import Backend
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from ..model.site import Cluster
from ..syntax.urls import with_scheme
from ..workloads.kinds import CronJob
from ..workloads.security import PodSecurity, Security
from ..workloads.volumes import EmptyDir
from .machine_config import SNAPSHOT_NAMESPACE, SNAPSHOT_ROLE

_NAME = "talos-backup"


@dataclass(frozen=True, kw_only=True)
class EtcdSnapshots:
    """Has a cluster upload snapshots of its etcd to S3, encrypted with age. Expire old ones in the bucket."""

    bucket: str
    """The bucket. Each cluster writes below its own name."""
    access_key: str | SecretValue
    """The id of a key that may write to it."""
    secret_key: SecretValue
    """That key's secret."""
    recipient: str
    """The public age key, which starts with ``age1``. Keep the private one outside the cluster."""
    endpoint: str | None = None
    """The server, if it is not Amazon's."""
    region: str = "us-east-1"
    """The bucket's region."""
    schedule: str = "0 * * * *"
    """Five cron fields."""
    image: str = "ghcr.io/siderolabs/talos-backup:v0.1.0-beta.3-3-g38dad7c"
    """The program that takes them."""

    def _declare(self, scope: Construct, cluster: Cluster, name: str, backend: Backend | None) -> None:
        # Talos installs the definition, and answers the ServiceAccount with a Secret of the same name.
        from_talos = [Capability.crds("talos.dev"), Capability.secret(SNAPSHOT_NAMESPACE, _NAME)]
        site = Site(scope, f"etcd-{name}", cluster=cluster, backend=backend, existing=from_talos)
        stack = AppStack(site, f"etcd-snapshots-{name}", namespace=SNAPSHOT_NAMESPACE, pod_security="restricted")
        if not re.fullmatch(r"age1[02-9ac-hj-np-z]{58}", self.recipient):  # Not quoted: it may be the private key.
            report(stack, "recipient is not a public age key", "Give what `age-keygen -y KEYFILE` prints.")
        if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]", self.bucket):
            report(
                stack, f"bucket {self.bucket!r} is not a bucket's name", "Give the name alone, with no s3:// or path."
            )
        env: dict[str, str | SecretValue] = {
            "AWS_ACCESS_KEY_ID": self.access_key,
            "AWS_SECRET_ACCESS_KEY": self.secret_key,
            "AWS_REGION": self.region,
            "BUCKET": self.bucket,
            "CLUSTER_NAME": name,
            "S3_PREFIX": name,
            "AGE_X25519_PUBLIC_KEY": self.recipient,
        }
        if self.endpoint:
            check_url(stack, "endpoint", self.endpoint)
            env |= {"CUSTOM_S3_ENDPOINT": with_scheme(self.endpoint), "USE_PATH_STYLE": "true"}
        Manifest(stack, _NAME, api_version="talos.dev/v1alpha1", kind="ServiceAccount", spec={"roles": [SNAPSHOT_ROLE]})
        uploader = CronJob(
            stack,
            _NAME,
            image=self.image,
            schedule=self.schedule,
            concurrency="Forbid",
            deadline=1800,
            command=["/talos-backup"],
            working_dir="/tmp",
            env=env,
            mounts={"/tmp": EmptyDir(), "/var/run/secrets/talos.dev": Existing.secret(_NAME)},
            pod_security=PodSecurity(user=1000, group=1000, non_root=True, seccomp="RuntimeDefault"),
            security=Security(escalation=False, drop_capabilities=["ALL"]),
        )
        stack._location.program.recovers = True
        note_lifeline(uploader, [self.endpoint])
