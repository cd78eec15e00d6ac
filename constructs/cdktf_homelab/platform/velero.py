"""Backups of the cluster's objects and volumes."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..errors import did_you_mean
from ..kubernetes.app_stack import AppStack
from ..kubernetes.config import ConfigMap
from ..kubernetes.external_secret import FromStore
from ..kubernetes.manifest import Manifest
from ..kubernetes.rbac import Grant, ServiceAccount
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from ..syntax.names import DNS_LABEL
from ..syntax.schedules import schedule_fault
from ..syntax.urls import with_scheme
from ..terraform.documents import Json, compact
from ..workloads.kinds import CronJob
from ..workloads.security import PodSecurity, Security
from .backup_target import BackupTarget, check_target, folder_of
from .catalogue import ON_EVERY_NODE, CatalogueService, Chart, ChartOptions
from .secrets import make_secret

_CREDENTIALS = "cloud-credentials"
_VERIFY = "backup-verify"
_GRACE_HOURS = 2
_PLUGIN = {
    "name": "velero-plugin-for-aws",
    "image": "velero/velero-plugin-for-aws:v1.14.1",
    "volumeMounts": [{"name": "plugins", "mountPath": "/target"}],
}


@dataclass(frozen=True)
class BackupSchedule:
    """A backup that Velero takes again and again."""

    name: str
    """The Schedule's name."""
    _: KW_ONLY
    schedule: str
    """Five cron fields, in UTC."""
    keep_days: int = 14
    """How long each backup is kept."""
    namespaces: Sequence[str] = ()
    """What it covers. Defaults to every namespace."""
    target: str | None = None
    """The name of one of Velero's targets. Defaults to the first."""
    volumes: bool = True
    """Whether the files in the pods' volumes are copied too."""


class Velero(CatalogueService):
    """Velero with its targets and Schedules, and a CronJob that fails when a backup is overdue.

    Args:
        scope: The site.
        name: The name of its stack. The Schedules and the CronJob go in ``<name>-schedules``.
        targets: Where backups go, by name. The first is the default.
        schedules: The backups to take.
        verify_schedule: When the CronJob ``backup-verify`` runs. None leaves it out.
        heartbeat: An address that the CronJob calls when all is well, for a monitor that alerts on silence.
    """

    _chart = Chart("velero", "12.1.0", "https://vmware-tanzu.github.io/helm-charts", "velero", privileged=True)

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "velero",
        *,
        targets: Mapping[str, BackupTarget],
        schedules: Sequence[BackupSchedule] = (),
        verify_schedule: str | None = "0 8 * * *",
        heartbeat: SecretValue | FromStore | None = None,
        **options: Unpack[ChartOptions],
    ) -> None:
        self._targets = list(targets)
        locations = [self._storage_location(key, target) for key, target in targets.items()]
        values = {
            "initContainers": [_PLUGIN],
            "credentials": {"existingSecret": _CREDENTIALS},
            "configuration": {
                "backupStorageLocation": locations,
                "defaultBackupStorageLocation": next(iter(targets), None),
            },
            "snapshotsEnabled": False,
            "deployNodeAgent": True,
            "nodeAgent": {"tolerations": ON_EVERY_NODE},
        }
        super().__init__(scope, name, options, values, provides=[Capability.crds("velero.io")])
        if not targets:
            report(self, "targets is empty", "Pass one such as {'default': BackupTarget(...)}.")
        for key, target in targets.items():
            if fault := DNS_LABEL.fault(key):
                report(self, f"the target name {fault.message}", fault.fix)
            check_target(self, target)
            keys = ("aws_access_key_id=", target.access_key, "\naws_secret_access_key=", target.secret_key)
            self._add_secret(self._credentials(key), {"cloud": ("[default]\n", *keys, "\n")})
        if heartbeat and not (schedules and verify_schedule):
            report(self, "it has a heartbeat but no backups to verify", "Pass schedules= and a verify_schedule.")
        if schedules:
            stack = self._sibling("schedules")
            max_hours = {schedule.name: self._schedule(stack, schedule) for schedule in schedules}
            if verify_schedule:
                _verify(stack, verify_schedule, max_hours, heartbeat)

    def _credentials(self, target: str) -> str:
        return _CREDENTIALS if target == self._targets[0] else f"{_CREDENTIALS}-{target}"

    def _storage_location(self, name: str, target: BackupTarget) -> Json:
        config = {"region": target.region}
        if target.endpoint is not None:  # Other servers seldom have a host for each bucket, or AWS's newer checksums.
            config |= {"s3Url": with_scheme(target.endpoint), "s3ForcePathStyle": "true", "checksumAlgorithm": ""}
        location = {
            "name": name,
            "provider": "aws",
            "default": name == self._targets[0] or None,
            "bucket": target.bucket,
            "prefix": folder_of(target, "velero") or None,
            "credential": {"name": self._credentials(name), "key": "cloud"},
            "config": config,
        }
        return compact(location)

    def _schedule(self, stack: AppStack, schedule: BackupSchedule) -> int:
        """Declare a Schedule, and return the age in hours at which its newest backup is overdue."""
        template = {
            "ttl": f"{schedule.keep_days * 24}h0m0s",
            "storageLocation": schedule.target or next(iter(self._targets), None),
            "includedNamespaces": list(schedule.namespaces) or ["*"],
            "defaultVolumesToFsBackup": schedule.volumes,
        }
        spec = {"schedule": schedule.schedule, "template": template}
        manifest = Manifest(stack, schedule.name, api_version="velero.io/v1", kind="Schedule", spec=spec)
        if len(schedule.name) > 63:  # Velero would shorten it in the label by which the CronJob finds its backups.
            report(manifest, f"the name has {len(schedule.name)} characters", "Shorten it to 63 or fewer.")
        if self._targets and schedule.target is not None and schedule.target not in self._targets:
            report(manifest, f"the target {schedule.target!r} is unknown", did_you_mean(schedule.target, self._targets))
        if schedule.keep_days < 1:
            report(manifest, f"keep_days is {schedule.keep_days}", "Give a positive number of days.")
        for namespace in schedule.namespaces:
            if DNS_LABEL.fault(namespace.replace("*", "x")):
                fix = "List each namespace by its name. One that matches nothing is left out of the backup in silence."
                report(manifest, f"the namespace {namespace!r} is not valid", fix)
        if fault := "it is a macro" if "@" in schedule.schedule else schedule_fault(schedule.schedule):
            fix = "Write five cron fields, such as '0 3 * * *'."
            report(manifest, f"the schedule {schedule.schedule!r} is not valid: {fault}", fix)
            return 0
        gap = longest_gap(schedule.schedule)
        if 0 < schedule.keep_days * 24 < gap:
            days = math.ceil(gap / 24)
            message = f"keep_days is {schedule.keep_days}, so each backup expires before the next, {days} days later"
            report(manifest, message, f"Keep them for more than {days} days, or take them more often.")
        return gap + _GRACE_HOURS


def longest_gap(schedule: str) -> int:
    """The most hours between two runs of a cron schedule, and at least 24."""
    from cronsim import CronSim

    schedule, longest = schedule.replace("?", "*"), timedelta(days=1)
    for day in range(366):  # A gap of more than a day spans a midnight.
        moment = datetime(2001, 1, 1, 0, 0, 30) + timedelta(days=day)
        longest = max(longest, next(CronSim(schedule, moment)) - next(CronSim(schedule, moment, reverse=True)))
    return math.ceil(longest / timedelta(hours=1))


def _verify(
    stack: AppStack, schedule: str, max_hours: Mapping[str, int], heartbeat: SecretValue | FromStore | None
) -> None:
    script = ConfigMap(stack, _VERIFY, data={"verify.py": Path(__file__).with_name("verify_backups.py")})
    grant = Grant(verbs=["list"], resources=["backups", "backupstoragelocations", "schedules"], api_group="velero.io")
    secret = {"HEARTBEAT_URL": make_secret(stack, _VERIFY, {"url": heartbeat})["url"]} if heartbeat else {}
    CronJob(
        stack,
        _VERIFY,
        image="python:3.13-alpine",
        schedule=schedule,
        command=["python", "/app/verify.py"],
        env={"MAX_HOURS": json.dumps(max_hours), **secret},
        mounts={"/app": script},
        service_account=ServiceAccount(stack, _VERIFY, grants=[grant]),
        pod_security=PodSecurity(user=65534, non_root=True),
        security=Security(read_only_root=True),
        memory="128Mi",
        concurrency="Forbid",
        backoff=0,
        deadline=300,
    )
