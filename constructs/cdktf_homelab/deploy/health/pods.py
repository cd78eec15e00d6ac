"""Finds what keeps one pod from running."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...objects.backups import DUMPER, KEEPER, RESTORER, WRONG_PASSWORD
from ...terraform.documents import Json
from .causes import A_WHILE, BRIEFLY, Cause, Kind, absent, one_line, unscheduled
from .survey import Ref, Survey, age, condition, holds

SETTLE = 12
"""Seconds for which a container must stay up, if it has no readiness probe or has just crashed."""
_CRASHES = 4
"""The kubelet's back-off puts the fourth crash about 35 s after the first."""
_SHORT_RUN = 60

_PULL_ERRORS = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_PULL_MAY_PASS = re.compile(r"toomanyrequests|too many requests|rate limit|QPS exceeded", re.IGNORECASE)
_NO_SUCH_IMAGE = re.compile(
    r"not ?found|manifest unknown|denied|unauthorized|forbidden|authorization failed|no match for platform"
    r"|invalid reference|couldn't parse|pull policy of Never",
    re.IGNORECASE,
)
_WRONG_PROBE = re.compile(r"statuscode: 40[0-5]|executable file not found|HTTP response to HTTPS client")
_KUBELETS_WORDS = re.compile(r'\w+ probe failed: (HTTP probe failed with statuscode: \d+|Get "http.*|dial tcp .*)')


def containers_of(pod: Json) -> list[Json]:
    return [*pod["spec"].get("initContainers", ()), *pod["spec"]["containers"]]


def statuses(pod: Json) -> list[Json]:
    """The status of each init container, then of each other container."""
    return [*pod["status"].get("initContainerStatuses", ()), *pod["status"].get("containerStatuses", ())]


def waiting_reasons(pod: Json) -> set[str]:
    return {status["state"]["waiting"].get("reason", "") for status in statuses(pod) if "waiting" in status["state"]}


def is_unproven(pod: Json) -> bool:
    """Whether a pod counts as ready only because a container without a readiness probe has just been started."""
    unprobed = {item["name"] for item in pod["spec"]["containers"] if "readinessProbe" not in item}
    unprobed = {name for name in unprobed if not name.startswith((KEEPER, DUMPER))}  # They never end by themselves.
    running = [status for status in statuses(pod) if status["name"] in unprobed and "running" in status["state"]]
    return any(age(status["state"]["running"].get("startedAt")) < SETTLE for status in running)


def trouble(survey: Survey, pod: Json) -> Cause | None:
    """What is wrong with a pod. None if it runs, or is starting as it should."""
    scheduled = condition(pod, "PodScheduled")
    if scheduled.get("reason") == "Unschedulable":
        return unscheduled(survey, pod, scheduled.get("message", ""))
    for status in statuses(pod):
        if cause := _cannot_start(survey, pod, status) or _crash(survey, pod, status):
            return cause
    if holds(pod, "Ready") or pod["status"].get("phase") == "Succeeded":
        return None
    if pod["status"].get("phase") == "Failed":
        said = one_line(pod["status"].get("message", "no reason given"))
        return Cause(Kind.NODE, f"its node ended its pod: {said}", "See that the node has the room that it needs.")
    if pod["status"].get("phase") == "Pending":
        return _not_set_up(survey, pod)
    unready = [status["name"] for status in statuses(pod) if "running" in status["state"] and not status["ready"]]
    return next(filter(None, (_failing_probe(survey, pod, name) for name in unready)), None)


def _cannot_start(survey: Survey, pod: Json, status: Json) -> Cause | None:
    waiting = status["state"].get("waiting", {})
    reason, message = waiting.get("reason"), one_line(waiting.get("message", ""))
    if reason in _PULL_ERRORS:
        return _no_image(survey, pod, status, message)
    if reason not in ("CreateContainerConfigError", "CreateContainerError"):
        return None
    if found := re.fullmatch(r'(secret|configmap) "(.+)" not found', message):
        kind = "Secret" if found[1] == "secret" else "ConfigMap"
        return absent(survey, Ref(kind, pod["metadata"]["namespace"], found[2]))
    fix = "Add the key, or mend its name." if "find key" in message else "Change that setting of the container."
    patience = None if "timed out" in message or "deadline exceeded" in message else A_WHILE
    return Cause(Kind.CONFIG, f"the container {status['name']} cannot be created: {message}", fix, patience)


def _no_image(survey: Survey, pod: Json, status: Json, message: str) -> Cause:
    image = status["image"]
    if re.fullmatch(r'Back-off pulling image "[^"]*"', message):  # Before Kubernetes 1.32, only an event says why.
        message = (
            one_line(survey.warning(pod, "Failed", container=status["name"], starting="Failed to pull")) or message
        )
    said = message.replace(image, "").rpartition('"": ')[2].lstrip(": ")
    text = f"the image {image} cannot be pulled: {said}"
    if _NO_SUCH_IMAGE.search(said) and not _PULL_MAY_PASS.search(said):
        return Cause(Kind.IMAGE, text, "Mend its name or tag. A private image needs a pull secret.", BRIEFLY)
    patience = A_WHILE if "no such host" in said else None
    return Cause(Kind.IMAGE, text, "See that the node can reach the registry, and is within its limits.", patience)


def _crash(survey: Survey, pod: Json, status: Json) -> Cause | None:
    state, name = status["state"], status["name"]
    ended = state.get("terminated") or status.get("lastState", {}).get("terminated")
    if not ended or (ended["exitCode"] == 0 and _may_end(pod, name)):
        return None
    lasted = age(ended.get("startedAt")) - age(ended.get("finishedAt"))
    if "running" in state and (lasted > _SHORT_RUN or age(state["running"].get("startedAt")) > lasted + SETTLE):
        return None
    crashes = status["restartCount"] + (0 if "running" in state else 1)
    how, fix = f"exit code {ended['exitCode']}", "Mend what its log complains of."
    if ended.get("reason") == "OOMKilled":
        how, fix = "out of memory", "Raise its memory limit."
    elif ended.get("reason") == "StartError":
        how, fix = "its command cannot be run", "Mend its command, or its mounts."
    elif ended["exitCode"] == 0:
        fix = "It must keep running: give it a command that stays in the foreground, or make it a Job."
    quote = ended.get("message", "")
    if (probe := survey.warning(pod, "Unhealthy", container=name, starting=("Liveness", "Startup"))) and not quote:
        quote, fix = probe, "It is restarted when this probe fails. Mend the probe, or give the app more time."
    text = f"the container {name} crashed ({how})" + (f", {crashes} times so far" if crashes > 1 else "")
    patience = 0 if crashes >= _CRASHES and "running" not in state else None
    if name.startswith(RESTORER) and ended["exitCode"] == 1:
        text = f"it waits, because {name} cannot fill its volume from the backup store"
        fix = "See that the store is up, and that the keys and the password are right. It tries again by itself."
    elif name.startswith(RESTORER) and ended["exitCode"] == WRONG_PASSWORD:
        text, patience = f"it waits, because the password does not open the backups that {name} would restore", 0
        fix = "Store the password that they were made with, by `homelab secrets set`, and deploy again."
    return Cause(Kind.CRASH, text, fix, patience, crashes, pod, name, quote)


def _may_end(pod: Json, container: str) -> bool:
    is_init = any(item["name"] == container for item in pod["spec"].get("initContainers", ()))
    return is_init or pod["spec"].get("restartPolicy") != "Always"


def _not_set_up(survey: Survey, pod: Json) -> Cause | None:
    if any("waiting" not in status["state"] for status in statuses(pod)):
        return None  # An init container has started, so the volumes and the network are there.
    for ref in _mounted(pod):
        if survey.lacks(ref):
            return absent(survey, ref)
    if holds(pod, "PodReadyToStartContainers"):
        return None
    said = one_line(survey.warning(pod, "FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox"))
    if "non-existent" in said:
        return Cause(Kind.CONFIG, f"its pod cannot be set up: {said}", "Add the key, or mend its name.", A_WHILE)
    fix = "See that the node's storage and network work."
    return Cause(Kind.NODE, f"its pod cannot be set up: {said}", fix) if said else None


def _mounted(pod: Json) -> Iterator[Ref]:
    """The Secrets and ConfigMaps without which a pod's volumes cannot be made."""
    for volume in pod["spec"].get("volumes", ()):
        for source in volume.get("projected", {}).get("sources") or [volume]:
            for key, kind in (("secret", "Secret"), ("configMap", "ConfigMap")):
                if (found := source.get(key)) and not found.get("optional"):
                    yield Ref(kind, pod["metadata"]["namespace"], found.get("secretName") or found["name"])


def _failing_probe(survey: Survey, pod: Json, container: str) -> Cause | None:
    said = survey.warning(pod, "Unhealthy", container=container)
    if not said:
        return None
    text = f"the {said.split()[0].lower()} probe of the container {container} fails"
    if plain := _KUBELETS_WORDS.fullmatch(said):
        text += f": {one_line(plain[1])}"
    # A refused connection or a 503 is also how an app looks while it starts.
    patience = A_WHILE if _WRONG_PROBE.search(said) else None
    fix = "Mend the probe's path, port or command. If the app is only slow, raise timeout=."
    return Cause(Kind.PROBE, text, fix, patience, pod=pod, container=container, quote="" if plain else said)
