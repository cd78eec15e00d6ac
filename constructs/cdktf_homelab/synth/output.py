"""Writes ``cdktf.out`` in the form that the cdktf CLI reads."""

from __future__ import annotations

import fnmatch
import json
import shutil
import sys
from pathlib import Path

from ..environment import SANDBOX, STACKS
from ..errors import did_you_mean
from ..model.document import Documents, Rendered
from ..model.program import Program
from ..passes.order import Order
from ..terraform.documents import Json
from ..terraform.providers import CDKTF_VERSION
from .sandbox import remove_stale_documents


def choose_stacks(program: Program, documents: Documents, order: Order, left_out: dict[str, str]) -> Order:
    """The part of the order to write: the selected stacks, and all that they come after."""
    writable: Order = {name: {} for name in {**order, **documents} if name not in left_out}
    for name in writable.keys() & order.keys():
        writable[name] = {other: order[name][other] for other in sorted(order[name]) if other in writable}
    pending: list[str] = []
    for pattern in program.environment.selection:
        if matches := fnmatch.filter(writable, pattern):
            pending += matches
        elif refused := fnmatch.filter(left_out, pattern):
            message = f"{STACKS} names {refused[0]!r}, which the sandbox leaves out: {left_out[refused[0]]}"
            program.report(message, f"Choose another stack, or unset {SANDBOX} to deploy it for real.")
        else:
            message = f"{STACKS} names {pattern!r}, which matches no stack"
            program.report(message, did_you_mean(pattern, sorted(writable)))
    chosen: Order = {}
    while pending:
        if (name := pending.pop()) not in chosen:
            chosen[name] = writable[name]
            pending += writable[name]
    return chosen or writable


def _write(path: Path, content: Json) -> None:
    path.write_text(json.dumps(content, indent=2, sort_keys=True), encoding="utf-8")


def write_output(program: Program, documents: Documents, chosen: Order, rendered: dict[str, Rendered]) -> None:
    """Write each chosen stack, the manifest, and ``order.json`` with the reason for each dependency."""
    outdir = program.environment.outdir
    remove_stale_documents(program.environment, chosen)
    entries: dict[str, Json] = {}
    for name, dependencies in chosen.items():
        folder = outdir / "stacks" / name
        folder.mkdir(parents=True, exist_ok=True)
        if name in rendered:
            shutil.copytree(rendered[name].folder, folder, dirs_exist_ok=True)
        if document := documents.get(name):
            _write(folder / "cdk.tf.json", document.json)
        entries[name] = {
            "name": name,
            "constructPath": document.model.path if document else rendered[name].path,
            "workingDirectory": f"stacks/{name}",
            "synthesizedStackPath": f"stacks/{name}/cdk.tf.json",
            "stackMetadataPath": f"stacks/{name}/metadata.json",
            "annotations": list(rendered[name].annotations) if name in rendered else [],
            "dependencies": list(dependencies),
        }
    _warn(program, entries)
    _write(outdir / "manifest.json", {"version": CDKTF_VERSION, "stacks": entries})
    _write(outdir / "order.json", chosen)


def _warn(program: Program, entries: dict[str, Json]) -> None:
    """Attach warnings to the manifest, from where the CLI prints them. Without a CLI, print them here."""
    for warning in dict.fromkeys(program.problems):
        if entry := entries.get(warning.stack or next(iter(entries), "")):
            message = f"{warning.message}. {warning.fix}"
            entry["annotations"].append(
                {"constructPath": warning.construct, "level": "@cdktf/warn", "message": message}
            )
            if not program.environment.under_cli:
                print(f"Warning: {warning}", file=sys.stderr)
        elif not entries:
            print(f"Warning: {warning}", file=sys.stderr)
