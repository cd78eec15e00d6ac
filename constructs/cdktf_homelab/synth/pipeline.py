"""What ``app.synth()`` does: assemble every stack, check the whole program, and only then write."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

from ..bridge.render import Rendered, holds_tokens, render_in_node
from ..errors import Problem, SynthError
from ..model.program import Program
from ..passes import order
from ..passes.assemble import assemble, index
from ..passes.locking import enforce
from .output import chosen_stacks, write_output


def synthesize(program: Program) -> None:
    """Write the app's output, or raise ``SynthError`` with every problem and write nothing."""
    while program.before_synth:
        program.before_synth.pop(0)()
    if program.app.hcl_output:
        message = "HCL output is not supported: cdktf corrupts backslashes and multi-line strings in it"
        raise SynthError([*program.problems, Problem("", "", message, "Run synth without --hcl.")])
    with tempfile.TemporaryDirectory(prefix="homelab-synth-") as staging:
        rendered = _assemble_all(program, Path(staging))
        for rewrite in program.rewrites:
            rewrite(program)
        for draft in program.drafts.values():
            for check in draft.checks:
                check(draft)
        order.solve(program, {name: stack.entry["dependencies"] for name, stack in rendered.items()})
        for program_check in program.checks:
            program_check(program)
        write_lock = enforce(program, rendered)
        chosen = chosen_stacks(program, rendered)
        if any(not problem.warning for problem in program.problems):
            raise SynthError(program.problems)
        write_lock()
        write_output(program, chosen, rendered)


def _assemble_all(program: Program, staging: Path) -> dict[str, Rendered]:
    for draft in program.drafts.values():
        if not draft.place.in_node and holds_tokens(draft):
            draft.place.move_to_node()
    rendered = render_in_node(program, staging)
    for draft in program.drafts.values():
        file = staging / "stacks" / draft.name / "cdk.tf.json"
        if draft.place.in_node and file.exists():
            draft.document = json.loads(file.read_text(encoding="utf-8"))
            index(draft)
        else:
            assemble(draft)
    return rendered
