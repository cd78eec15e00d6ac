"""Writes ``cdktf.out`` in the form that the cdktf CLI reads."""

from __future__ import annotations

import fnmatch
import os
import shutil
import sys
from pathlib import Path

from ..environment import SANDBOX, STACKS
from ..errors import did_you_mean
from ..model.document import Documents, Rendered
from ..model.program import Program
from ..passes.locking import Locking
from ..passes.order import Order
from ..terraform import folder
from ..terraform.documents import Json, dig
from ..terraform.encoding import encoded
from ..terraform.providers import CDKTF_VERSION
from .sandbox import remove_stale_documents, shell_guard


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


def write_output(
    program: Program, documents: Documents, chosen: Order, rendered: dict[str, Rendered], locking: Locking
) -> None:
    """Write each chosen stack, the manifest, and ``order.json`` with the reason for each dependency."""
    environment = program.environment
    outdirs = [environment.outdir, *filter(None, [environment.output_copy])]
    remove_stale_documents(environment, chosen)
    # Output outside the project is only for reading, as that of ``homelab graph`` is.
    only_read = environment.check_lock or not environment.outdir.is_relative_to(environment.project)
    deployable = not (only_read or environment.sandbox)
    guard = shell_guard(environment)
    entries: dict[str, Json] = {}
    for name, dependencies in chosen.items():
        document, stack_folder = documents.get(name), environment.outdir.joinpath("stacks", name)
        files = {folder.DOCUMENT: encoded(document.json) if document else rendered[name].file.read_bytes()}
        files |= guard
        if name in locking.protections:
            files[folder.PROTECTIONS] = encoded(locking.protections[name])
        if name in locking.removals:
            files[folder.REMOVALS] = encoded(locking.removals[name])
        if name in rendered:
            _copy_assets(rendered[name].folder, stack_folder)
        folder.write(stack_folder, files)
        if environment.output_copy:
            folder.write_copy(environment.output_copy.joinpath("stacks", name), files)
        if document and deployable:
            _make_state_folder(document.json, stack_folder)
        if not environment.output_copy and (stack_folder / folder.RESCUED_STATE).exists():
            message = (
                f"an earlier deploy could not save its state, and left it in {stack_folder / folder.RESCUED_STATE}"
            )
            fix = f"Before any other deploy, run `homelab up {name}`, which puts it back."
            program.report(message, fix, stack=name, warning=True)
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
    manifest = {"version": CDKTF_VERSION, "stacks": entries}
    for file, content in (("manifest.json", manifest), ("order.json", chosen), ("departed.json", locking.departed)):
        data = encoded(content)
        for outdir in outdirs:
            (outdir / file).write_bytes(data)


def _copy_assets(source: Path, target: Path) -> None:
    def document(parent: str, _names: list[str]) -> list[str]:
        return [folder.DOCUMENT] if Path(parent) == source else []

    shutil.copytree(source, target, ignore=document, dirs_exist_ok=True)


def _make_state_folder(document: Json, stack_folder: Path) -> None:
    """Under ``cdktf deploy`` the engine would open the folder and its files to every user of the machine."""
    if path := dig(document, "terraform", "backend", "local").get("path"):
        state = Path(os.path.normpath(stack_folder / path))
        folder.create_for_state(state.parent)
        folder.keep_private(state)
        folder.keep_private(state.with_name(f"{state.name}.backup"))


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
