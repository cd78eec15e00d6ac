"""Deploying A and then B leaves what deploying B alone does, and an empty plan. Or else the edit is refused.

`EDITS='Service.*,*.env' pytest tests/edits/test_oracle.py` makes only those edits.
"""

import dataclasses
import inspect
import json
import re
import typing
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import MagicMock

import pytest

import cdktf_homelab
from cdktf_homelab.kubernetes.base import KubernetesObject
from cdktf_homelab.terraform.documents import resources_of
from tests.edits import program
from tests.edits.case import Case
from tests.edits.live import differences, kinds_in, objects_by_edit, wait_for_claims
from tests.support import ROOT, Project, new_sandbox

MAIN = """
    import sys
    sys.path.append({root!r})
    from cdktf import App
    from tests.edits import program
    app = App()
    program.{call}
    app.synth()
"""
NAME = re.compile(r"(?:e|probe)\d+x")
LIBRARY_FOLDERS = ("cdktf_homelab.kubernetes.", "cdktf_homelab.workloads.")
NO_CASE = {
    "depends_on": "orders the apply",
    "needs": "orders the stacks",
    "provides": "orders the stacks",
    "wait": "is always off in a sandbox",
    "HelmRelease.repository": "takes a chart server. A change to it is an upgrade, as one to `chart` is",
    "HelmRelease.version": "takes a chart server. A change to it is an upgrade, as one to `chart` is",
    "Manifest.cluster_scoped": "follows from the kind",
    "Manifest.wait_for": "holds back the apply",
    "Manifest.timeout": "holds back the apply",
    "VolumeClaim.backup": "changes only the pods that mount it, as ClaimTemplate.backup does, which has a case",
    "Endpoints.service": "only supplies `ports`",
    "PriorityClass.default": "may be set on one object at a time. test_live_samples.py edits it",
    "prevent_destroy": "is a setting of Terraform's",
}


def exported():
    for name, module in cdktf_homelab._modules().items():
        if name in cdktf_homelab.__all__ and module.startswith(LIBRARY_FOLDERS):
            yield name, getattr(cdktf_homelab, name)


def arguments_of(construct):
    """Each keyword argument, and whether it is one of the options that many constructs share."""
    hints = typing.get_type_hints(inspect.unwrap(construct.__init__))
    for name, parameter in inspect.signature(construct.__init__).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            yield name, False
        elif parameter.kind is parameter.VAR_KEYWORD:
            [options] = typing.get_args(hints[name])
            yield from ((option, True) for option in options.__annotations__)


def test_every_argument_has_a_case():
    covered = {(construct, case.argument) for case in program.CASES for construct in case.constructs.split()}
    anywhere = {argument for _, argument in covered}
    missing = set()
    for name, construct in exported():
        if not (inspect.isclass(construct) and issubclass(construct, KubernetesObject)):
            continue
        for argument, shared in arguments_of(construct):
            has_case = argument in anywhere if shared else (name, argument) in covered
            if not has_case and not NO_CASE.keys() & {argument, f"{name}.{argument}"}:
                missing.add(argument if shared else f"{name}.{argument}")
    assert not missing, f"Add a Case to tests/edits/cases/ for each of: {', '.join(sorted(missing))}"


def fields_set(value):
    """`Class.field` for each field that a value, or one inside it, sets."""
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from fields_set(item)
    elif isinstance(value, cdktf_homelab.Container):
        yield from fields_set(value._options)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            if (item := getattr(value, field.name)) != field.default and item != {}:
                yield f"{type(value).__name__}.{field.name}"
                yield from fields_set(item)


def test_every_field_of_a_value_is_in_a_case():
    wanted = set()
    for name, value_type in exported():
        if dataclasses.is_dataclass(value_type):
            wanted |= {f"{name}.{field.name}" for field in dataclasses.fields(value_type) if field.name[0] != "_"}
    missing = wanted - set(fields_set([case.walk(MagicMock()) for case in program.CASES]))
    assert not missing, f"Set each of these in a Case in tests/edits/cases/: {', '.join(sorted(missing))}"


def test_a_list_is_inserted_into_reordered_and_cut_at_the_front():
    walk = Case("Service", "ports", [1, 2]).walk(None)
    assert walk[1:-1] == [[2], [1, 2], [2, 1], [1], [], [2], [1]]


def synth(project, call):
    """What synth refuses, by the name of the edit."""
    project.write(MAIN.format(root=str(ROOT), call=call))
    result = project.synth(check=False)
    _, *problems = result.stderr.split("\n  - ") if result.returncode else [""]
    assert problems or not result.returncode, result.stderr
    assert all(map(NAME.search, problems)), result.stderr
    return {NAME.search(problem)[0]: problem for problem in problems}


def in_each(stacks, step):
    """What `step(stack)` finds in all stacks. Some run at once, since the provider limits its rate of requests."""
    with ThreadPoolExecutor(4) as pool:
        return {name: text for found in pool.map(step, stacks) for name, text in found.items()}


def errors(project, stack, *command):
    """The errors of a plan or an apply, by the name of the edit."""
    output = project.tofu(stack, *command, "-json", "-parallelism=20", check=False).stdout
    found = {}
    for event in map(json.loads, output.splitlines()):
        if event["@level"] == "error":
            error = event["diagnostic"]
            text = f"{error.get('address')}: {error['summary']} {error['detail']}"
            assert NAME.search(text), error
            found[NAME.search(text)[0]] = text
    return found


def applied(project, stack):
    return errors(project, stack, "apply", "-auto-approve")


def refused_by_the_plan(project, names, stack):
    """The errors of a plan of just these edits, which takes far less time than a whole one."""
    addresses = [resource.address for resource in resources_of(project.document(stack))]
    targets = [f"-target={address}" for address in addresses if names & set(NAME.findall(address))]
    return errors(project, stack, "plan", *targets) if targets else {}


def planned(project, stack):
    """What a plan would change, by the name of the edit."""
    output = project.tofu(stack, "plan", "-json", "-parallelism=20").stdout
    messages = [
        event["@message"] for event in map(json.loads, output.splitlines()) if event["type"] == "planned_change"
    ]
    assert all(map(NAME.search, messages)), messages
    return {NAME.search(message)[0]: message for message in messages}


@pytest.mark.live
def test_every_edit_arrives_or_is_refused(tmp_path):
    charts = {}
    for chart in ("echo", "other"):
        charts |= {f"{chart}/{name}": text.replace("CHART", chart) for name, text in program.CHART.items()}
    variables = {"TF_VAR_full": "one", "TF_VAR_other": "two", "TF_VAR_blank": ""}
    variables["GOGC"] = "400"  # The engine and the provider would spend much of their time collecting garbage.
    with new_sandbox() as sandbox:
        project = Project(tmp_path, "", charts, sandbox, variables | {"HOMELAB_LOCK": "off"})
        refused_probes = sorted(synth(project, "build_probes(app)"))
        walks = program.Walks(refused_probes)
        edits = {edit.name: edit for edit in walks.edits}
        assert edits, "EDITS matches no case"

        def described(found):
            return "\n".join(f"{edits[name]}: {text}" for name, text in sorted(found.items()))

        project.env["HOMELAB_LOCK"] = "homelab.lock"
        invalid = synth(project, f"build(app, {refused_probes}, [])")
        assert not invalid, described(invalid)
        project.apply(program.GROUND)
        failed = in_each(walks.stacks, partial(applied, project))
        assert not failed, described(failed)
        wait_for_claims(sandbox)
        kinds = {kind for stack in walks.stacks for kind in kinds_in(project.document(stack))}
        before = objects_by_edit(sandbox, kinds)

        refused = synth(project, f"build(app, {refused_probes}, {list(edits)})")
        assert not synth(project, f"build(app, {refused_probes}, {sorted(edits.keys() - refused)})")
        suspects = {name for name, edit in edits.items() if any(case.refused for case in edit.cases)}
        refused |= in_each(walks.stacks, partial(refused_by_the_plan, project, suspects - refused.keys()))
        assert not synth(project, f"build(app, {refused_probes}, {sorted(edits.keys() - refused)})")
        faults = in_each(walks.stacks, partial(applied, project))
        after = objects_by_edit(sandbox, kinds)
        planned_after = in_each(walks.stacks, partial(planned, project))

    faults = {name: f"the next plan is not empty: {text}" for name, text in planned_after.items()} | faults
    for name, edit in edits.items():
        if name in refused:
            if not any(case.refused and case.refused in refused[name] for case in edit.cases):
                faults[name] = f"refused: {refused[name]}"
            continue
        fresh = walks.fresh[edit].name
        unlike = [field for case in edit.cases for field in case.unlike]
        if found := differences(after[name], before[fresh], unlike):
            faults.setdefault(name, f"unlike a fresh deploy: {'; '.join(found)}")
        elif len(edit.cases) > 1 and edit.construct != "Job" and before[name].replaced_in(after[name]):
            faults.setdefault(name, "replaced, which would hide a lost edit. Take together=True off the cause")
    assert not faults, described(faults)
