"""Reads the entries of a plan as objects on the stack's own cluster."""

from __future__ import annotations

from dataclasses import dataclass

from ...objects.kinds import MANIFEST
from ...objects.object import KubeObject, owned_object
from ...terraform.documents import Json, Resource, dig
from ...terraform.gates import WAIT_FLAGS, Gate, behind, is_bookkeeping, is_gate
from ..engine import Plan
from ..health.survey import Ref


@dataclass(frozen=True)
class Step:
    """What a plan does to one object or Helm release."""

    item: Json
    """Its entry in ``resource_changes``."""
    thing: KubeObject

    @property
    def address(self) -> str:
        return str(self.item["address"])

    @property
    def actions(self) -> list[str]:
        return list(self.item["change"]["actions"])

    @property
    def ref(self) -> Ref:
        return Ref.of(self.thing)

    @property
    def undoes_itself(self) -> bool:
        """Whether Helm rolls the release back if it fails, which it can do only if it is left to reach its timeout."""
        return self.ref.is_release and bool(self.thing.fields.get("atomic"))

    @property
    def provider_waits(self) -> bool:
        flag = "wait_until_bound" if self.thing.kind == "PersistentVolumeClaim" else WAIT_FLAGS.get(self.thing.kind)
        # Helm waits for its hooks whatever it is told.
        return self.ref.is_release or (self.thing.resource.type != MANIFEST and bool(self.thing.fields.get(flag or "")))


def entries(plan: Plan) -> dict[str, Json]:
    """The plan's managed resources by address, those that it leaves alone included."""
    return {item["address"]: item for item in plan.raw.get("resource_changes", []) if item["mode"] == "managed"}


def steps_of(plan: Plan) -> dict[str, Step]:
    """By address, the entries whose object has a known name, and is reached with the stack's own kubeconfig."""
    steps = {}
    for address, item in entries(plan).items():
        declared = dig(plan.stack.document, "resource", item["type"], item["name"])
        values = item["change"].get("after") or item["change"].get("before") or {}
        thing = owned_object({}, Resource(item["type"], item["name"], values))
        if thing and thing.name and "module_address" not in item and "." not in declared.get("provider", ""):
            steps[address] = Step(item, thing)
    return steps


def untouched_gates(plan: Plan) -> list[str]:
    """The gates that are new to a resource which the plan leaves as it is, as after an upgrade of the library."""
    planned, found = entries(plan), []
    for address, item in planned.items():
        subject = planned.get(behind(address))
        if not (is_gate(address) and subject and item["change"]["actions"] == ["create"]):
            continue
        # Where a provider does not wait, a missing gate means that an apply ended before it got there.
        was_awaited = subject["type"] == "helm_release" and subject["change"]["actions"] == ["no-op"]
        if was_awaited or is_bookkeeping(subject):
            found.append(address)
    return found


def awaits_again(plan: Plan, address: str) -> bool:
    """Whether the rollout of a resource has yet to pass its gate."""
    gate = entries(plan).get(Gate.ROLLOUT.address_for(address))
    return gate is not None and "create" in gate["change"]["actions"] and gate["address"] not in untouched_gates(plan)


def only_bookkeeping(plan: Plan) -> bool:
    """Whether a plan has steps of gates, and no others."""
    return not plan.changes and any(
        is_bookkeeping(item) for item in entries(plan).values() if item["change"]["actions"] != ["no-op"]
    )
