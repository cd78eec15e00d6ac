"""Walks a repository and judges each pod-owning resource in it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..objects.kinds import MARKER, POD_SPECS
from .hcl import read_hcl
from .source import Resource, UnreadableError, read_text
from .tfjson import read_json

SUFFIXES = (".tf", ".tofu", ".tf.json", ".tofu.json")
"""The files that Terraform or OpenTofu would load."""

_NOT_SOURCE = frozenset({".git", ".terraform", ".terragrunt-cache", ".venv", "node_modules"})
_OVERRIDE = re.compile(r"(.*_)?override\.(tf|tofu)(\.json)?")
_MARKER = re.compile(rf"\b{MARKER}\b")


@dataclass(frozen=True)
class Finding:
    """One thing to fix."""

    file: str
    """The file, as reached from the path that was given."""
    line: int
    """The line on which the resource starts, or on which parsing failed."""
    address: str | None
    """The resource's address within its module, or None if the file could not be read."""
    problem: str
    """What is wrong, and the fix."""


@dataclass
class Audit:
    """An audit in progress: `find` the files, `read` each one, then ask for the `findings`."""

    resources: list[tuple[Path, Resource]] = field(default_factory=list)
    """The pod-owning resources read so far, each with its file."""
    _overrides: dict[tuple[Path, str], list[Resource]] = field(default_factory=dict)
    _unreadable: list[Finding] = field(default_factory=list)

    def find(self, paths: Iterable[Path]) -> list[Path]:
        """List the Terraform files at or under `paths`. One that links lead to several times is listed once."""
        files: list[Path] = []
        for path in paths:
            if path.is_dir():
                files += self._walk(path)
            else:
                files += [path, *sorted(near for near in path.parent.glob("*override.*") if _is_override(near))]
        unique: dict[str, Path] = {}
        for file in sorted(files, key=lambda file: (file.is_symlink(), file)):
            unique.setdefault(os.path.realpath(file), file)
        return sorted(unique.values())

    def read(self, file: Path) -> None:
        """Parse one file. If that fails, the failure becomes a finding."""
        reader = read_json if file.suffix == ".json" else read_hcl
        try:
            found = list(reader(read_text(file), POD_SPECS))
        except UnreadableError as error:
            self._unreadable.append(Finding(str(file), error.line, None, f"cannot parse this file: {error}"))
            return
        for resource in found:
            if _is_override(file):
                self._overrides.setdefault((file.parent, resource.address), []).append(resource)
            else:
                self.resources.append((file, resource))

    def findings(self) -> list[Finding]:
        """Return what is wrong in the files read, by file and line."""
        findings = list(self._unreadable)
        for file, resource in self.resources:
            if problem := _problem(_merged(resource, self._overrides.get((file.parent, resource.address), []))):
                findings.append(Finding(str(file), resource.line, resource.address, problem))
        return sorted(findings, key=lambda finding: (finding.file, finding.line))

    def _walk(self, root: Path) -> Iterator[Path]:
        def refuse(error: OSError) -> None:
            self._unreadable.append(Finding(str(error.filename), 1, None, f"cannot list this folder: {error.strerror}"))

        seen: set[str] = set()
        for folder, inner, names in os.walk(root, onerror=refuse, followlinks=True):
            real = os.path.realpath(folder)
            if real in seen:
                inner.clear()
                continue
            seen.add(real)
            inner[:] = sorted(name for name in inner if name not in _NOT_SOURCE)
            # Terraform does not load hidden files either: they are editors' locks and backups.
            yield from (Path(folder, name) for name in names if name.endswith(SUFFIXES) and not name.startswith("."))


def _is_override(file: Path) -> bool:
    return _OVERRIDE.fullmatch(file.name) is not None


def _merged(resource: Resource, overrides: Sequence[Resource]) -> Resource:
    for override in overrides:
        ignored = override.ignored or resource.ignored
        resource = replace(resource, ignored=ignored, comments=resource.comments + override.comments)
    return resource


def _steps(path: str) -> list[str]:
    """Split a path, so that `spec[0].template`, `spec.0.template` and `spec[0]["template"]` are the same."""
    return re.findall(r"[\w*-]+", path)


def _problem(resource: Resource) -> str | None:
    wanted = f"{POD_SPECS[resource.type]}.dns_config"
    target = _steps(wanted)
    entries = [_steps(entry) for entry in resource.ignored]
    marked = any(_MARKER.search(comment) for comment in resource.comments)
    if any(steps == ["all"] or (steps and steps == target[: len(steps)]) for steps in entries):
        return None if marked else f"missing marker: add the comment {MARKER} to the lifecycle block"
    comment = "" if marked else f", with the comment {MARKER}"
    if wrong := next((entry for entry in resource.ignored if "dns_config" in entry), None):
        return f"wrong dns_config ignore: change {wrong} to {wanted}{comment}"
    return f"missing dns_config ignore: add {wanted} to lifecycle.ignore_changes{comment}"
