"""Derives what a stack needs and provides from its final document, and orders its resources to match."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from ..model.capabilities import Capability, Need, Strength, match_key
from ..model.stack import Draft, Resource
from ..terraform.documents import extend
from .need_rules import POD_PATHS, examine
from .needs_subject import Subject

_ADDRESS = re.compile(r"\b[a-z][a-z0-9]*_\w+\.[A-Za-z_][\w-]*")


def derive_needs(draft: Draft) -> None:
    """Complete ``draft.provides`` and ``draft.derived_needs``. A need met inside the stack becomes ``depends_on``."""
    subjects = [
        Subject(resource)
        for resource in draft.resources
        if resource.type.startswith(("kubernetes_", "helm_release")) and resource.body.get("count") != 0
    ]
    for subject in subjects:
        examine(subject)
        if block := subject.resource.block:
            subject.needs += [(need.capability, need.strength) for need in block.needs]
            subject.provides += block.provides
    inside = _Inside(draft, subjects)
    # The firmest needs are met first, so that it is a preference that gives way where two would make a cycle.
    needs = [(subject, *need) for subject in subjects for need in subject.needs]
    for subject, capability, strength in sorted(needs, key=lambda need: -need[2]):
        if not inside.meet(subject, capability, strength) and capability not in draft.derived_needs:
            draft.derived_needs[capability] = Need(capability, strength, str(subject), subject.resource.path)
    for capability in draft.needs:  # The program does not say which resource has the need, so all that run wait.
        for subject in subjects:
            if subject.resource.type == "helm_release" or (subject.kind in POD_PATHS and not subject.group):
                inside.meet(subject, capability, Strength.PREFERRED)


class _Inside:
    """What one stack provides to itself."""

    def __init__(self, draft: Draft, subjects: list[Subject]) -> None:
        self.draft = draft
        self.by_address = {resource.address: resource for resource in draft.resources}
        self.mentions: dict[str, set[str]] = {}
        self.makers: dict[tuple[str, str], list[Subject]] = {}
        stated = {match_key(capability) for capability in draft.provides}
        for subject in subjects:
            for capability in subject.provides:
                first = self.makers.setdefault(match_key(capability), [subject])[0]
                if first is not subject:
                    _refuse_second(first, subject, capability)
            draft.provides.update(subject.provides)
        self.guessed = stated - self.makers.keys()
        """What the program says that the stack provides. Its charts are the likely source."""
        for key in self.guessed:
            self.makers[key] = [subject for subject in subjects if subject.resource.type == "helm_release"]
        self.gates: dict[object, list[str]] = {}
        for resource in draft.of_type("terraform_data"):
            if resource.block:
                self.gates.setdefault(resource.block.place, []).append(resource.address)

    def meet(self, subject: Subject, capability: Capability, strength: Strength) -> bool:
        """Make ``subject`` wait for what provides ``capability`` in this stack. False if nothing here does."""
        key = match_key(capability)
        if capability.kind == "CRD" and key not in self.makers:
            key = ("CRDs of", capability.name.partition("/")[0])
        makers = self.makers.get(key)
        if makers is None:
            return False
        if subject.group and capability == Capability.crds(subject.group, kind=subject.kind):
            subject.resource.report(
                f"{subject} is in the stack that installs its CRD, and cannot be planned before that CRD exists",
                "Move it to another stack. That stack will come after this one.",
            )
        elif subject not in makers:
            for maker in makers:
                self._warn_if_ungated(maker)
                firm = strength is not Strength.PREFERRED and key not in self.guessed
                if not self._wait(subject.resource, maker.resource) and firm:
                    subject.resource.report(
                        f"{subject} needs {capability}, but {maker}, which provides it, waits for {subject}",
                        f"Remove what makes {maker.resource.path} depend on it.",
                    )
        return True

    def _gates_of(self, maker: Resource) -> list[str]:
        return self.gates.get(maker.block.place, []) if maker.block else []

    def _warn_if_ungated(self, maker: Subject) -> None:
        if maker.kind == "ExternalSecret" and not (self._gates_of(maker.resource) or "wait" in maker.resource.body):
            maker.resource.report(
                f"nothing waits for {maker} to be Ready, so what reads its Secret may start without it",
                "Use the ExternalSecret construct, or a Manifest with wait_for='Ready'.",
                warning=True,
            )

    def _wait(self, resource: Resource, maker: Resource) -> bool:
        """Add ``maker`` and the gate that sees it Ready to ``depends_on``. False if that would be a cycle."""
        wanted = [maker.address, *self._gates_of(maker)]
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
            text = json.dumps(self.by_address[address].body, default=str)
            self.mentions[address] = set(_ADDRESS.findall(text)) & self.by_address.keys()
        return self.mentions[address]


def _refuse_second(first: Subject, second: Subject, capability: Capability) -> None:
    if not second.resource.duplicate:
        second.resource.report(
            f"{capability} is provided twice, by {first} ({first.resource.path}) and by {second}",
            "Remove or rename one of them.",
        )
