"""Turns the cases into two programs, before and after, with one object for each edit."""

import fnmatch
import os
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import MagicMock

import cdktf_homelab as lib
from tests.edits.case import ABSENT, EMPTY, Case
from tests.edits.cases import apps, manifests, objects, routes, workloads
from tests.helpers import EXISTING, IMAGE, make_site

TABLES = apps, manifests, objects, routes, workloads
CASES = [case for table in TABLES for case in table.CASES]
BASES = {name: base for table in TABLES for name, base in table.BASES.items()}
GROUND = "oracle"
PART_SIZE = 80
"""About how many edits share a stack. The engine copies the whole state at each step, so one stack would be slow."""
CHART = {
    "one.yaml": "a: 1\n",
    "none.yaml": "# a: 1\n",
    "Chart.yaml": "apiVersion: v2\nname: echo\nversion: 0.1.0\n",
    "templates/echo.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }} }\n"
    "data: {chart: CHART, values: {{ toJson .Values | quote }} }\n",
}


def given(stack):
    """The objects that cases refer to."""
    web, other = (
        lib.Deployment(stack, name, image=IMAGE, cpu="10m", memory="16Mi", port=80) for name in ("web", "api")
    )
    return SimpleNamespace(
        web=web,
        api=other,
        service=lib.Service(stack, "web", target={"app": "web"}, ports=[80, 81]),
        service2=lib.Service(stack, "api", target={"app": "api"}, ports=[82]),
        config=lib.ConfigMap(stack, "config", data={"a": "1", "b": "2"}),
        secret=lib.Secret(stack, "secret", data={"a": lib.SensitiveVariable("full")}),
        account=lib.ServiceAccount(stack, "account"),
        storage=lib.StorageClass(stack, f"growing-{stack.name}", provisioner="csi.example.com"),
        namespace=lib.Namespace(stack, f"{stack.name}-other"),
    )


@dataclass(frozen=True)
class Edit:
    """One object, which goes from one step of its cases' walk to the next."""

    construct: str
    cases: tuple[Case, ...]
    step: int
    name: str
    stack: str

    def __str__(self):
        what = self.cases[0].argument if len(self.cases) == 1 else "*"
        return f"{self.construct}.{what}, step {self.step} [{self.name}]"


def chosen():
    """Each construct with each of its cases, or those that a pattern in EDITS matches, such as `Service.*,*.env`."""
    patterns = os.environ.get("EDITS", "*").split(",")
    for case in CASES:
        for construct in case.constructs.split():
            if any(fnmatch.fnmatchcase(f"{construct}.{case.argument}", pattern) for pattern in patterns):
                yield construct, case


@cache
def states(case, construct, refused_empties):
    """For each place in a case's walk, the first place with the same value. A refused empty value is left out."""
    walk = case.walk(MagicMock())
    if (construct, case) in refused_empties:
        walk[EMPTY] = walk[EMPTY - 1]
    texts = list(map(repr, walk))
    return [texts.index(text) for text in texts]


def probe_name(number):
    return f"probe{number}x"


def refused_empties(names):
    return frozenset(pair for number, pair in enumerate(chosen()) if probe_name(number) in names)


class Walks:
    """The edits to make. Every state that one ends in is also where another starts, which is its fresh deploy."""

    def __init__(self, refused_probes):
        self._refused = refused_empties(refused_probes)
        groups = {}
        for construct, case in chosen():
            groups.setdefault((construct, None if case.together else case), []).append(case)
        self.edits, self.fresh = [], {}
        for (construct, _), cases in groups.items():
            walk = list(zip(*(states(case, construct, self._refused) for case in cases), strict=True))
            steps = {pair: step for step, pair in enumerate(pairwise(walk)) if pair[0] != pair[1]}
            edits, stack = {}, f"{GROUND}-{len(self.edits) // PART_SIZE}"
            for pair, step in steps.items():
                edits[pair] = Edit(construct, tuple(cases), step, f"e{len(self.edits):04}x", stack)
                self.edits.append(edits[pair])
            starts = {before: edit for (before, _), edit in edits.items()}
            self.fresh |= {edit: starts[after] for (_, after), edit in edits.items()}
        self.stacks = sorted({edit.stack for edit in self.edits})

    def arguments(self, edit, shared, *, after):
        place = edit.step + 1 if after else edit.step
        places = {case: states(case, edit.construct, self._refused)[place] for case in edit.cases}
        return _arguments(edit.construct, places, shared)


def _arguments(construct, places, shared):
    arguments = dict(BASES.get(construct, {}))
    for case in places:
        arguments |= case.needs
    for case, place in places.items():
        if (value := case.walk(shared)[place]) is not ABSENT:
            arguments[case.argument] = value
    return {name: value(shared) if callable(value) else value for name, value in arguments.items()}


def _declare(stack, construct, name, arguments):
    arguments |= {key: value.replace("NAME", name) for key, value in arguments.items() if isinstance(value, str)}
    made = getattr(lib, construct)(stack, name, **arguments)
    # These judge a design, and the cases are no designs.
    for check in ("forbid-without-deadline", "liveness-without-startup", "shared-claim", "blocking-budget"):
        made.waive(check, reason="an edit under test")


def _stacks(app, names):
    """By name, each stack with the objects that its cases refer to."""
    others = [lib.Capability.secret(stack, name) for stack in names for name in ("a", "b", "other")]
    site = make_site(
        app,
        existing=[
            *EXISTING,
            *routes.EXISTING,
            *others,
            lib.Capability.secret_store("other"),
            lib.Capability.middleware("traefik", "limit"),
            lib.Capability.ingress_class("other"),
        ],
        middlewares=["traefik/limit"],
    )
    lib.AppStack(site, GROUND, namespace="oracle-limits")  # A quota or a limit range applies to its whole namespace.
    stacks = [lib.AppStack(site, name) for name in names]
    return {stack.name: (stack, given(stack)) for stack in stacks}


def build_probes(app):
    """Every case with its empty value, to learn which of those synth refuses."""
    stack, shared = _stacks(app, ["probes"])["probes"]
    for number, (construct, case) in enumerate(chosen()):
        _declare(stack, construct, probe_name(number), _arguments(construct, {case: EMPTY}, shared))


def build(app, refused_probes, edited):
    """Every object, with the edit made in those that `edited` names."""
    walks = Walks(refused_probes)
    stacks = _stacks(app, walks.stacks)
    for edit in walks.edits:
        stack, shared = stacks[edit.stack]
        _declare(stack, edit.construct, edit.name, walks.arguments(edit, shared, after=edit.name in edited))
