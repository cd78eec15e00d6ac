"""Clears what a failed or interrupted apply left in the way of the next, so that running again is enough."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from ...errors import CommandError
from ...objects.object import read_object
from ...passes.edits.helm import by_hand
from ...terraform.documents import dig, resources_of
from ...terraform.gates import Gate
from ..api import ClusterApi
from ..api_errors import ApiError, Forbidden
from ..changes import Redactor
from ..engine import Engine, Plan, Prevented, Progress
from ..health.releases import encoded, last_revision
from ..health.survey import Ref, Survey, age, holds, is_leaving
from ..health.workloads import WORKLOADS, rollout_of
from ..project import SynthesizedStack
from .steps import Step, awaits_again, entries, steps_of
from .wait import stranger

_KEPT_IF_THERE = ("Namespace", "PersistentVolume", "PersistentVolumeClaim", "Service")
_ABANDONED = 3
"""A revision is pending for at most this many timeouts: hooks before, the rollout, and hooks after."""


@contextlib.contextmanager
def mended_plan(
    engine: Engine, stack: SynthesizedStack, progress: Progress, say: Progress, *, after_kill: bool
) -> Iterator[Plan]:
    """Plan a stack. If that shows something to mend, mend it, ``say`` so, and plan again."""
    while True:
        with contextlib.ExitStack() as files:
            try:
                plan = files.enter_context(engine.plan(stack, progress))
            except Prevented as error:  # The plan ends at a tainted claim, and so says nothing of what mounts it.
                mended = _mend(engine, Plan(stack, "", error.raw, [], Redactor()), after_kill=after_kill)
                if not mended:
                    raise
            else:
                mended = _mend(engine, plan, after_kill=after_kill)
                if not mended:
                    yield plan
                    return
        for text in mended:
            say(text)


def _mend(engine: Engine, plan: Plan, *, after_kill: bool) -> list[str]:
    """Bring the state and Helm's records in line with the cluster. Returns what it did."""
    api = ClusterApi.of(plan.stack)
    if api is None:
        return []
    survey = Survey(api)
    done = list(_deploy_again_if_changed_by_hand(engine, plan))
    for step in steps_of(plan).values():
        with contextlib.suppress(Forbidden):
            if step.ref.is_release and step.actions != ["no-op"]:
                done += _close_if_abandoned(survey, plan, step, after_kill=after_kill)
            elif step.item.get("action_reason") == "replace_because_tainted":
                if _is_sound(survey, step.ref) and engine.set_tainted(plan.stack, step.address, False):
                    done.append(f"keeps {step.ref}, which is sound although its creation failed or was cut short")
            elif _is_failed_job(survey, plan, step) and engine.set_tainted(plan.stack, step.address, True):
                done.append(f"runs {step.ref} again, since it failed")
    return done


def _deploy_again_if_changed_by_hand(engine: Engine, plan: Plan) -> Iterator[str]:
    """A new edit stamp upgrades a release, with the program's values. An adopted release has no such stamp."""
    if not plan.notes:
        return
    document = plan.stack.document
    for resource in resources_of(document):
        release = read_object(document, resource) if resource.type == "helm_release" else None
        if release is None or not any(note.startswith(by_hand(release)) for note in plan.notes):
            continue
        stamp = Gate.EDIT.address_for(resource.address)
        is_due = stamp in entries(plan) and entries(plan)[stamp]["change"]["actions"] != ["no-op"]
        if not is_due and engine.set_tainted(plan.stack, stamp, True):
            yield f"deploys the {release.title} again, since its values were changed by hand"


def _is_sound(survey: Survey, ref: Ref) -> bool:
    item = survey.find(ref) if ref.kind in (*WORKLOADS, *_KEPT_IF_THERE) and not ref.api_version else None
    if item is None or is_leaving(item):
        return False
    if ref.kind in _KEPT_IF_THERE:
        return True
    rollout = rollout_of(survey, item)
    return rollout.healthy or (ref.kind == "Job" and rollout.cause is None and bool(rollout.current))


def _is_failed_job(survey: Survey, plan: Plan, step: Step) -> bool:
    """A Job that was kept while it ran, and then failed."""
    if step.thing.kind != "Job" or "delete" in step.actions or "create" in step.actions:
        return False
    return awaits_again(plan, step.address) and holds(survey.find(step.ref) or {}, "Failed")


def _close_if_abandoned(survey: Survey, plan: Plan, step: Step, *, after_kill: bool) -> Iterator[str]:
    claim = entries(plan).get(Gate.CLAIM.address_for(step.address))
    is_ours = (
        after_kill or step.actions != ["create"] or (claim is not None and claim["change"]["actions"] == ["no-op"])
    )
    revision = last_revision(survey, step.ref)
    if not (is_ours and revision and revision.pending):
        return
    abandoned = after_kill or age(revision.created) > _ABANDONED * step.thing.fields.get("timeout", 300)
    if abandoned and _mark_failed(survey.api, step.ref):
        yield f"tries {step.ref} again, which a killed run left {revision.status}"


def refuse_strangers(plan: Plan) -> None:
    """A release that is in no state is ours only as a failed install. One that works was installed by someone else."""
    api = ClusterApi.of(plan.stack)
    for step in steps_of(plan).values():
        claim = dig(plan.stack.document, "resource", "terraform_data", Gate.CLAIM.name_for(step.address))
        if api and step.actions == ["create"] and "provisioner" in claim:
            with contextlib.suppress(Forbidden):
                revision = last_revision(Survey(api), step.ref)
                if revision and revision.status == "deployed":
                    raise CommandError(stranger(step.ref))


def record_cut_short(engine: Engine, plan: Plan, steps: list[Step]) -> None:
    """Put into the state, and into Helm's records, what the providers would have written had they not been ended."""
    api = ClusterApi.of(plan.stack)
    for step in steps:
        if api and step.ref.is_release:
            with contextlib.suppress(ApiError):  # The next run finds it pending, and closes it in the end.
                _mark_failed(api, step.ref)
        if "create" in step.actions and not step.thing.fields.get("upgrade_install"):
            engine.undisturbed().import_object(plan.stack, step.address, step.thing.import_id)


def _mark_failed(api: ClusterApi, release: Ref) -> bool:
    """Close a pending revision as Helm does at an interrupt. It refuses to touch a release until that is done."""
    revision = last_revision(Survey(api), release)
    if not (revision and revision.pending and (content := revision.read(api))):
        return False
    content["info"] |= {"status": "failed", "description": "Stopped before it was ready"}
    patch = {"metadata": {"labels": {"status": "failed"}}, "data": {"release": encoded(content)}}
    api.patch("Secret", revision.record.name, patch, release.namespace)
    return True
