"""Writes ``cdktf.out`` in the form that the cdktf CLI reads."""

from __future__ import annotations

import fnmatch
import json
import shutil
import sys
from pathlib import Path

from .. import environment
from ..bridge.render import Rendered
from ..errors import Problem, did_you_mean
from ..model.program import Program
from ..passes.assemble import CDKTF_VERSION
from ..terraform.documents import Json


def _dependencies(program: Program, rendered: dict[str, Rendered]) -> dict[str, list[str]]:
    """The stacks that can be written, each with those it comes after. The sandbox has no machines or clusters."""
    after = {name: stack.entry["dependencies"] for name, stack in rendered.items() if name not in program.drafts}
    after |= {name: list(draft.after) for name, draft in program.drafts.items() if draft.site or not program.sandbox}
    return {name: sorted(other for other in others if other in after) for name, others in after.items()}


def chosen_stacks(program: Program, rendered: dict[str, Rendered]) -> dict[str, list[str]]:
    """The stacks to write, each with its dependencies: the selected ones and all that they come after."""
    after = _dependencies(program, rendered)
    pending: list[str] = []
    for pattern in environment.selection():
        if not (matches := fnmatch.filter(after, pattern)):
            message = f"{environment.STACKS} names {pattern!r}, which matches no stack"
            program.problems.append(Problem("", "", message, did_you_mean(pattern, sorted(after))))
        pending += matches
    chosen: dict[str, list[str]] = {}
    while pending:
        if (name := pending.pop()) not in chosen:
            chosen[name] = after[name]
            pending += after[name]
    return chosen or after


def _write(path: Path, content: Json) -> None:
    path.write_text(json.dumps(content, indent=2, sort_keys=True), encoding="utf-8")


def write_output(program: Program, chosen: dict[str, list[str]], rendered: dict[str, Rendered]) -> None:
    """Write each chosen stack, the manifest, and ``order.json`` with the reason for each dependency."""
    entries: dict[str, Json] = {}
    for name, dependencies in chosen.items():
        folder = program.outdir / "stacks" / name
        folder.mkdir(parents=True, exist_ok=True)
        if name in rendered:
            shutil.copytree(rendered[name].folder, folder, dirs_exist_ok=True)
        if draft := program.drafts.get(name):
            _write(folder / "cdk.tf.json", draft.document)
        entries[name] = {
            "name": name,
            "constructPath": draft.place.path if draft else rendered[name].entry["constructPath"],
            "workingDirectory": f"stacks/{name}",
            "synthesizedStackPath": f"stacks/{name}/cdk.tf.json",
            "stackMetadataPath": f"stacks/{name}/metadata.json",
            "annotations": list(rendered[name].entry["annotations"]) if name in rendered else [],
            "dependencies": dependencies,
        }
    _warn(program, entries)
    _write(program.outdir / "manifest.json", {"version": CDKTF_VERSION, "stacks": entries})
    reasons = {name: program.drafts[name].after if name in program.drafts else {} for name in chosen}
    order = {name: {other: reasons[name].get(other, []) for other in after} for name, after in chosen.items()}
    _write(program.outdir / "order.json", order)


def _warn(program: Program, entries: dict[str, Json]) -> None:
    """Attach warnings to the manifest, from where the CLI prints them. Without a CLI, print them here."""
    for warning in dict.fromkeys(program.problems):
        if entry := entries.get(warning.stack or next(iter(entries), "")):
            message = f"{warning.message}. {warning.fix}"
            entry["annotations"].append(
                {"constructPath": warning.construct, "level": "@cdktf/warn", "message": message}
            )
            if not environment.under_cli():
                print(f"Warning: {warning}", file=sys.stderr)
