"""Synthesizes a program for a test."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest import mock

from .. import environment
from ..environment import require_node

if TYPE_CHECKING:
    from cdktf import App


def synthesize(build: Callable[[App], object]) -> dict[str, dict[str, Any]]:
    """The real ``cdk.tf.json`` of each stack, by stack name, the same in any checkout.

    Unlike ``cdktf.Testing.synth``, it keeps the ``"//"`` markers and runs every check. It writes nothing to the
    project, and ignores its lock file, a running sandbox and any selection of stacks.

    Args:
        build: Adds sites and stacks to the app that it is given.

    Raises:
        SynthError: With every problem that synth found.
    """
    require_node()
    from cdktf import App

    from ..core.app import program_of

    neutral = {environment.SANDBOX: "", environment.STACKS: "", environment.LOCK: "off"}
    with tempfile.TemporaryDirectory(prefix="homelab-test-") as folder, mock.patch.dict(os.environ, neutral):
        app = App(outdir=str(Path(folder, "cdktf.out")))
        program = program_of(app)
        program.environment = replace(program.environment, project=Path.cwd(), way_to_project="../../..")
        build(app)
        app.synth()
        files = sorted(program.environment.outdir.glob("stacks/*/cdk.tf.json"))
        return {file.parent.name: json.loads(file.read_text(encoding="utf-8")) for file in files}
