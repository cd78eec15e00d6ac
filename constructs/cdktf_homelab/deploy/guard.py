"""What stands between a plan and its apply: the lock file, the cluster's claims, and what a prune must spare."""

import json
import re
from dataclasses import replace
from pathlib import Path

from ..errors import CommandError
from ..lock.edits import forget_departed
from ..lock.plans import guarded_changes, released_for_deletion, settle
from ..terraform.documents import extend
from ..terraform.folder import DOCUMENT
from .claims import claims_dropped_by_charts, claims_taken_along, deleted_objects
from .engine import Plan, Prevented, Progress
from .project import Stacks, SynthesizedStack


def refuse_losses(project: Path, plan: Plan) -> None:
    """Raise if applying the plan would lose data that has not been released."""
    stack = plan.stack
    losses = guarded_changes(project, stack.name, stack.document, plan.raw)
    if not losses and any(deleted_objects(plan.raw)):
        losses = claims_taken_along(plan, released_for_deletion(project, stack.name, stack.document))
    if losses:
        raise CommandError(plan.redact("\n".join(map(str, losses))))


def refuse_dropped_claims(project: Path, plan: Plan, say: Progress) -> None:
    """Raise if a Helm upgrade in the plan would delete a claim that has not been released."""
    released = released_for_deletion(project, plan.stack.name, plan.stack.document)
    if losses := claims_dropped_by_charts(plan, released, say):
        raise CommandError(plan.redact("\n".join(map(str, losses))))


def explained(project: Path, stack: SynthesizedStack, refusal: Prevented) -> str:
    """The engine's refusal in the lock file's terms. Its own advice is to edit a setting that synth wrote."""
    losses = guarded_changes(project, stack.name, stack.document, refusal.raw)
    return "\n".join(map(str, losses)) or str(refusal)


def deletions_last(stacks: Stacks) -> Stacks:
    """Have departed stacks wait for all that stay, which may be about to take over their objects or their work."""
    staying = {name: ["it stays in the program"] for name, stack in stacks.items() if not stack.departure}
    return {
        name: replace(stack, after={**staying, **stack.after}) if stack.departure else stack
        for name, stack in stacks.items()
    }


def sparing(plan: Plan) -> SynthesizedStack | None:
    """A departed stack that lets go of what the program still uses. None if the plan deletes nothing of that."""
    stack = plan.stack
    if stack.departure is None:
        return None
    spared = {address for address, thing in deleted_objects(plan.raw) if thing.identity in stack.departure.in_use}
    if not spared:
        return None
    document = dict(stack.document)
    addresses = sorted({re.sub(r"\[[^]]*\]", "", address) for address in spared})
    extend(document, "removed", [{"from": address, "lifecycle": {"destroy": False}} for address in addresses])
    if document == stack.document:
        raise CommandError(f"The plan would delete {', '.join(addresses)}, which the program still uses.")
    return replace(stack, configuration={**stack.configuration, DOCUMENT: json.dumps(document).encode()})


def note_applied(project: Path, plan: Plan) -> None:
    """Bring the lock file up to date with a plan that has been applied."""
    stack = plan.stack
    settle(project, stack.name, stack.document, plan.raw)
    if stack.departure:
        forget_departed(project, stack.departure.key)
