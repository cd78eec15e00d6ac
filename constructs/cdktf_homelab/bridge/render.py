"""Renders the stacks that live in Node: ordinary CDKTF stacks, and library stacks that moved there."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cdktf
import jsii
from constructs import Construct

from ..errors import SynthError
from ..model.document import Rendered
from ..model.program import Program
from ..model.stack import StackModel
from ..terraform.providers import CDKTF_VERSION
from ..terraform.templates import has_token
from . import lazy, values
from .lazy import Twin

lazy.install()
values.install()

_bridges: dict[str, Bridge] = {}
"""By jsii's reference to the app. One made in Node, as by ``Testing.app()``, may have several Python objects."""


def find_bridge(app: Any) -> Bridge | None:
    """The bridge of an app that holds constructs of this library."""
    return _bridges.get(app.__jsii_ref__.ref)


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


class Bridge:
    """One app's way to Node."""

    def __init__(self, app: cdktf.App, program: Program) -> None:
        self.app, self.program = app, program
        self.stacks: dict[str, Twin] = {}
        """The library's stacks, by name."""
        self.roots: dict[str, Twin] = {}
        """What moves to Node by itself, by path: stacks, and the constructs that are in none."""
        self.groups: dict[str, Twin] = {}
        """The plain constructs that were not made in Node, by path."""
        _bridges[vars(app)["__jsii_ref__"].ref] = self

    @contextmanager
    def render(self) -> Iterator[dict[str, Rendered]]:
        """Run cdktf's own synthesis into a scratch folder, so that a failure leaves earlier output untouched."""
        if self.app.hcl_output:
            message = "HCL output is not supported: cdktf corrupts backslashes and multi-line strings in it"
            self.program.report(message, "Run synth without --hcl.")
            raise SynthError(self.program.problems)
        for name, twin in self.stacks.items():
            if not twin.in_node and _holds_tokens(self.program.stacks[name]):
                twin.move_to_node()
        in_node = jsii.invoke(self.app.node, "findAll", [])  # `find_all` would move every stack there.
        stacks = [found for found in in_node if isinstance(found, cdktf.TerraformStack)]
        with tempfile.TemporaryDirectory(prefix="homelab-synth-") as staging:
            rendered = self._synthesize(stacks, Path(staging)) if stacks else {}
            if not self.app.skip_validation:
                self._validate_outside_stacks(self.app)
            yield rendered

    def _validate_outside_stacks(self, construct: Construct) -> None:
        """cdktf validates only the app and its stacks, and would pass over a site's validation in silence."""
        node = construct.node
        for message in node.validate():
            self.program.report(message, "Correct what the validation reports.", path=node.path)
        for child in jsii.get(node, "children"):
            if not isinstance(child, cdktf.TerraformStack):
                self._validate_outside_stacks(child)

    def _synthesize(self, stacks: list[cdktf.TerraformStack], staging: Path) -> dict[str, Rendered]:
        session = _Session(staging, self.app.skip_validation)
        for stack in stacks:
            with self._reporting(stack):
                stack.prepare_stack()
        for stack in stacks:
            with self._reporting(stack):
                stack.synthesizer.synthesize(session)
        session.manifest.write_to_file()
        names = {stack.node.path: stack.node.id for stack in stacks}
        rendered = {}
        for name, entry in json.loads((staging / "manifest.json").read_text())["stacks"].items():
            dependencies = [names[path] for path in entry["dependencies"]]
            reads = self.stacks[name].reads if name in self.stacks else []
            folder = staging / "stacks" / name
            rendered[name] = Rendered(folder, entry["constructPath"], dependencies, entry["annotations"], reads)
        return rendered

    @contextmanager
    def _reporting(self, stack: cdktf.TerraformStack) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            message = str(error).partition("\n    at ")[0].removeprefix("Error: ").strip()
            self.program.report(message, "Correct what cdktf reports above.", stack=stack.node.id)


def _holds_tokens(stack: StackModel) -> bool:
    bodies = [block.body for block in stack.blocks.values()]
    # Anything that is not plain JSON is one of cdktf's resolvable objects.
    return has_token(json.dumps(bodies, default=lambda _: "${TfToken[object]}"))
