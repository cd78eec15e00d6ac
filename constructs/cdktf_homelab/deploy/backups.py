"""Lists, makes and restores the backups of claims, through the containers that keep them."""

from __future__ import annotations

import json
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from typing import NamedTuple

from .. import toolchain
from ..errors import CommandError, did_you_mean
from ..objects.backups import KEEPER, SCRIPT
from ..objects.object import owned_object
from ..terraform.documents import Json, many, resources_of
from .api import ClusterApi
from .changes import Redactor
from .health.backups import Keeper, keepers_in
from .health.survey import Ref, Survey, is_leaving
from .health.workloads import LONG_RUNNING, rollout_of
from .project import SynthesizedStack
from .rollout.wait import POLL, Wait

_STOPS_WITHIN = 900
_NO_NODE = "cdktf-homelab/stopped-for-restore"
"""A label that no node has. A DaemonSet cannot be scaled, but stops when it asks for this."""


class Snapshot(NamedTuple):
    id: str
    time: datetime
    size: int | None

    def __str__(self) -> str:
        return f"{self.id[:8]} of {self.time.astimezone():%Y-%m-%d %H:%M:%S %Z}"


@dataclass(frozen=True)
class KeptClaim:
    """A claim, and a running container that backs it up."""

    api: ClusterApi
    keeper: Keeper

    def __str__(self) -> str:
        return str(self.keeper)

    def snapshots(self) -> list[Snapshot]:
        """Its backups, oldest first."""
        found = [
            Snapshot(
                item["id"], datetime.fromisoformat(item["time"]), item.get("summary", {}).get("total_bytes_processed")
            )
            for item in json.loads(self.run("list"))
        ]
        return sorted(found, key=lambda snapshot: snapshot.time)

    def back_up(self, *, keep_all: bool = False) -> bool:
        """Make a backup. False if the volume is empty, so that none was made."""
        return "The volume is empty" not in self.run("now", "keep-all" if keep_all else "now")

    def run(self, *arguments: str) -> str:
        """What the backup script prints."""
        keeper, api = self.keeper, self.api
        command = [
            *(toolchain.program("kubectl"), f"--kubeconfig={api.kubeconfig}", f"--context={api.context or ''}"),
            *("exec", f"--namespace={keeper.namespace}", keeper.pod["metadata"]["name"]),
            *(f"--container={keeper.container['name']}", "--", "sh", SCRIPT, *arguments),
        ]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
        if result.returncode:
            lines = [line for line in result.stderr.splitlines() if not line.startswith("command terminated")]
            said = "\n  ".join("".join(filter(str.isprintable, line)) for line in lines[-10:])
            raise CommandError(f"{self}: {said or 'its backup container stopped.'}")
        return result.stdout


class Found(NamedTuple):
    claims: list[KeptClaim]
    stopped: list[Ref]
    """Workloads with backups that have no running pod to ask."""


def find_claims(stacks: Iterable[SynthesizedStack]) -> Found:
    """The claims with backups in these stacks."""
    claims: dict[tuple[ClusterApi, str], KeptClaim] = {}
    stopped = []
    for stack in stacks:
        api = ClusterApi.of(stack)
        if api is None:
            continue
        survey = Survey(api)
        for ref in _keeping_workloads(stack.document):
            workload = survey.find(ref)
            keepers: list[Keeper] = []
            for pod in rollout_of(survey, workload).pods if workload else ():
                keepers += () if is_leaving(pod) else keepers_in(pod)
            claims |= {(api, str(keeper)): KeptClaim(api, keeper) for keeper in keepers}
            if not keepers:
                stopped.append(ref)
    return Found(sorted(claims.values(), key=str), stopped)


def _keeping_workloads(document: Json) -> list[Ref]:
    things = filter(None, (owned_object(document, resource) for resource in resources_of(document)))
    return [Ref.of(thing) for thing in things if any(map(_is_keeper, many(thing.pod.get("container"))))]


def _is_keeper(container: Json) -> bool:
    return str(container.get("name")).startswith(KEEPER)


def named(found: Found, patterns: Sequence[str]) -> list[KeptClaim]:
    """The claims that match ``NAMESPACE/CLAIM``, ``CLAIM`` or a pattern of either."""
    chosen: dict[int, KeptClaim] = {}
    for pattern in patterns:
        matches = [
            claim for claim in found.claims if fnmatchcase(str(claim), pattern if "/" in pattern else f"*/{pattern}")
        ]
        if not matches:
            fix = did_you_mean(pattern, list(map(str, found.claims))) if found.claims else "Give a claim backup=."
            if found.stopped:
                fix = f"It may belong to {' or '.join(map(str, found.stopped))}, which has no running pod."
            raise CommandError(f"No running pod backs up a claim {pattern!r}. {fix}")
        chosen |= {id(claim): claim for claim in matches}
    return list(chosen.values())


def choose(snapshots: Sequence[Snapshot], wanted: str | None) -> Snapshot:
    """The latest backup, the one with an id, or the last one up to a time."""
    if not snapshots:
        raise CommandError("It has no backup yet.")
    if wanted is None:
        return snapshots[-1]
    if len(wanted) >= 8 and (by_id := [snapshot for snapshot in snapshots if snapshot.id.startswith(wanted)]):
        return by_id[0]
    try:
        # A day alone means its end.
        moment = datetime.fromisoformat(f"{wanted} 23:59:59" if len(wanted) == 10 else wanted).astimezone()
    except (ValueError, OverflowError):
        moment = None
    if moment is None or "-" not in wanted:  # An id with a slip in it can look like 20260301.
        fix = "Give an id from `homelab backup list`, or a time such as '2026-03-01 18:00'."
        raise CommandError(f"{wanted!r} is neither one of its backups nor a time. {fix}")
    earlier = [snapshot for snapshot in snapshots if snapshot.time.replace(microsecond=0) <= moment]
    if not earlier:
        raise CommandError(f"It has no backup as old as {wanted}. The oldest is {snapshots[0]}.")
    return earlier[-1]


def users_of(claim: KeptClaim) -> list[Json]:
    """The workloads that must stop for a restore. Any other pod on the claim is an error."""
    survey, namespace = Survey(claim.api), claim.keeper.namespace
    strangers = {pod["metadata"]["name"] for pod in _pods_on(claim)}
    users = []
    for kind in LONG_RUNNING:
        for workload in survey.objects(kind, namespace):
            pods = {pod["metadata"]["name"] for pod in rollout_of(survey, workload).pods}
            if pods & strangers:
                users.append(workload)
                strangers -= pods
    if strangers:
        names = ", ".join(sorted(strangers))
        raise CommandError(f"{claim} is also mounted by the pod {names}. Let it end, or delete it, and try again.")
    return users


def _pods_on(claim: KeptClaim) -> list[Json]:
    found = []
    for pod in claim.api.list("Pod", claim.keeper.namespace):
        names = {volume.get("persistentVolumeClaim", {}).get("claimName") for volume in pod["spec"].get("volumes", ())}
        if claim.keeper.claim in names and pod["status"].get("phase") not in ("Succeeded", "Failed"):
            found.append(pod)
    return found


def restore(claim: KeptClaim, snapshot: Snapshot, say: Callable[[str], None]) -> None:
    """Stop the claim's workloads, and start them again on a backup. Their init containers put it in place."""
    api, users = claim.api, users_of(claim)
    claim.run("stage", snapshot.id)
    try:
        for workload in users:
            say(f"Stopping {Ref.to(workload)}.")
            _switch(api, workload, on=False)
        deadline = time.monotonic() + _STOPS_WITHIN
        while _pods_on(claim):
            if time.monotonic() > deadline:
                raise CommandError(f"The pods on {claim} did not stop. It is restored when one next starts.")
            time.sleep(POLL)
    finally:
        for workload in users:
            _switch(api, workload, on=True)
    say(f"Restoring {claim}, and starting its app.")
    for workload in users:
        _await(api, Ref.to(workload))


def _switch(api: ClusterApi, workload: Json, *, on: bool) -> None:
    ref = Ref.to(workload)
    spec: Json
    if ref.kind == "DaemonSet":
        spec = {"template": {"spec": {"nodeSelector": {_NO_NODE: None if on else "true"}}}}
    else:
        spec = {"replicas": workload["spec"]["replicas"] if on else 0}
    api.patch(ref.kind, ref.name, {"spec": spec}, ref.namespace)


def _await(api: ClusterApi, workload: Ref) -> None:
    """There is no time limit, since a large volume takes hours."""
    wait = Wait(api, workload)
    while (verdict := wait.look()).obstacles:
        if verdict.hopeless:
            raise CommandError("\n".join(wait.report(Redactor([]))))
        time.sleep(POLL)
