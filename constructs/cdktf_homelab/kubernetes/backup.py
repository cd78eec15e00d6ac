"""The backups of a claim, and the settings with which a recovery could not work."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..core.component import report
from ..model.document import Documents
from ..model.program import Participant
from ..model.secrets import SecretValue, SensitiveVariable
from ..syntax.urls import with_scheme
from .backup_target import BackupTarget, check_target, folder_of, keys_of, note_lifeline
from .base import KubernetesObject, PodOwner
from .external_secret import FromStore

_SECONDS = {"m": 60, "h": 3600, "d": 86400}


@dataclass(frozen=True, kw_only=True)
class Backup:
    """Encrypted restic backups of a claim. One that is made anew is filled from the latest before its app starts."""

    target: BackupTarget
    """The bucket. Each claim has a repository at ``<prefix>/<site>/<namespace>/<claim>``."""
    password: SecretValue | FromStore
    """Encrypts the backups. It and the target's keys must each be a ``SensitiveVariable``."""
    every: str = "24h"
    """The time between backups, in minutes, hours or days, such as ``30m``, ``6h`` or ``7d``."""
    keep_daily: int = 7
    """For how many days the last backup of the day is kept. All those of the latest 24 hours are kept too."""
    keep_weekly: int = 4
    """For how many weeks the last backup of the week is kept."""
    keep_monthly: int = 6
    """For how many months the last backup of the month is kept."""
    dump: str | None = None
    """For a database: a shell command that writes what a new volume should hold into the folder ``$DUMP``, which is
    backed up in place of the volume. It runs beside the app, with its image, environment and mounts."""
    image: str = "docker.io/restic/restic:0.18.1"
    """An image with restic 0.17.1 or later, and busybox."""


def interval_of(backup: Backup) -> int:
    """The seconds between backups. 0 if ``every`` is not valid."""
    found = re.fullmatch(r"([0-9]{1,4})([mhd])", backup.every)
    return int(found[1]) * _SECONDS[found[2]] if found else 0


def repository_of(backup: Backup, *folders: str) -> str:
    """The address of a repository, as restic takes it."""
    target = backup.target
    server = with_scheme(target.endpoint or f"s3.{target.region}.amazonaws.com").rstrip("/")
    return "/".join(filter(None, [f"s3:{server}", target.bucket, folder_of(target, "claims"), *folders]))


def secrets_of(backup: Backup) -> dict[str, SecretValue | FromStore]:
    """What opens the backups, by the variables in which restic takes it."""
    return {
        "RESTIC_PASSWORD": backup.password,
        "AWS_ACCESS_KEY_ID": backup.target.access_key,
        "AWS_SECRET_ACCESS_KEY": backup.target.secret_key,
    }


class BackupPlan(Participant):
    """The backups of one claim or claim template, and the workloads that make them."""

    def __init__(self, owner: KubernetesObject, backup: Backup) -> None:
        self._owner, self.backup = owner, backup
        self.keepers: list[PodOwner] = []
        self.jobs: list[PodOwner] = []
        """The Jobs and CronJobs beside which backups could be made, if nothing that keeps running makes them."""
        self.keeper_of_jobs: PodOwner | None = None
        """The keeper that was added for them."""
        owner._location.program.recovers = True
        note_lifeline(owner, [backup.target.endpoint])
        owner._location.program.participants.append(self)
        check_target(owner, backup.target)
        self._check_settings()
        self._check_secrets()

    def _check_settings(self) -> None:
        owner, backup = self._owner, self.backup
        if not interval_of(backup):
            report(owner, f"backup.every is {backup.every!r}", "Give a time such as '30m', '6h' or '7d'.")
        for period in ("daily", "weekly", "monthly"):
            owner._at_least(0, **{f"backup.keep_{period}": getattr(backup, f"keep_{period}")})
        if backup.dump is not None and "DUMP" not in backup.dump:
            fix = 'Have it write into that folder, as in: pg_basebackup -D "$DUMP/postgres".'
            report(owner, "backup.dump does not mention $DUMP, which is all that is backed up", fix)

    def _check_secrets(self) -> None:
        backup = self.backup
        given = {"password": backup.password, **keys_of(backup.target, "target")}
        for argument, secret in given.items():
            if isinstance(secret, SensitiveVariable):
                continue
            source = "comes from the secret store" if isinstance(secret, FromStore) else "is generated"
            message = f"its recovery would depend on itself: backup.{argument} {source}, and may be lost with the site"
            report(self._owner, message, "Pass a SensitiveVariable, and store it with `homelab secrets set`.")

    def _validate(self, documents: Documents) -> None:
        owner, dumps = self._owner, self.backup.dump is not None
        if not self.keepers:
            where = "the main container of one, writable" if dumps else "one"
            message = "nothing would back it up: backups are made beside the workload that mounts it"
            report(owner, message, f"Mount it in {where}, or remove backup=.")
        if dumps and len(self.keepers) > 1:
            names = " and ".join(repr(keeper.name) for keeper in self.keepers)
            fix = "Mount it read-only in all but the database."
            report(owner, f"its backup.dump could run in {names}, which all write to it", fix)
