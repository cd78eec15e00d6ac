"""Derives the order of stacks, and proves that a cold start can follow it."""

from __future__ import annotations

import difflib
import graphlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from weakref import WeakKeyDictionary

from ..errors import Problem
from ..model.capabilities import DEFAULT_STORAGE_CLASS, POD_NETWORK, Capability, Need, Strength, match_key, spelling
from ..model.program import Program
from ..model.site import SitePlan
from ..model.stack import Draft

Edges = dict[str, Collection[str]]
"""For each stack, those that it comes after."""

_CLUSTER_LEVEL = frozenset({"CRD", "CRDs of", "secret store", "storage class", "ingress class"})
_strict: WeakKeyDictionary[SitePlan, bool] = WeakKeyDictionary()


def is_strict(site: SitePlan) -> bool:
    """Whether the program claims to know all that is on the site's cluster. Known from ``program.checks`` on.

    It does if it makes the cluster, lists what exists, or installs something for the whole cluster. A site that only
    puts apps on somebody's cluster cannot know, so what it seems to lack is a warning.
    """
    return _strict[site]


def solve(program: Program, rendered: Mapping[str, Collection[str]]) -> None:
    """Complete each draft's ``after`` from what stacks need and provide, and report what cannot be ordered.

    ``rendered`` has the dependencies of the stacks that Node rendered, ordinary CDKTF stacks among them.
    """
    members: dict[SitePlan, list[Draft]] = {site: [] for site in program.sites}
    for draft in program.drafts.values():
        if draft.site:
            members[draft.site].append(draft)
            for stack, reason in draft.site.after.items():
                draft.comes_after(stack, reason)
    edges: Edges = {**rendered, **{name: draft.after for name, draft in program.drafts.items()}}
    for site, drafts in members.items():
        # By name, so that neither the order nor a message depends on the order of the code.
        _Matcher(site, sorted(drafts, key=lambda draft: draft.name)).match(edges)
    for cycle in _cycles(edges):
        program.problems.append(_cycle_problem(program, cycle))


class _Matcher:
    """Joins the needs of one site's stacks to their providers."""

    def __init__(self, site: SitePlan, drafts: list[Draft]) -> None:
        self.site, self.drafts, self.problems = site, drafts, site.place.program.problems
        self.existing = {match_key(capability) for capability in site.existing or ()}
        self.providers: dict[tuple[str, str], Draft] = {}
        self.crd_providers: dict[str, list[Draft]] = defaultdict(list)
        for draft in drafts:
            for capability in sorted(draft.provides):
                self._register(draft, capability)
        _strict[site] = (
            site.cluster is not None
            or site.existing is not None
            or any(kind in _CLUSTER_LEVEL for kind, _ in self.providers)
        )
        for draft in drafts:
            for capability in draft.fallbacks:
                self.providers.setdefault(match_key(capability), draft)

    def _register(self, draft: Draft, capability: Capability) -> None:
        first = self.providers.setdefault(match_key(capability), draft)
        if first is not draft:
            fix = "Keep it in one of them."
            if capability.kind == "namespace":
                fix = "Keep it in one of them. An AppStack shares another's namespace with create_namespace=False."
            draft.place.report(f"{capability} is provided by two stacks, {first.name} and {draft.name}", fix)
        elif capability.kind == "CRD":
            self.crd_providers[capability.name.partition("/")[0]].append(draft)

    def _providers_of(self, capability: Capability) -> list[Draft] | None:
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

    def match(self, edges: Edges) -> None:
        unmet: dict[str, list[tuple[Draft, Need]]] = defaultdict(list)
        preferred: dict[tuple[bool, str], list[tuple[Draft, str]]] = defaultdict(list)
        for draft in self.drafts:
            for need, reason in _needs(draft):
                providers = self._providers_of(need.capability)
                if providers is None and need.strength is Strength.REQUIRED:
                    unmet[spelling(need.capability)].append((draft, need))
                for provider in providers or ():
                    if need.strength is Strength.PREFERRED:
                        # Of two preferences that contradict each other, the one for the network wins.
                        preferred[need.capability != POD_NETWORK, provider.name].append((draft, reason))
                    else:
                        draft.comes_after(provider.name, reason)
        for (_, name), wishes in sorted(preferred.items()):
            earlier = _routes(edges, name)
            for draft, reason in wishes:
                if draft.name not in earlier:
                    draft.comes_after(name, reason)
        self.problems += [self._unmet_problem(code, needers) for code, needers in unmet.items()]

    def _unmet_problem(self, code: str, needers: list[tuple[Draft, Need]]) -> Problem:
        draft, need = needers[0]
        capability, strict = need.capability, is_strict(self.site)
        others = list(dict.fromkeys(other.name for other, _ in needers if other is not draft))
        message = f"{need.who or 'the stack'} needs {capability}, which no stack of site {self.site.name!r} provides"
        if others:
            more = f" and {len(others) - 3} more" * (len(others) > 3)
            message += f" (also needed by {', '.join(others[:3])}{more})"
        fix = f"If the cluster has it already, say so with Site(existing=[{code}])."
        if strict:
            first = "Add what makes it."
            if capability == DEFAULT_STORAGE_CLASS:
                first = "Give the claim a storage class, or make one class the default."
            elif near := self._near(capability):
                first = f"Did you mean {near!r}? If not, add what makes it."
            fix = f"{first} If a chart or an operator makes it, call provides({code}) on that stack. {fix}"
        return Problem(draft.name, need.path or draft.place.path, message, fix, warning=not strict)

    def _near(self, capability: Capability) -> str | None:
        """A provided name that the needed one may be a misspelling of."""
        known = (other for draft in self.drafts for other in draft.provides if other.kind == capability.kind)
        names = [other.name for other in known if other.name[:2] == capability.name[:2]]
        return next(iter(difflib.get_close_matches(capability.name, names[:100], n=1, cutoff=0.85)), None)


def _needs(draft: Draft) -> Iterator[tuple[Need, str]]:
    """Each need of a stack, with the words for its edge."""
    for capability, reason in draft.needs.items():
        yield Need(capability), f"needs {capability}: {reason}"
    for need in draft.derived_needs.values():
        yield need, f"{need.who} needs {need.capability}"


def _routes(edges: Edges, start: str) -> dict[str, str]:
    """Every stack that ``start`` comes after, however indirectly, with the one before it on a shortest way there."""
    reached: dict[str, str] = {}
    queue = [start]
    for name in queue:
        for other in sorted(edges.get(name, ())):
            if other not in reached:
                reached[other] = name
                queue.append(other)
    return reached


def _cycles(edges: Edges) -> Iterator[list[str]]:
    """Short cycles that share no stack, each beginning and ending with the same one."""
    while True:
        try:
            graphlib.TopologicalSorter(edges).prepare()
            return
        except graphlib.CycleError as error:
            start = min(error.args[1])
        routes = _routes(edges, start)
        cycle = [start, routes[start]]
        while cycle[-1] != start:
            cycle.append(routes[cycle[-1]])
        yield cycle[::-1]
        edges = {name: after for name, after in edges.items() if name not in cycle}


def _cycle_problem(program: Program, cycle: list[str]) -> Problem:
    lines = [f"these stacks wait for each other, so a cold start cannot begin: {' -> '.join(cycle)}"]
    for name, other in pairwise(cycle):
        reasons = program.drafts[name].after[other] if name in program.drafts else ["declared in the program"]
        lines.append(f"      {name} comes after {other}: {'; '.join(reasons)}")
    fix = "Move what causes one of these edges into a stack of its own, which can then come after both."
    return Problem("", "", "\n".join(lines), fix)
