"""The CronJob that fails when a backup is overdue."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from ..kubernetes.app_stack import AppStack
from ..kubernetes.config import ConfigMap
from ..kubernetes.external_secret import FromStore
from ..kubernetes.rbac import Grant, ServiceAccount
from ..model.secrets import SecretValue
from ..workloads.kinds import CronJob
from ..workloads.security import PodSecurity, Security
from .secrets import make_secret

_VERIFY = "backup-verify"
_GRACE_HOURS = 2
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_MACROS = {
    **dict.fromkeys(("@hourly", "@daily", "@midnight"), "0 0 * * *"),
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    **dict.fromkeys(("@yearly", "@annually"), "0 0 1 1 *"),
}


def longest_gap(schedule: str) -> int:
    """The most hours between two runs of a cron schedule, and at least 24."""
    from cronsim import CronSim

    schedule, longest = _MACROS.get(schedule, schedule).replace("?", "*"), timedelta(days=1)
    for day in range(366):  # A gap of more than a day spans a midnight.
        moment = datetime(2001, 1, 1, 0, 0, 30) + timedelta(days=day)
        longest = max(longest, next(CronSim(schedule, moment)) - next(CronSim(schedule, moment, reverse=True)))
    return math.ceil(longest / timedelta(hours=1))


def overdue_after(schedule: str) -> int:
    """The age in hours at which the newest backup of a schedule is overdue."""
    if schedule.startswith("@every"):
        seconds = sum(int(count) * _SECONDS[unit] for count, unit in re.findall(r"(\d+)([hms])", schedule))
        return max(24, math.ceil(seconds / 3600)) + _GRACE_HOURS
    return longest_gap(schedule) + _GRACE_HOURS


def declare_watch(
    stack: AppStack,
    group: str,
    resources: Sequence[str],
    schedule: str,
    max_hours: Mapping[str, int],
    heartbeat: SecretValue | FromStore | None,
) -> None:
    """Declare the CronJob, which lists ``resources`` of the API group of Velero or Longhorn."""
    script = ConfigMap(stack, _VERIFY, data={"verify.py": Path(__file__).with_name("verify_backups.py")})
    grant = Grant(verbs=["list"], resources=resources, api_group=group)
    secret = {"HEARTBEAT_URL": make_secret(stack, _VERIFY, {"url": heartbeat})["url"]} if heartbeat else {}
    CronJob(
        stack,
        _VERIFY,
        image="python:3.13-alpine",
        schedule=schedule,
        command=["python", "/app/verify.py"],
        env={"GROUP": group, "MAX_HOURS": json.dumps(max_hours), **secret},
        mounts={"/app": script},
        service_account=ServiceAccount(stack, _VERIFY, grants=[grant]),
        pod_security=PodSecurity(user=65534, non_root=True),
        security=Security(read_only_root=True),
        memory="128Mi",
        concurrency="Forbid",
        backoff=0,
        deadline=300,
    )
