"""The state of a claim's backups, from the log of the container that makes them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...objects.backups import KEEPER, VOLUME
from ...terraform.documents import Json
from ..api import ClusterApi
from ..api_errors import ApiError
from .causes import Cause, Kind, one_line
from .survey import age

_GRACE = 7200
_FIRST_TRY = 600
"""Seconds that a new container gets for its first backup, beyond the grace."""
_TAKEN = re.compile(r"Latest backup: (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|none)")
_EMPTY = "The volume is empty"


class Keeper(NamedTuple):
    """A running container that backs up a claim."""

    pod: Json
    container: Json
    claim: str
    started: str

    @property
    def namespace(self) -> str:
        return str(self.pod["metadata"]["namespace"])

    @property
    def interval(self) -> int:
        return next(int(variable["value"]) for variable in self.container["env"] if variable["name"] == "EVERY")

    def __str__(self) -> str:
        return f"{self.namespace}/{self.claim}"


class BackupState(NamedTuple):
    age: int | None
    """The seconds since the latest backup. None if there is none, or that is not known."""
    cause: Cause | None


def keepers_in(pod: Json) -> Iterator[Keeper]:
    volumes = {volume["name"]: volume for volume in pod["spec"].get("volumes", ())}
    running = {status["name"]: status["state"].get("running") for status in pod["status"].get("containerStatuses", ())}
    for container in pod["spec"]["containers"]:
        if container["name"].startswith(KEEPER) and (state := running.get(container["name"])):
            volume = next(mount["name"] for mount in container["volumeMounts"] if mount["mountPath"] == VOLUME)
            yield Keeper(pod, container, volumes[volume]["persistentVolumeClaim"]["claimName"], state["startedAt"])


def state_of(api: ClusterApi, keeper: Keeper) -> BackupState:
    try:
        log = api.logs(keeper.pod["metadata"]["name"], keeper.namespace, container=keeper.container["name"], lines=5000)
    except ApiError as error:
        text = f"the age of its backup is not known: {one_line(str(error))}"
        return BackupState(None, Cause(Kind.BACKUP, text, "See that you can read the logs of its pod."))
    return judge(log, keeper.interval, age(keeper.started))


def judge(log: str, interval: int, running_for: float) -> BackupState:
    """What a keeper's log says. A backup is overdue after its interval, and as long again up to two hours."""
    times = _TAKEN.findall(log)
    seconds = max(0, int(age(f"{times[-1]}+00:00"))) if times and times[-1] != "none" else None
    fix = "Mend the cause, and run `homelab backup now`."
    ends = [line for line in log.splitlines() if line.startswith(("Failed: ", "Done."))]
    if ends and ends[-1].startswith("Failed: "):
        reason = one_line(ends[-1].removeprefix("Failed: "))
        return BackupState(seconds, Cause(Kind.BACKUP, f"its backups fail: {reason}", fix))
    limit = interval + min(interval, _GRACE)
    if _EMPTY in log.rpartition("Latest backup: ")[2]:
        return BackupState(seconds, None)
    if seconds is None and running_for > _FIRST_TRY + _GRACE:
        return BackupState(None, Cause(Kind.BACKUP, "its first backup is overdue", "Run `homelab backup now`."))
    if seconds is not None and seconds > limit:
        text = f"its backup is overdue: the latest is {in_words(seconds)} old"
        return BackupState(seconds, Cause(Kind.BACKUP, text, "Run `homelab backup now`."))
    return BackupState(seconds, None)


def in_words(seconds: float) -> str:
    """A time in the largest unit of which it has at least two."""
    for unit, size in (("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{int(seconds // size)} {unit}"
    return f"{int(seconds)} s"
