"""Backups of the cluster's objects and volumes."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..errors import did_you_mean
from ..kubernetes.app_stack import AppStack
from ..kubernetes.backup_target import BackupTarget, check_target, folder_of, keys_of, note_lifeline
from ..kubernetes.external_secret import FromStore
from ..kubernetes.manifest import Manifest
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from ..syntax.names import DNS_LABEL
from ..syntax.schedules import schedule_fault
from ..syntax.urls import with_scheme
from ..terraform.documents import Json, compact
from .backup_watch import declare_watch, longest_gap, overdue_after
from .catalogue import ON_EVERY_NODE, CatalogueService, Chart, ChartOptions

_CREDENTIALS = "cloud-credentials"
_PASSWORD = "velero-repo-credentials"
_WATCHED = ("backups", "backupstoragelocations", "schedules")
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
    secrets: bool | None = None
    """Whether Secrets are copied too. Velero does not encrypt them. Unless you say, they are, with a warning."""


class Velero(CatalogueService):
    """Velero with its targets and Schedules, and a CronJob that fails when a backup is overdue.

    Args:
        scope: The site.
        name: The name of its stack. The Schedules and the CronJob go in ``<name>-schedules``.
        targets: Where backups go, by name. The first is the default.
        schedules: The backups to take.
        verify_schedule: When the CronJob ``backup-verify`` runs. None leaves it out.
        heartbeat: An address that the CronJob calls when all is well, for a monitor that alerts on silence.
        password: Encrypts the backups of volumes. It can never change, so give it before the first one. Without it,
            Velero uses a password that everyone knows.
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
        password: SecretValue | FromStore | None = None,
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
        self._note_lifeline(targets, password)
        if password:
            self._location.program.recovers = True
            self._add_permanent_secret(_PASSWORD, {"repository-password": password})
        elif any(schedule.volumes for schedule in schedules):
            message = "its backups of volumes are encrypted with Velero's default password, which is public"
            fix = "Pass password=. If there are backups already, see docs/how-to/services.md."
            report(self, message, fix, warning=True)
        if heartbeat and not (schedules and verify_schedule):
            report(self, "it has a heartbeat but no backups to verify", "Pass schedules= and a verify_schedule.")
        if schedules:
            stack = self._sibling("schedules")
            max_hours = {schedule.name: self._schedule(stack, schedule) for schedule in schedules}
            if verify_schedule:
                declare_watch(stack, "velero.io", _WATCHED, verify_schedule, max_hours, heartbeat)

    def _note_lifeline(self, targets: Mapping[str, BackupTarget], password: SecretValue | FromStore | None) -> None:
        secrets: dict[str, object] = {"password": password}
        for key, target in targets.items():
            secrets |= keys_of(target, f"targets[{key!r}]")
        note_lifeline(self.release, [target.endpoint for target in targets.values()], secrets)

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
        if schedule.secrets is False:
            template["excludedResources"] = ["secrets"]
        spec = {"schedule": schedule.schedule, "template": template}
        manifest = Manifest(stack, schedule.name, api_version="velero.io/v1", kind="Schedule", spec=spec)
        if schedule.secrets is None:
            fix = "Pass secrets=False: a deploy makes the program's Secrets again. Or accept it with secrets=True."
            report(manifest, "it copies every Secret into the bucket unencrypted", fix, warning=True)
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
        return overdue_after(schedule.schedule)
