"""Runs every check. One that cannot go on says why, and the others still run."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from ...errors import CommandError
from ..project import Project
from .cluster import check_clusters
from .finding import Finding, Level
from .program import check_secrets, synthesize
from .state import check_states
from .tools import check_tools

Report = dict[str, list[Finding]]


def examine() -> Report:
    """The findings by topic, for the project at or above the working folder."""
    about_project = _examine_project()  # First, because it may fetch tools.
    return {"Tools": _collect(check_tools()), **about_project}


def _examine_project() -> Report:
    try:
        project = Project.find(lambda _: None)
    except CommandError as error:
        return {"Program": [Finding(Level.PROBLEM, str(error))]}
    try:
        # Inside the project, because synth writes the paths of states and kubeconfigs relative to its output.
        scratch = tempfile.TemporaryDirectory(prefix=".homelab-", dir=project.folder)
    except OSError as error:
        text = f"Cannot write in {project.folder}: {error.strerror}."
        return {"Program": [Finding(Level.PROBLEM, text, "Make it writable, or free some space.")]}
    with scratch as folder:
        stacks, finding = synthesize(project, Path(folder))
        report = {"Program": [finding], "Key": _collect(check_secrets(project, stacks))}
        if finding.level is Level.PROBLEM:
            skipped = Finding(Level.NOTE, "Not checked until the program synthesizes.")
            return report | {"State": [skipped], "Cluster": [skipped]}
        return report | {"State": _collect(check_states(project, stacks)), "Cluster": _collect(check_clusters(stacks))}


def _collect(check: Iterator[Finding]) -> list[Finding]:
    findings = []
    try:
        for finding in check:
            findings.append(finding)
    except CommandError as error:
        findings.append(Finding(Level.PROBLEM, str(error)))
    return findings
