"""Follows one rollout from look to look, and decides when it has arrived or never will."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...terraform.documents import Json, dig
from ...terraform.gates import WAITING
from ..api import ClusterApi
from ..api_errors import ApiError, Unreachable
from ..changes import Redactor
from ..health.causes import A_WHILE, NO_ADDRESS, Cause, Kind, binds_late, has_no_address, unbound
from ..health.logs import last_words
from ..health.pods import is_unproven, statuses, trouble
from ..health.releases import last_revision, members, running_hooks
from ..health.survey import Ref, Survey, age, holds, is_leaving
from ..health.workloads import LONG_RUNNING, Rollout, rollout_of
from .unstick import Unsticker

POLL = 1.0
_STARTS = 180
"""Seconds for which a container that is not ready yet counts as starting."""
_HELM_APPLIES = 20
"""Seconds that Helm gets to send its objects. Until then, broken pods may be the very ones that it is mending."""


class Obstacle(NamedTuple):
    """Something that a wait is waiting for."""

    ref: Ref
    text: str
    cause: Cause | None = None
    only_proof: bool = False
    """It runs, and is only being watched for a moment."""


@dataclass(frozen=True)
class Verdict:
    obstacles: list[Obstacle]
    hopeless: bool = False
    """Whether the first obstacle will not pass."""


class Wait:
    """A wait for a workload, claim, Service or Helm release. With ``beside_helm``, Helm is still at work on it."""

    def __init__(self, api: ClusterApi, target: Ref, *, beside_helm: bool = False) -> None:
        self._api, self.target, self._beside_helm = api, target, beside_helm
        self.verdict = Verdict([Obstacle(target, "it is being sent")])
        self._unsticker: Unsticker | None = Unsticker(api)
        self._deadlines: dict[tuple[Ref, Kind], float] = {}
        self._excused: dict[Ref, int] = {}
        self._helm_step: tuple[object, float] = (None, -_HELM_APPLIES)

    def look(self, *, last: bool = False) -> Verdict:
        """Read the cluster once. The ``last`` look is only for the report, so it helps nothing along."""
        if last:
            self._unsticker = None
        survey = Survey(self._api)
        try:
            obstacles = list(self._obstacles(survey))
            hopeless = [obstacle for obstacle in obstacles if self._is_hopeless(survey, obstacle)]
        except ApiError as error:
            cause = Cause(Kind.NOT_READY, str(error).rstrip("."), "Deploy again once it answers.", A_WHILE)
            obstacles = [Obstacle(self.target, cause.text, cause)]
            # A user who may not read it learns nothing by asking again, but a server may be restarting.
            lost = self._is_hopeless(survey, obstacles[0]) or not (isinstance(error, Unreachable) or error.status > 403)
            hopeless = obstacles if lost else []
        present = {(obstacle.ref, obstacle.cause.kind) for obstacle in obstacles if obstacle.cause}
        self._deadlines = {key: deadline for key, deadline in self._deadlines.items() if key in present}
        obstacles.sort(key=lambda obstacle: (obstacle not in hopeless, obstacle.cause is None))
        self.verdict = Verdict(obstacles, bool(hopeless))
        return self.verdict

    def progress(self) -> str:
        """One line on what it waits for."""
        first, *others = self.verdict.obstacles or [Obstacle(self.target, "it is nearly done")]
        return f"{WAITING}{self._subject(first)}: {first.text}" + (f" (and {len(others)} more)" if others else "")

    def report(self, redact: Redactor, when: str = "") -> list[str]:
        """The lines that say what did not arrive, why, and what to do. The first stands by itself."""
        lines = []
        blocked = [obstacle for obstacle in self.verdict.obstacles if obstacle.cause] or self.verdict.obstacles[:1]
        for obstacle in blocked:
            lines.append(f"{self._subject(obstacle)}{f' is not ready {when}' if when else ''}: {obstacle.text}.")
            if obstacle.cause:
                lines += [f"    | {line}" for line in last_words(self._api, obstacle.cause, redact)]
            fix = obstacle.cause.fix if obstacle.cause else "If it is only slow, deploy again, or raise its timeout."
            lines.append(f"    Fix: {fix}")
        return lines

    def _subject(self, obstacle: Obstacle) -> str:
        if obstacle.ref == self.target:
            return str(self.target)
        return f"{self.target}, {obstacle.ref.kind} {obstacle.ref.name}"

    def _obstacles(self, survey: Survey) -> Iterator[Obstacle]:
        if self.target.is_release:
            yield from self._of_release(survey)
        elif item := survey.find(self.target):
            yield from self._of_object(survey, item)
        elif self.target.kind != "Job":  # A Job's ttl deletes it.
            cause = Cause(Kind.MISSING, "it does not exist", "Deploy again.", A_WHILE)
            yield Obstacle(self.target, cause.text, cause)

    def _of_object(self, survey: Survey, item: Json) -> Iterator[Obstacle]:
        if item["kind"] == "PersistentVolumeClaim":
            if item["status"].get("phase") != "Bound" and not binds_late(survey, item):
                cause = unbound(survey, item)
                yield Obstacle(Ref.to(item), cause.text, cause)
        elif item["kind"] == "Service":
            if has_no_address(item):
                yield Obstacle(Ref.to(item), NO_ADDRESS.text, NO_ADDRESS)
        else:
            rollout = rollout_of(survey, item)
            if self._unsticker:
                rollout = self._unsticker.help(survey, rollout)
            # A chart may ask for more replicas than there are nodes, and Helm has its own rule for how many must run.
            enough = self.target.is_release and item["kind"] != "Job" and _one_runs(survey, rollout)
            if not enough and (not rollout.healthy or rollout.unproven):
                yield Obstacle(rollout.ref, rollout.progress, rollout.cause, only_proof=rollout.healthy)

    def _of_release(self, survey: Survey) -> Iterator[Obstacle]:
        # Helm does not wait for pods that are replaced only by hand, such as those of a sealed store.
        parts = [part for part in members(survey, self.target, *LONG_RUNNING) if not _is_on_delete(part)]
        if self._beside_helm:
            revision = last_revision(survey, self.target)
            if revision is None or not revision.pending:
                yield Obstacle(self.target, "Helm is at work")
                return
            hooks = running_hooks(revision.read(self._api), self.target.namespace)
            if self._helm_step[0] != (revision.number, hooks):
                self._helm_step = (revision.number, hooks), time.monotonic()
            if hooks:
                parts = list(filter(None, map(survey.find, hooks)))
            else:
                parts += members(survey, self.target, "PersistentVolumeClaim", "Service")
        for part in parts:
            yield from self._of_object(survey, part)

    def _is_hopeless(self, survey: Survey, obstacle: Obstacle) -> bool:
        cause, now = obstacle.cause, time.monotonic()
        if cause is None:
            return False
        # A neighbour may be the database that it crashes without, or the operator that makes its Secret.
        if (cause.crashes or cause.kind is Kind.CONFIG) and _neighbour_is_starting(survey, obstacle.ref.namespace):
            self._excused[obstacle.ref] = cause.crashes
            self._deadlines.pop((obstacle.ref, cause.kind), None)
            return False
        if cause.crashes and cause.crashes <= self._excused.get(obstacle.ref, 0) + 1:
            return False
        if cause.patience is None:
            # An image error alternates with a back-off that does not always repeat the reason.
            if cause.kind is not Kind.IMAGE:
                self._deadlines.pop((obstacle.ref, cause.kind), None)
            return False
        deadline = self._deadlines.setdefault((obstacle.ref, cause.kind), now + cause.patience)
        return now >= max(deadline, self._helm_step[1] + _HELM_APPLIES)


def _one_runs(survey: Survey, rollout: Rollout) -> bool:
    return any(holds(pod, "Ready") and not (is_unproven(pod) or trouble(survey, pod)) for pod in rollout.current)


def _is_on_delete(workload: Json) -> bool:
    return dig(workload, "spec", "updateStrategy").get("type") == "OnDelete"


def _neighbour_is_starting(survey: Survey, namespace: str) -> bool:
    """Whether a long-running pod in the namespace is on its way up, with nothing against it so far."""
    for pod in survey.evidence("Pod", namespace):
        if pod["spec"].get("restartPolicy") != "Always" or holds(pod, "Ready") or is_leaving(pod):
            continue
        started = [status["state"]["running"]["startedAt"] for status in statuses(pod) if "running" in status["state"]]
        if any(status["restartCount"] for status in statuses(pod)) or any(age(start) > _STARTS for start in started):
            continue
        cause = trouble(survey, pod)
        if cause is None or (cause.patience is None and not cause.crashes):
            return True
    return False


def stranger(release: Ref) -> str:
    """The refusal of a release that is not ours."""
    fix = "Take it over with adopt(), or give yours another name."
    return f"{release} exists and is not in this stack's state, so this cannot re-use a name that it holds. {fix}"
