"""Renders the stacks that live in Node: ordinary CDKTF stacks, and library stacks that moved there."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

import cdktf
import jsii

from ..errors import Problem
from ..model.program import Program
from ..model.stack import Draft
from ..passes.assemble import CDKTF_VERSION
from ..terraform.documents import Json
from ..terraform.templates import has_token


@dataclass(frozen=True)
class Rendered:
    """What Node made of one stack."""

    folder: Path
    """Its output, with any assets."""
    entry: Json
    """Its entry in the manifest."""


@jsii.implements(cdktf.ISynthesisSession)
class _Session:
    def __init__(self, outdir: Path, skip_validation: bool) -> None:
        self._outdir, self._skip_validation = str(outdir), skip_validation
        self._manifest = cdktf.Manifest(CDKTF_VERSION, self._outdir, False)

    @property
    def outdir(self) -> str:
        return self._outdir

    @property
    def manifest(self) -> cdktf.Manifest:
        return self._manifest

    @property
    def skip_validation(self) -> bool:
        return self._skip_validation


def holds_tokens(draft: Draft) -> bool:
    """Whether a stack has cdktf tokens to resolve."""
    return has_token(json.dumps([block.body for block in draft.blocks.values()], default=_as_token))


def _as_token(_: object) -> str:
    """Anything that is not plain JSON is one of cdktf's resolvable objects."""
    return "${TfToken[object]}"


def render_in_node(program: Program, staging: Path) -> dict[str, Rendered]:
    """Run cdktf's own synthesis into ``staging``, so that a failure leaves earlier output untouched."""
    app = program.app
    stacks = [found for found in app.node.find_all() if isinstance(found, cdktf.TerraformStack)]
    names = {stack.node.path: stack.node.id for stack in stacks}
    if stacks:
        session = _Session(staging, app.skip_validation)
        for phase in ("prepare", "synthesize"):
            for stack in stacks:
                try:
                    stack.prepare_stack() if phase == "prepare" else stack.synthesizer.synthesize(session)
                except RuntimeError as error:
                    message = str(error).partition("\n    at ")[0].removeprefix("Error: ").strip()
                    program.problems.append(Problem(stack.node.id, "", message, "Correct what cdktf reports above."))
        session.manifest.write_to_file()
    for message in [] if app.skip_validation else app.node.validate():
        program.problems.append(Problem("", "", message, "Correct what the app's validation reports."))
    entries = json.loads((staging / "manifest.json").read_text())["stacks"] if stacks else {}
    return {
        name: Rendered(staging / "stacks" / name, entry | {"dependencies": [names[p] for p in entry["dependencies"]]})
        for name, entry in entries.items()
    }
