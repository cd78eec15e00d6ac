"""The health of whole stacks, from their documents and a few lists for each cluster."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterable, Iterator

from ... import environment
from ...objects.access import is_single_and_local
from ...objects.object import KubeObject, owned_object
from ...terraform.documents import Json, dig, resources_of
from ...terraform.templates import is_known, unescape
from ..api import ClusterApi
from ..api_errors import ApiError
from ..project import SynthesizedStack
from .backups import keepers_in, state_of
from .causes import NO_ADDRESS, Cause, Kind, binds_late, has_no_address, one_line, unbound
from .logs import last_words, variables_redactor
from .pods import containers_of, statuses
from .releases import last_revision, members
from .report import Claim, Finding, Health, LatestBackup, Release, StackHealth, Workload
from .survey import Ref, Survey, Surveys, condition, is_leaving
from .urls import urls_of
from .workloads import LONG_RUNNING, WORKLOADS, Rollout, rollout_of


def check_health(
    stacks: Iterable[SynthesizedStack], surveys: Surveys | None = None, *, logs: bool = False
) -> dict[str, StackHealth]:
    """The health of each stack. It lists each kind once for each cluster, and raises ``ApiError`` if it cannot."""
    surveys = surveys or Surveys()
    found = {}
    for stack in stacks:
        api, declared = ClusterApi.of(stack), list(_declared(stack.document))
        if api is None or not declared:
            found[stack.name] = StackHealth(stack.name, _by_state(stack))
        else:
            found[stack.name] = _Inspection(surveys.of(api), stack, logs=logs).run(declared)
    return found


def ill_health(stacks: Iterable[SynthesizedStack], surveys: Surveys | None = None) -> dict[str, list[Finding]]:
    """What is wrong in each stack, for a command that only mentions it. Nothing if that cannot be told."""
    if environment.sandbox_folder():  # No pod ever runs there.
        return {}
    with contextlib.suppress(ApiError):
        return {name: health.problems for name, health in check_health(stacks, surveys).items() if health.problems}
    return {}


def _declared(document: Json) -> Iterator[KubeObject]:
    for resource in resources_of(document):
        thing = owned_object(document, resource) if is_single_and_local(resource.body) else None
        if thing and thing.name and is_known(thing.name) and is_known(thing.namespace):
            yield thing


def _by_state(stack: SynthesizedStack) -> Health:
    """Reading a remote state takes the engine and its credentials, so only a local one is read."""
    path = dig(stack.document, "terraform", "backend", "local").get("path")
    if not (path and any(resources_of(stack.document))):
        return Health.UNKNOWN
    try:
        state = json.loads((stack.folder / unescape(path)).read_bytes() or "{}")
    except FileNotFoundError:
        return Health.MISSING
    except (OSError, ValueError):
        return Health.UNKNOWN
    return Health.DEPLOYED if state.get("resources") or "encrypted_data" in state else Health.MISSING


class _Inspection:
    """Gathers the health of one stack."""

    def __init__(self, survey: Survey, stack: SynthesizedStack, *, logs: bool) -> None:
        self._survey, self._logs = survey, logs
        self._health = StackHealth(stack.name, Health.HEALTHY)

    def run(self, declared: list[KubeObject]) -> StackHealth:
        health = self._health
        absent = [thing for thing in declared if not self._add(Ref.of(thing))]
        if len(absent) == len(declared) and not all(map(_may_be_gone, absent)):
            return StackHealth(health.stack, Health.MISSING)
        for thing in absent:
            if not _may_be_gone(thing):
                self._report(Ref.of(thing), Cause(Kind.MISSING, "it does not exist", "Deploy the stack."))
        health.urls = list(dict.fromkeys(health.urls))
        if health.problems:
            health.status = Health.UNHEALTHY
        return health

    def _add(self, ref: Ref) -> bool:
        """Add what there is to say of a declared object. False if it does not exist."""
        if ref.is_release:
            return self._add_release(ref)
        item = self._survey.find(ref)
        if item is None:
            return False
        if is_leaving(item):
            self._report(ref, Cause(Kind.NOT_READY, "it is being deleted", "Deploy the stack again once it has gone."))
        self._health.urls += urls_of(item)
        if ref.api_version:
            self._add_custom(ref, item)
        else:
            self._add_built_in(item)
        return True

    def _add_built_in(self, item: Json) -> None:
        if item["kind"] in WORKLOADS:
            self._add_workload(Ref.to(item), rollout_of(self._survey, item))
        elif item["kind"] == "CronJob":
            self._add_cron_job(item)
        elif item["kind"] == "PersistentVolumeClaim":
            self._add_claim(item)
        elif item["kind"] == "Service" and has_no_address(item):
            self._report(Ref.to(item), NO_ADDRESS)

    def _add_custom(self, ref: Ref, item: Json) -> None:
        ready = condition(item, "Ready")
        if ready.get("status") == "False":
            said = one_line(ready.get("message") or ready.get("reason") or "no reason given")
            self._report(ref, Cause(Kind.NOT_READY, f"it is not Ready: {said}", "Mend what its controller names."))

    def _add_release(self, ref: Ref) -> bool:
        revision = last_revision(self._survey, ref)
        if revision is None:
            return False
        self._health.releases.append(Release(ref.namespace, ref.name, revision.status, revision.number))
        for part in members(self._survey, ref, *LONG_RUNNING, "CronJob", "PersistentVolumeClaim", "Service", "Ingress"):
            self._add_built_in(part)
            self._health.urls += urls_of(part)
        if revision.status != "deployed":  # Its description may quote its values.
            text = f"its revision {revision.number} is {revision.status}"
            self._report(ref, Cause(Kind.FAILED, text, "Deploy the stack, which tries again and says why it fails."))
        return True

    def _add_workload(self, ref: Ref, rollout: Rollout) -> None:
        containers = []
        for pod in rollout.pods:
            images = {item["name"]: item["image"] for item in containers_of(pod)}
            containers += [(status, images[status["name"]]) for status in statuses(pod)]
            self._add_claims_of(pod)
            self._add_backups_of(pod)
        restarts = sum(status["restartCount"] for status, _ in containers)
        running = sorted({image for status, image in containers if "running" in status["state"]})
        workload = Workload(ref.kind, ref.namespace, ref.name, rollout.ready, rollout.wanted, restarts, running)
        self._health.workloads.append(workload)
        if rollout.cause:
            self._report(ref, rollout.cause)
        elif not rollout.complete and rollout.ref.kind != "Job":
            self._report(ref, Cause(Kind.NOT_READY, rollout.progress, "Give it a moment, and look again."))

    def _add_cron_job(self, item: Json) -> None:
        ref = Ref.to(item)
        if jobs := self._survey.owned("Job", item):
            self._add_workload(ref, rollout_of(self._survey, jobs[-1]))
        else:
            self._health.workloads.append(Workload(ref.kind, ref.namespace, ref.name, 0, 0, 0, []))

    def _add_claims_of(self, pod: Json) -> None:
        """The claims that a StatefulSet made from its templates."""
        suffix = f"-{pod['metadata']['name']}"
        for volume in pod["spec"].get("volumes", ()):
            if volume.get("persistentVolumeClaim", {}).get("claimName") == volume["name"] + suffix:
                ref = Ref("PersistentVolumeClaim", pod["metadata"]["namespace"], volume["name"] + suffix)
                if claim := self._survey.find(ref):
                    self._add_claim(claim)

    def _add_backups_of(self, pod: Json) -> None:
        for keeper in keepers_in(pod):
            if any((seen.namespace, seen.claim) == (keeper.namespace, keeper.claim) for seen in self._health.backups):
                continue
            state = state_of(self._survey.api, keeper)
            self._health.backups.append(LatestBackup(keeper.namespace, keeper.claim, state.age))
            if state.cause:
                self._report(Ref("PersistentVolumeClaim", keeper.namespace, keeper.claim), state.cause)

    def _add_claim(self, item: Json) -> None:
        ref, spec, phase = Ref.to(item), item["spec"], item["status"].get("phase", "Pending")
        size = item["status"].get("capacity", spec["resources"]["requests"])["storage"]
        name = spec.get("storageClassName", "")
        self._health.claims.append(Claim(ref.namespace, ref.name, phase, size, name))
        if phase == "Lost":
            self._report(ref, Cause(Kind.CLAIM, "its volume is gone", "Restore the volume, or the claim's backup."))
        elif phase == "Pending" and not binds_late(self._survey, item):
            self._report(ref, unbound(self._survey, item))

    def _report(self, ref: Ref, cause: Cause) -> None:
        log = last_words(self._survey.api, cause, variables_redactor()) if self._logs else []
        self._health.problems.append(Finding(str(ref), cause.kind, cause.text, cause.fix, log))


def _may_be_gone(thing: KubeObject) -> bool:
    return thing.kind == "Job" and thing.spec.get("ttl_seconds_after_finished") is not None
