"""Derives the order of stacks, and proves that a cold start can follow it."""

from __future__ import annotations

import difflib
import graphlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ..errors import Problem
from ..model.capabilities import DEFAULT_STORAGE_CLASS, POD_NETWORK, Capability, Need, Strength, match_key, spelling
from ..model.document import Rendered
from ..model.program import Program
from ..model.site import SiteModel
from ..model.stack import StackModel
from .needs import StackNeeds

Order = dict[str, dict[str, list[str]]]
"""For each stack, those that it comes after, each with the reasons."""

_CLUSTER_LEVEL = frozenset({"CRD", "CRDs of", "secret store", "storage class", "ingress class"})


def solve_order(program: Program, needs: dict[str, StackNeeds], rendered: dict[str, Rendered]) -> Order:
    """Order every stack, ordinary CDKTF ones too, and report what cannot be ordered."""
    order: Order = {name: {other: [] for other in stack.dependencies} for name, stack in rendered.items()}
    members: dict[SiteModel, list[StackModel]] = {site: [] for site in program.sites}
    for name, stack in program.stacks.items():
        order[name] = {other: list(reasons) for other, reasons in stack.after.items()}
        if stack.site:
            members[stack.site].append(stack)
            for other, reason in stack.site.after.items():
                _add_edge(order, name, other, reason)
    for site, stacks in members.items():
        # By name, so that neither the order nor a message depends on the order of the code.
        program.problems += _Matcher(site, sorted(stacks, key=lambda stack: stack.name), needs).match(order)
    program.problems += [_cycle_problem(order, cycle) for cycle in _cycles(order)]
    return order


def _add_edge(order: Order, later: str, earlier: str, reason: str) -> None:
    if later != earlier and reason not in order[later].setdefault(earlier, []):
        order[later][earlier].append(reason)


class _Matcher:
    """Joins the needs of one site's stacks to their providers."""

    def __init__(self, site: SiteModel, stacks: list[StackModel], needs: dict[str, StackNeeds]) -> None:
        self.site, self.stacks, self.needs = site, stacks, needs
        self.existing = {match_key(capability) for capability in site.existing or ()}
        self.providers: dict[tuple[str, str], StackModel] = {}
        self.crd_providers: dict[str, list[StackModel]] = defaultdict(list)
        for stack in stacks:
            for capability in sorted(needs[stack.name].provides):
                self._register(stack, capability)
        # A program knows all that is on its cluster if it makes the cluster, lists what exists, or installs something
        # for the whole cluster. One that only puts apps on a cluster cannot know, so what it lacks is a warning.
        installs = any(kind in _CLUSTER_LEVEL for kind, _ in self.providers)
        self.strict = site.cluster is not None or site.existing is not None or installs
        for stack in stacks:
            for capability in needs[stack.name].fallbacks:
                self.providers.setdefault(match_key(capability), stack)

    def _register(self, stack: StackModel, capability: Capability) -> None:
        first = self.providers.setdefault(match_key(capability), stack)
        if first is not stack:
            fix = "Keep it in one of them."
            if capability.kind == "namespace":
                fix = "Keep it in one of them. An AppStack shares another's namespace with create_namespace=False."
            stack.report(f"{capability} is provided by two stacks, {first.name} and {stack.name}", fix)
        elif capability.kind == "CRD":
            self.crd_providers[capability.name.partition("/")[0]].append(stack)

    def _providers_of(self, capability: Capability) -> list[StackModel] | None:
        """The stacks to come after: none if the cluster has it already, and None if nothing has it."""
        keys = [match_key(capability)]
        if capability.kind == "CRD":
            keys.append(("CRDs of", capability.name.partition("/")[0]))
        for key in keys:
            if provider := self.providers.get(key):
                return [provider]
        if capability.kind == "CRDs of" and capability.name in self.crd_providers:
            return self.crd_providers[capability.name]
        return None if self.existing.isdisjoint(keys) else []

    def match(self, order: Order) -> list[Problem]:
        unmet: dict[str, list[tuple[StackModel, Need]]] = defaultdict(list)
        preferred: dict[tuple[bool, str], list[tuple[StackModel, str]]] = defaultdict(list)
        for stack in self.stacks:
            for need, reason in _needs(stack, self.needs[stack.name]):
                providers = self._providers_of(need.capability)
                if providers is None and need.strength is Strength.REQUIRED:
                    unmet[spelling(need.capability)].append((stack, need))
                for provider in providers or ():
                    if need.strength is Strength.PREFERRED:
                        # Of two preferences that contradict each other, the one for the network wins.
                        preferred[need.capability != POD_NETWORK, provider.name].append((stack, reason))
                    else:
                        _add_edge(order, stack.name, provider.name, reason)
        for (_, name), wishes in sorted(preferred.items()):
            earlier = routes_from(order, name)
            for stack, reason in wishes:
                if stack.name not in earlier:
                    _add_edge(order, stack.name, name, reason)
        return [self._unmet_problem(code, needers) for code, needers in unmet.items()]

    def _unmet_problem(self, code: str, needers: list[tuple[StackModel, Need]]) -> Problem:
        stack, need = needers[0]
        capability, strict = need.capability, self.strict
        others = list(dict.fromkeys(other.name for other, _ in needers if other is not stack))
        message = f"{need.who or 'the stack'} needs {capability}, which no stack of site {self.site.name!r} provides"
        if others:
            more = f" and {len(others) - 3} more" if len(others) > 3 else ""
            message += f" (also needed by {', '.join(others[:3])}{more})"
        fix = f"If the cluster has it already, say so with Site(existing=[{code}])."
        if strict:
            first = "Add what makes it."
            if capability == DEFAULT_STORAGE_CLASS:
                first = "Give the claim a storage class, or make one class the default."
            elif near := self._near(capability):
                first = f"Did you mean {near!r}? If not, add what makes it."
            fix = f"{first} If a chart or an operator makes it, call provides({code}) on that stack. {fix}"
        return Problem(stack.name, need.path or stack.path, message, fix, warning=not strict)

    def _near(self, capability: Capability) -> str | None:
        """A provided name that the needed one may be a misspelling of."""
        names = []
        for stack in self.stacks:
            same_kind = [other.name for other in self.needs[stack.name].provides if other.kind == capability.kind]
            names += [name for name in same_kind if name[:2] == capability.name[:2]]
        return next(iter(difflib.get_close_matches(capability.name, names[:100], n=1, cutoff=0.85)), None)


def _needs(stack: StackModel, derived: StackNeeds) -> Iterator[tuple[Need, str]]:
    """Each need of a stack, with the words for its edge."""
    for capability, reason in stack.needs.items():
        yield Need(capability), f"needs {capability}: {reason}"
    for need in derived.needs.values():
        yield need, f"{need.who} needs {need.capability}"


def routes_from(order: Order, start: str) -> dict[str, str]:
    """Every stack that ``start`` comes after, however indirectly, with the one before it on a shortest way there."""
    reached: dict[str, str] = {}
    queue = [start]
    for name in queue:
        for other in sorted(order.get(name, ())):
            if other not in reached:
                reached[other] = name
                queue.append(other)
    return reached


def _cycles(order: Order) -> Iterator[list[str]]:
    """Short cycles that share no stack, each beginning and ending with the same one."""
    while True:
        try:
            graphlib.TopologicalSorter(order).prepare()
            return
        except graphlib.CycleError as error:
            start = min(error.args[1])
        routes = routes_from(order, start)
        cycle = [start, routes[start]]
        while cycle[-1] != start:
            cycle.append(routes[cycle[-1]])
        yield cycle[::-1]
        order = {name: after for name, after in order.items() if name not in cycle}


def _cycle_problem(order: Order, cycle: list[str]) -> Problem:
    lines = [f"these stacks wait for each other, so a cold start cannot begin: {' -> '.join(cycle)}"]
    for name, other in pairwise(cycle):
        reasons = order[name][other] or ["declared in the program"]
        lines.append(f"      {name} comes after {other}: {'; '.join(reasons)}")
    fix = "Move what causes one of these edges into a stack of its own, which can then come after both."
    return Problem("", "", "\n".join(lines), fix)
