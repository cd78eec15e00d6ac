"""Lets Kubernetes notice that a cause has been mended. It deletes only pods that do not run, and that come back."""

from __future__ import annotations

import contextlib
import time
from dataclasses import replace

from ...terraform.documents import Json
from ..api import ClusterApi
from ..api_errors import ApiError
from ..health.causes import BRIEFLY, Kind
from ..health.pods import statuses, waiting_reasons
from ..health.survey import Ref, Survey, age, holds, is_leaving
from ..health.workloads import Rollout, is_outdated, ordinal

_UNREADY = 5
"""Seconds for which an outdated pod is watched, in case it only missed a probe."""


class Unsticker:
    """Belongs to one wait. A user who may not delete pods waits for Kubernetes instead."""

    def __init__(self, api: ClusterApi) -> None:
        self._api = api
        self._seen: set[Ref] = set()
        self._blocked_since: dict[str, float] = {}

    def help(self, survey: Survey, rollout: Rollout) -> Rollout:
        """Do what it takes, and return the rollout without a cause that is being tried again."""
        first_look = rollout.ref not in self._seen
        self._seen.add(rollout.ref)
        with contextlib.suppress(ApiError):
            if rollout.ref.kind == "StatefulSet":
                self._replace_outdated_pod(rollout)
            if first_look and rollout.cause and rollout.ref.kind != "Job" and self._skip_back_off(survey, rollout):
                return replace(rollout, cause=None, complete=False)
        return rollout

    def _skip_back_off(self, survey: Survey, rollout: Rollout) -> bool:
        """After an earlier failure the next attempt may be minutes away, and so would say nothing about now."""
        if rollout.cause and rollout.cause.kind in (Kind.QUOTA, Kind.REFUSED):
            touch = {"metadata": {"annotations": {"cdktf-homelab/retried": str(int(time.time()))}}}
            for replica_set in survey.owned("ReplicaSet", rollout.workload):
                if holds(replica_set, "ReplicaFailure"):
                    self._api.patch("ReplicaSet", replica_set["metadata"]["name"], touch, rollout.ref.namespace)
        stuck = [pod for pod in rollout.current if _is_backing_off(pod)]
        for pod in stuck:
            self._delete(pod)
        return bool(stuck)

    def _replace_outdated_pod(self, rollout: Rollout) -> None:
        """A StatefulSet waits for a broken pod to be ready before it replaces it, and so waits for ever."""
        workload = rollout.workload
        observed = workload["status"].get("observedGeneration") == workload["metadata"]["generation"]
        unready = [pod for pod in rollout.pods if is_leaving(pod) or not holds(pod, "Ready")]
        if not (observed and unready) or any(is_leaving(pod) or not is_outdated(workload, pod) for pod in unready):
            self._blocked_since.clear()
            return
        pod = min(unready, key=ordinal)  # They are made in order, each when the one before it is ready.
        if time.monotonic() - self._blocked_since.setdefault(pod["metadata"]["uid"], time.monotonic()) >= _UNREADY:
            self._delete(pod)

    def _delete(self, pod: Json) -> None:
        self._api.delete("Pod", pod["metadata"]["name"], pod["metadata"]["namespace"], uid=pod["metadata"]["uid"])


def _is_backing_off(pod: Json) -> bool:
    crashed = any(
        status["restartCount"] and "running" not in status["state"] and not status["ready"] for status in statuses(pod)
    )
    unpulled = waiting_reasons(pod) & {"ErrImagePull", "ImagePullBackOff"}
    return bool(crashed or unpulled) and age(pod["metadata"]["creationTimestamp"]) > BRIEFLY
