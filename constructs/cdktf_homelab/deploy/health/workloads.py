"""How far a workload's rollout has come."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...terraform.documents import Json, dig
from .causes import Cause, Kind, one_line, refused
from .pods import is_unproven, trouble
from .survey import Ref, Survey, annotation, condition, holds, is_leaving, label

LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")
WORKLOADS = (*LONG_RUNNING, "Job")
REVISION = "controller-revision-hash"
_DEFAULT_RETRIES = 6
_FAILED_PODS = 3
"""A Job's back-off puts its third pod about 35 s after the first."""


@dataclass(frozen=True)
class Rollout:
    workload: Json
    ready: int
    """Its ready pods of any revision, or a Job's successful ones."""
    wanted: int
    complete: bool
    """Whether its controller has nothing left to do."""
    pods: list[Json]
    current: list[Json]
    """The pods that were made from its present spec, and are not being deleted."""
    cause: Cause | None

    @property
    def ref(self) -> Ref:
        return Ref.to(self.workload)

    @property
    def healthy(self) -> bool:
        return self.complete and self.cause is None

    @property
    def unproven(self) -> bool:
        return self.ref.kind != "Job" and any(map(is_unproven, self.current))

    @property
    def progress(self) -> str:
        """What it is at, in a few words."""
        if self.cause:
            return self.cause.text
        if self.complete:
            return "it has no readiness probe, so it must stay up for a few seconds"
        counts = f"{self.ready} of {self.wanted} {'complete' if self.ref.kind == 'Job' else 'ready'}"
        if any(pod["status"].get("phase") == "Pending" for pod in self.current):
            return f"{counts}, and a pod is getting its image and volumes, or running its init containers"
        if len(self.current) < len(self.pods) and self.ref.kind != "Job":
            return f"{counts}, and old pods are still there"
        return counts


class _Counts(NamedTuple):
    ready: int
    wanted: int
    complete: bool
    pods: list[Json]
    current: list[Json]


def rollout_of(survey: Survey, workload: Json) -> Rollout:
    """Judge a Deployment, StatefulSet, DaemonSet or Job."""
    if workload["kind"] == "Job":
        return _job(survey, workload)
    count = {"Deployment": _deployment, "StatefulSet": _stateful_set, "DaemonSet": _daemon_set}[workload["kind"]]
    ready, wanted, complete, pods, current = count(survey, workload)
    if workload["status"].get("observedGeneration", 0) < workload["metadata"]["generation"]:
        return Rollout(workload, ready, wanted, False, pods, [], None)
    current = [pod for pod in current if not is_leaving(pod)]
    alive = [pod for pod in current if pod["status"].get("phase") not in ("Failed", "Succeeded")]
    cause = _worst(survey, alive if alive or complete else current)
    if complete and cause and cause.kind is not Kind.CRASH:  # The controller does not count that pod.
        cause = None
    if not (complete or cause) and len(alive) < wanted:
        cause = _refusal(survey, workload)
    if cause and cause.kind in (Kind.SCHEDULING, Kind.QUOTA) and any(map(is_leaving, pods)):
        cause = replace(cause, patience=None)  # The pod that is leaving makes room.
    return Rollout(workload, ready, wanted, complete, pods, alive, cause)


def _deployment(survey: Survey, workload: Json) -> _Counts:
    status, wanted = workload["status"], workload["spec"]["replicas"]
    counts = {status.get(name, 0) for name in ("replicas", "updatedReplicas", "availableReplicas")}
    revision = "deployment.kubernetes.io/revision"
    pods, current = [], []
    for replica_set in survey.owned("ReplicaSet", workload):
        owned = survey.owned("Pod", replica_set)
        pods += owned
        if annotation(replica_set, revision) == annotation(workload, revision):
            current += owned
    complete = counts == {wanted} or bool(workload["spec"].get("paused"))
    return _Counts(status.get("readyReplicas", 0), wanted, complete, pods, current)


def _stateful_set(survey: Survey, workload: Json) -> _Counts:
    status, wanted, pods = workload["status"], workload["spec"]["replicas"], survey.owned("Pod", workload)
    to_update = max(0, wanted - held_back(workload))
    updated = status.get("updatedReplicas", 0) >= to_update
    available = status.get("availableReplicas", 0) == status.get("replicas", 0) == wanted
    current = [pod for pod in pods if not is_outdated(workload, pod)]
    return _Counts(status.get("readyReplicas", 0), wanted, updated and available, pods, current)


def held_back(stateful_set: Json) -> int:
    """How many of a StatefulSet's first pods an update leaves as they are."""
    strategy = stateful_set["spec"]["updateStrategy"]
    if strategy["type"] == "OnDelete":
        return int(stateful_set["spec"]["replicas"])
    return int(dig(strategy, "rollingUpdate").get("partition", 0))


def ordinal(pod: Json) -> int:
    return int(pod["metadata"]["name"].rpartition("-")[2])


def is_outdated(stateful_set: Json, pod: Json) -> bool:
    """Whether a StatefulSet's rollout has yet to replace a pod."""
    position: int = ordinal(pod) - dig(stateful_set, "spec", "ordinals").get("start", 0)
    return label(pod, REVISION) != stateful_set["status"].get("updateRevision") and position >= held_back(stateful_set)


def _daemon_set(survey: Survey, workload: Json) -> _Counts:
    status, pods = workload["status"], survey.owned("Pod", workload)
    wanted = status.get("desiredNumberScheduled", 0)
    complete, current = status.get("numberAvailable", 0) >= wanted, pods
    if workload["spec"]["updateStrategy"]["type"] != "OnDelete":
        generation = annotation(workload, "deprecated.daemonset.template.generation")
        current = [pod for pod in pods if label(pod, "pod-template-generation") == generation]
        complete = complete and status.get("updatedNumberScheduled", 0) >= wanted
    return _Counts(status.get("numberReady", 0), wanted, complete, pods, current)


def _job(survey: Survey, job: Json) -> Rollout:
    pods, done, wanted = survey.owned("Pod", job), job["status"].get("succeeded", 0), job["spec"].get("completions", 1)
    if holds(job, "Complete") or job["spec"].get("suspend"):
        return Rollout(job, done, wanted, True, pods, [], None)
    failed = [pod for pod in pods if pod["status"].get("phase") == "Failed"]
    active = [pod for pod in pods if pod["status"].get("phase") in ("Pending", "Running") and not is_leaving(pod)]
    last = trouble(survey, failed[-1]) if failed else None
    cause = _worst(survey, active)
    if holds(job, "Failed"):
        said = one_line(condition(job, "Failed").get("message", "it failed"))
        last = last or Cause(Kind.FAILED, "", "Mend the cause, or raise its deadline or backoff.")
        cause = replace(last, text=": ".join(filter(None, [said, last.text])), patience=0, crashes=0)
    elif last and not active:
        text = f"{last.text}, in {len(failed)} pods so far" if len(failed) > 1 else last.text
        cause = replace(last, text=text, patience=0 if len(failed) >= _FAILED_PODS else None, crashes=len(failed))
    elif not pods:
        cause = _refusal(survey, job)
    if cause and cause.crashes and (done or job["spec"].get("backoffLimit", 0) > _DEFAULT_RETRIES):
        cause = replace(cause, patience=None)  # It gets somewhere, or was written to be retried for long.
    return Rollout(job, done, wanted, False, pods, active, cause)


def _worst(survey: Survey, pods: list[Json]) -> Cause | None:
    causes = filter(None, (trouble(survey, pod) for pod in pods))
    return min(causes, key=lambda cause: float("inf") if cause.patience is None else cause.patience, default=None)


def _refusal(survey: Survey, workload: Json) -> Cause | None:
    if workload["kind"] == "Deployment":
        said = condition(workload, "ReplicaFailure").get("message", "")
    elif all(holds(pod, "Ready") for pod in survey.owned("Pod", workload)):  # Otherwise the event may be an old one.
        said = survey.warning(workload, "FailedCreate")
    else:
        said = ""
    return refused(said) if said else None
