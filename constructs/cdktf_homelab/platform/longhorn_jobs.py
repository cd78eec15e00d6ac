"""Longhorn's recurring snapshots and backups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..core.component import report
from ..kubernetes.app_stack import AppStack
from ..kubernetes.external_secret import FromStore
from ..kubernetes.manifest import Manifest
from ..model.secrets import SecretValue
from ..syntax.schedules import schedule_fault
from .backup_watch import declare_watch, overdue_after

# Longhorn's webhook shortens a longer name and refuses a greater count.
_NAME_LIMIT = 40
_RETAIN_LIMIT = 100


@dataclass(frozen=True)
class RecurringJob:
    """Something that Longhorn does to volumes on a schedule."""

    name: str
    """The job's name."""
    _: KW_ONLY
    task: Literal["snapshot", "backup", "filesystem-trim"]
    """A snapshot stays on the volume's disks. A backup goes to the backup target."""
    schedule: str
    """Five cron fields, or a macro such as ``@daily``."""
    retain: int = 7
    """How many snapshots or backups of each volume are kept."""
    groups: Sequence[str] = ("default",)
    """The groups of volumes that it covers. A volume with no job or group of its own is in ``default``."""
    concurrency: int = 1
    """How many volumes it works on at once."""


def default_jobs(*, backups: bool) -> list[RecurringJob]:
    """Two days of snapshots and, with a backup target, two weeks of backups."""
    snapshot = RecurringJob("snapshot", task="snapshot", schedule="0 */6 * * *", retain=8)
    return [snapshot, RecurringJob("backup", task="backup", schedule="30 2 * * *", retain=14)][: 1 + backups]


def declare_job(stack: AppStack, job: RecurringJob, *, backups: bool) -> None:
    """Declare a job with the values that Longhorn's webhook would otherwise put in."""
    spec = {
        "name": job.name,
        "task": job.task,
        "cron": job.schedule,
        "retain": 0 if job.task == "filesystem-trim" else job.retain,
        "groups": list(job.groups),
        "concurrency": job.concurrency,
        "labels": {},
        "parameters": {},
    }
    manifest = Manifest(stack, job.name, api_version="longhorn.io/v1beta2", kind="RecurringJob", spec=spec)
    if job.task == "backup" and not backups:
        report(manifest, "it takes backups, but Longhorn has no backup target", "Pass backup=BackupTarget(...).")
    if fault := schedule_fault(job.schedule):
        fix = "Write five cron fields, such as '0 3 * * *'."
        report(manifest, f"the schedule {job.schedule!r} is not valid: {fault}", fix)
    if len(job.name) > _NAME_LIMIT:
        report(manifest, f"the name has {len(job.name)} characters", f"Shorten it to {_NAME_LIMIT} or fewer.")
    if job.task != "filesystem-trim" and not 1 <= job.retain <= _RETAIN_LIMIT:
        report(manifest, f"retain is {job.retain}", f"Give a number from 1 to {_RETAIN_LIMIT}.")
    if job.concurrency < 1:
        report(manifest, f"concurrency is {job.concurrency}", "Give a positive number of volumes.")


def declare_verification(
    stack: AppStack, jobs: Sequence[RecurringJob], schedule: str, heartbeat: SecretValue | FromStore | None
) -> None:
    """Declare the CronJob that fails when a volume's backup is overdue."""
    max_hours: dict[str, int] = {}
    for job in jobs:
        if job.task != "backup" or schedule_fault(job.schedule):
            continue
        hours = overdue_after(job.schedule)
        # The labels by which a volume joins a job.
        for label in (f"job.longhorn.io/{job.name}", *(f"job-group.longhorn.io/{group}" for group in job.groups)):
            max_hours[f"recurring-{label}"] = min(hours, max_hours.get(f"recurring-{label}", hours))
    if not any(job.task == "backup" for job in jobs):
        report(stack, "Longhorn has a verify_schedule but takes no backups", "Pass backup=BackupTarget(...).")
    declare_watch(stack, "longhorn.io", ["backuptargets", "volumes"], schedule, max_hours, heartbeat)
