"""The source of one namespace's module."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from ..errors import CommandError
from ..terraform.documents import dig
from .calls import RULES, call_for
from .drafts import Draft, Module
from .source import Call, Name, SideFile, parts_of

_WAIVER_REASON = "It ran like this before it was imported."
_ORDER = {kind: place for place, kind in enumerate(RULES)}


class Written(NamedTuple):
    """A module, before it is formatted."""

    source: str
    files: dict[str, bytes]
    """The files beside it, by their path from its folder."""


def write(module: Module) -> Written:
    """The module's source as its drafts now stand."""
    calls = _calls(module)
    parts = list(parts_of(list(calls.values())))
    used = {part for part in parts if isinstance(part, Name)}
    files = {f"{module.stem}_files/{part.path}": part.content for part in parts if isinstance(part, SideFile)}
    names = {"Site", "adopt"} | {part.function.partition(".")[0] for part in parts if isinstance(part, Call)}
    lines = [f'"""The namespace {module.namespace}."""', ""]
    if files:
        lines += ["from pathlib import Path", ""]
    lines += [f"from cdktf_homelab import {', '.join(sorted(names))}", ""]
    if files:
        lines += [f"FILES = Path(__file__).with_name({f'{module.stem}_files'!r})", ""]
    lines.append("def build(site: Site) -> None:")
    for draft, call in calls.items():
        variable = Name("stack") if call.function == "AppStack" else draft.variable
        named = call.function == "AppStack" or variable in used or draft.waivers
        lines.append(f"    {variable} = {call}" if named else f"    {call}")
        lines += [f"    {variable}.waive({check!r}, reason={_WAIVER_REASON!r})" for check in draft.waivers]
    lines.append("    adopt(stack, keep_unset=True)")
    return Written("\n".join([*lines, ""]), files)


def _calls(module: Module) -> dict[Draft, Call]:
    home = module.drafts["", "Namespace", module.namespace]
    marks = {part: dig(home.manifest, "metadata", part) for part in ("labels", "annotations")}
    calls = {home: Call("AppStack", Name("site"), module.namespace, **marks, drift=home.drift)}
    others = [draft for draft in module.drafts.values() if draft is not home]
    for draft in sorted(others, key=lambda draft: (_ORDER.get(draft.kind, len(_ORDER)), draft.kind, draft.name)):
        try:
            call = call_for(module, draft)
        except (LookupError, ValueError) as error:
            draft.as_manifest = f"its construct needs {error if isinstance(error, LookupError) else 'other values'}"
            call = call_for(module, draft)
        draft.construct = call.function
        call.arguments = [Name("stack"), draft.name]
        call.options |= Call("", drift=draft.drift, patch=draft.patch).options
        calls[draft] = call
    return calls


def format_modules(paths: list[Path]) -> None:
    """Format modules by the ruff settings of the project that they are in.

    A long or unusual string from the cluster has to stay as it is, so what ruff says of it is silenced on its line.
    """
    for command in (["check", "--select", "I", "--fix"], ["format"], ["check", "--add-noqa"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--no-cache", "--quiet", "--", *map(str, paths)]
        done = subprocess.run(ruff, capture_output=True, text=True)
        if done.returncode:
            raise CommandError(f"The code is written, but ruff could not format it: {done.stderr or done.stdout}")
