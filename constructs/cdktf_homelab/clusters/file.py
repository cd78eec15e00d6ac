"""Load a clusters file. Nothing here needs cdktf or Node."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import values as v
from .document import read_document
from .layout import Layout, clashes, lay_out
from .policy import Policy, load_policy
from .problems import ClustersFileError, Problem, shown
from .spec import ClusterSpec, validate

CLUSTERS_FILE = "clusters.yaml"
TEST_FILE = "test-cluster.yaml"
MAX_CLUSTERS = 100
MAX_NAME = 38
"""With a pool's 20 characters and a node's number, a host name stays within 63."""

TEST_CLUSTER = re.compile("(pr|turnk8s)-[0-9]+")


def load_clusters(
    path: Path, *, policy: Path | None = None, pull_request: int | None = None, allow_empty: bool = False
) -> dict[str, Layout]:
    """Return the clusters of a file by name, or raise `ClustersFileError` with every problem.

    With `pull_request` it is that pull request's file: empty, or one test cluster named after the number.
    """
    document = read_document(path)
    rules = load_policy(path, policy)
    data = {} if document.data is None else document.data
    if not isinstance(data, dict):
        fix = "Start with a cluster's name and a colon, and indent its settings below."
        raise ClustersFileError(path, [Problem((), f"expected clusters by name, got {shown(data)}", fix, 1)])
    # As in Compose and GitLab files, a key that starts with "x-" or a dot is only there to define anchors.
    templates = {name for name in data if name.startswith(".") or (name.startswith("x-") and name in document.anchored)}
    entries = {name: entry for name, entry in data.items() if name not in templates}
    problems = [*document.problems, *_name_problems(list(entries), pull_request)]
    if not entries and not allow_empty and pull_request is None:
        fix = "Describe a cluster. To remove the last one, run `homelab clusters destroy NAME`."
        problems.append(Problem((), "the file is empty: it describes no cluster", fix))
    if len(entries) > MAX_CLUSTERS:
        problem = Problem((), f"{len(entries)} clusters is more than the limit of {MAX_CLUSTERS}", "Split the file.", 1)
        raise ClustersFileError(path, [problem])
    layouts = {}
    for name, entry in entries.items():
        layout, found = check_cluster(name, entry, rules)
        if name in document.anchored and not (isinstance(entry, dict) and "controlplane" in entry):
            found = [Problem((name,), "this is not a cluster", f"If it only defines anchors, name it 'x-{name}'.")]
        problems.extend(found)
        if layout:
            layouts[name] = layout
    problems.extend(clashes(layouts.values()))
    if problems:
        raise ClustersFileError(path, map(document.locate, problems))
    return dict(sorted(layouts.items()))


def check_cluster(name: str, entry: object, policy: Policy) -> tuple[Layout | None, list[Problem]]:
    """Check one cluster, from a file or from Python, and lay it out if it is sound."""
    if name in ClusterSpec.model_fields and not (isinstance(entry, dict) and "controlplane" in entry):
        fix = "Indent it below the name of its cluster."
        return None, [Problem((name,), f"'{name}' is a setting, but stands where a cluster's name belongs", fix)]
    spec, problems = validate(ClusterSpec, entry, (name,))
    problems.extend(policy.violations(name, entry))
    try:
        v.name(MAX_NAME)(name)
    except v.BadValueError as error:
        problems.append(Problem((name,), str(error), error.fix))
    if spec is None:
        return None, problems
    layout, misplaced = lay_out(name, spec, policy.network)
    return (None, problems + misplaced) if problems or misplaced else (layout, [])


def _name_problems(names: list[str], pull_request: int | None) -> Iterator[Problem]:
    for index, name in enumerate(names):
        if pull_request is None:
            if TEST_CLUSTER.fullmatch(name):
                fix = "Rename it, or check a pull request's file with --pull-request NUMBER."
                yield Problem((name,), "this name is reserved for the test cluster of a pull request", fix)
        elif index:
            yield Problem((name,), "a pull request may have only one test cluster", "Remove the others.")
        elif name not in (f"pr-{pull_request}", f"turnk8s-{pull_request}"):
            message = f"a test cluster is named after its pull request, which is number {pull_request}"
            yield Problem((name,), message, f"Name it pr-{pull_request}.")


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema of the file, for editors. `homelab clusters check` goes further."""
    cluster = ClusterSpec.model_json_schema()
    definitions = cluster.pop("$defs")
    definitions["Disk"] = {"anyOf": [definitions["Disk"], definitions["Disk"]["properties"]["size"]]}
    for pool in (definitions["Pool"], definitions["ControlPlane"]):
        pool["anyOf"] = [{"required": pool.pop("required")}, {"required": ["machines"]}]
    odd = {"properties": {"count": {"enum": [1, 3, 5, 7, "1", "3", "5", "7"]}}}
    definitions["ControlPlane"] |= {"if": {"not": {"required": ["machines"]}}, "then": odd}
    definitions["Versions"]["properties"]["k8s"].pop("default")
    for shape in (cluster, *definitions.values()):
        for key, field in shape.get("properties", {}).items():
            field.pop("title", None)
            lists = field.get("additionalProperties") if key == "registry_mirrors" else field
            if lists.get("type") == "array" and key not in ("patches", "machines"):
                lists.update(lists["items"], type=["array", "string"])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "cdktf-homelab clusters",
        "type": "object",
        "patternProperties": {"^(x-|\\.)": {"description": "Ignored: a place for anchors."}},
        "propertyNames": {"pattern": f"^(x-.*|\\..*|{v.NAME})$"},
        "additionalProperties": {"$ref": "#/$defs/Cluster"},
        "$defs": {"Cluster": cluster, **definitions},
    }
