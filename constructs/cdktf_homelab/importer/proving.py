"""Synthesizes the code, and mends it until it makes what was read."""

from __future__ import annotations

import contextlib
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import CommandError, Problem, SynthError
from ..model.document import Documents
from ..model.program import Participant
from ..objects.conversion import to_manifest
from ..objects.fields import shape_of
from ..objects.kinds import MANIFEST, custom_group
from ..objects.namespaces import BUILT_IN
from ..terraform.documents import Json, many, resources_of
from ..terraform.templates import unescape
from ..testing.snapshot import synthesize
from .cleaning import normal
from .differences import different_paths, patch_between
from .drafts import Draft, Module
from .narrow_calls import NARROW_KINDS
from .source import parts_of
from .writing import write

Made = dict[tuple[str, str, str], Json]
"""The manifests that a stack makes, by API group, kind and name."""

_SITE = "home"
_CHECK = re.compile(r" \[([a-z-]+)\]$")


class _Reader(Participant):
    """Reads the documents as the checks do: before any value becomes an expression, and even if synth then fails."""

    def __init__(self) -> None:
        self.made: dict[str, Made] = {}

    def _validate(self, documents: Documents) -> None:
        self.made = {name: _manifests(document.json) for name, document in documents.items()}


def prove(modules: Sequence[Module], folder: Path) -> None:
    """Leave in ``folder`` code that passes synth, and note on each draft what still differs.

    Each round that does not end it moves a draft one way: from arguments to a patch, to a ``Manifest``, to being left
    out. Or it adds a waiver.
    """
    while True:
        made, problems = _synthesize(modules, folder)
        mended = [module for module in modules if _mend(module, problems, made.get(module.namespace))]
        if not mended:
            break
    if errors := [str(problem) for problem in problems if not problem.warning]:
        raise CommandError("\n".join(["The imported code does not pass synth, so nothing was written.", *errors]))


def _synthesize(modules: Sequence[Module], folder: Path) -> tuple[dict[str, Made], list[Problem]]:
    reader = _Reader()
    problems: list[Problem] = []

    def build(app: Any) -> None:
        nonlocal problems
        from ..core.app import program_of  # These start Node, which a refusal of the input need not wait for.
        from ..core.site import Site

        site = Site(app, _SITE, kubeconfig="kubeconfig")
        program_of(app).participants.append(reader)
        problems = program_of(app).problems
        for module in modules:
            written, path = write(module), folder / f"{module.stem}.py"
            for name, content in {path.name: written.source.encode(), **written.files}.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
            module.files = [path.name, *written.files]
            scope: Json = {"__file__": str(path)}
            exec(compile(written.source, path, "exec"), scope)
            scope["build"](site)

    with contextlib.redirect_stderr(io.StringIO()):  # The report has its warnings.
        try:
            synthesize(build)
        except SynthError as error:
            problems = [*error.problems, *(problem for problem in problems if problem.warning)]
    return reader.made, problems


def _mend(module: Module, problems: list[Problem], made: Made | None) -> bool:
    """Whether the module's code has changed."""
    by_path = {}
    for known in module.drafts.values():
        known.warnings = []
        # A construct whose required argument is refused has no id yet, and goes by its class.
        for place in (f"{known.kind.lower()}-{known.name}", f"{known.construct} {known.name}"):
            by_path[f"{_SITE}/{module.namespace}/{place}"] = known
    changed = False
    refused: dict[Draft, str] = {}
    for problem in problems:
        draft = by_path.get(problem.construct) or by_path.get(problem.construct.rpartition("/")[0])
        if draft is None:
            continue
        if check := _CHECK.search(problem.message):
            if check[1] not in draft.waivers:
                draft.waivers.append(check[1])
                draft.note("waiver", problem.message)
                changed = True
        elif problem.warning:
            draft.warnings.append(f"{problem.message.removeprefix(draft.title).strip()}. {problem.fix}")
        elif draft.kind != "Namespace":
            refused.setdefault(draft, problem.message)
    for draft, reason in refused.items():
        if draft.as_manifest or draft.is_release:
            module.leave_out(draft, f"synth refuses it: {reason}")
        else:
            _to_manifest(module, draft, reason)
    if made is None or refused:
        return changed or bool(refused)
    return _compare(module, made) or changed


def _to_manifest(module: Module, draft: Draft, reason: str) -> None:
    draft.as_manifest, draft.patch = reason, None
    if draft.kind == "PersistentVolumeClaim":  # A workload's default strategy follows its claims.
        for other in module.drafts.values():
            other.patch = None


def _manifests(document: Json) -> Made:
    made: Made = {}
    for resource in resources_of(document):
        manifest = resource.body["manifest"] if resource.type == MANIFEST else to_manifest(resource.type, resource.body)
        if manifest:
            manifest = normal(_as_text(manifest))
            made[custom_group(manifest["apiVersion"]), manifest["kind"], manifest["metadata"]["name"]] = manifest
    return made


def _compare(module: Module, made: Made) -> bool:
    changed = False
    for key, draft in module.drafts.items():
        if draft.is_release or (draft.kind == "Namespace" and draft.name in BUILT_IN):
            continue
        draft.differences = list(different_paths(made.get(key, {}), draft.manifest))
        if not draft.differences or draft.as_manifest or draft.kind == "Namespace":
            continue
        changed = True
        patch = None
        if draft.patch is None and key in made:
            patch = patch_between(made[key], draft.manifest, shape_of(draft.manifest["apiVersion"], draft.kind))
        if patch is None or (draft.kind in NARROW_KINDS and _has_list_of_blocks(patch)):
            _to_manifest(module, draft, f"its construct cannot say {', '.join(draft.differences)}")
        else:
            draft.patch, draft.patched = patch, draft.differences
    return changed


def _has_list_of_blocks(patch: Json) -> bool:
    return any(isinstance(part, list) and many(part) for part in parts_of(patch))


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {unescape(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return unescape(value) if isinstance(value, str) else value
