"""Derives what a stack needs and provides from its final document, and orders its resources to match."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..model.capabilities import Capability, Need, Strength, match_key
from ..model.document import StackDocument
from ..objects.object import KubeObject
from ..terraform.documents import Resource, extend
from ..terraform.references import mentioned_addresses
from .need_rules import ObjectNeeds, examine


@dataclass
class StackNeeds:
    """What a stack needs from the rest of its cluster, and what it gives."""

    provides: set[Capability]
    needs: dict[Capability, Need] = field(default_factory=dict)
    """What its resources need and it does not provide itself."""
    fallbacks: set[Capability] = field(default_factory=set)
    """What it provides unless another stack does."""


def derive_needs(stack: StackDocument) -> StackNeeds:
    """What a stack needs and provides. A need that is met inside the stack becomes ``depends_on``."""
    result = StackNeeds(set(stack.model.provides))
    if stack.model.namespace is None:
        return result
    examined = [examine(thing, stack.model.site) for thing in stack.touched if thing.resource.body.get("count") != 0]
    needs = []
    for found in examined:
        if block := stack.block_of(found.thing.resource):
            found.needs += [(need.capability, need.strength) for need in block.needs]
            found.provides += block.provides
        result.provides.update(found.provides)
        result.fallbacks.update(found.fallbacks)
        needs += [(found.thing, capability, strength) for capability, strength in found.needs]
    inside = _Inside(stack, examined)
    # The firmest needs are met first, so that it is a preference that gives way where two would make a cycle.
    for thing, capability, strength in sorted(needs, key=lambda need: -need[2]):
        if not inside.meet(thing, capability, strength) and capability not in result.needs:
            result.needs[capability] = Need(capability, strength, str(thing), thing.resource.path)
    for capability in stack.model.needs:  # The program does not say which resource has the need, so all that run wait.
        for found in examined:
            if found.thing.resource.type == "helm_release" or found.thing.pod:
                inside.meet(found.thing, capability, Strength.PREFERRED)
    return result


class _Inside:
    """What one stack provides to itself."""

    def __init__(self, stack: StackDocument, examined: list[ObjectNeeds]) -> None:
        self.stack = stack
        self.by_address = {resource.address: resource for resource in stack.resources}
        self.mentions: dict[str, set[str]] = {}
        self.makers: dict[tuple[str, str], list[KubeObject]] = {}
        for found in examined:
            for capability in found.provides:
                self._register(found.thing, capability)
        self.guessed = {match_key(capability) for capability in stack.model.provides} - self.makers.keys()
        """What the program says that the stack provides. Its charts are the likely source."""
        for key in self.guessed:
            self.makers[key] = [found.thing for found in examined if found.thing.resource.type == "helm_release"]
        self.gates: dict[str, list[str]] = {}
        for resource in stack.resources:
            if resource.type == "terraform_data" and stack.block_of(resource):
                self.gates.setdefault(resource.path, []).append(resource.address)

    def _register(self, thing: KubeObject, capability: Capability) -> None:
        first = self.makers.setdefault(match_key(capability), [thing])[0]
        if first is not thing and not self.stack.is_duplicate(thing.resource):
            message = f"{capability} is provided twice, by {first} ({first.resource.path}) and by {thing}"
            self.stack.report(thing.resource, message, "Remove or rename one of them.")

    def meet(self, thing: KubeObject, capability: Capability, strength: Strength) -> bool:
        """Make ``thing`` wait for what provides ``capability`` in this stack. False if nothing here does."""
        key = match_key(capability)
        if capability.kind == "CRD" and key not in self.makers:
            key = ("CRDs of", capability.name.partition("/")[0])
        makers = self.makers.get(key)
        if makers is None:
            return False
        if thing.group and capability == Capability.crds(thing.group, kind=thing.kind):
            message = f"{thing} is in the stack that installs its CRD, and cannot be planned before that CRD exists"
            self.stack.report(thing.resource, message, "Move it to another stack. That stack will come after this one.")
        elif thing not in makers:
            for maker in makers:
                self._warn_if_ungated(maker)
                firm = strength is not Strength.PREFERRED and key not in self.guessed
                if not self._wait(thing.resource, maker.resource) and firm:
                    message = f"{thing} needs {capability}, but {maker}, which provides it, waits for {thing}"
                    self.stack.report(thing.resource, message, f"Remove what makes {maker.resource.path} depend on it.")
        return True

    def _warn_if_ungated(self, maker: KubeObject) -> None:
        if maker.kind == "ExternalSecret" and not (maker.resource.path in self.gates or "wait" in maker.resource.body):
            message = f"nothing waits for {maker} to be Ready, so what reads its Secret may start without it"
            fix = "Use the ExternalSecret construct, or a Manifest with wait_for='Ready'."
            self.stack.report(maker.resource, message, fix, warning=True)

    def _wait(self, resource: Resource, maker: Resource) -> bool:
        """Add ``maker`` and the gate that sees it Ready to ``depends_on``. False if that would be a cycle."""
        wanted = [maker.address, *self.gates.get(maker.path, ())]
        present = resource.body.get("depends_on", ())
        if missing := [address for address in wanted if address not in present]:
            if self._reaches(missing, resource.address):
                return False
            extend(resource.body, "depends_on", missing)
            self.mentions.pop(resource.address, None)
        return True

    def _reaches(self, starts: Iterable[str], goal: str) -> bool:
        """Whether Terraform already creates one of ``starts`` after ``goal``."""
        pending, seen = list(starts), set(starts)
        while pending and goal not in seen:
            found = self._mentioned_by(pending.pop()) - seen
            seen |= found
            pending += found
        return goal in seen

    def _mentioned_by(self, address: str) -> set[str]:
        if address not in self.mentions:
            self.mentions[address] = mentioned_addresses(self.by_address[address].body) & self.by_address.keys()
        return self.mentions[address]
