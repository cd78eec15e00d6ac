"""The phases of synth. Nothing is written until all of the program has been checked."""

from __future__ import annotations

from ..bridge.render import Bridge
from ..errors import SynthError
from ..model.program import Program
from ..passes.adoption import apply_adoptions
from ..passes.assemble import assemble_all
from ..passes.checks.backends import check_backends
from ..passes.checks.marks import check_marks
from ..passes.checks.recovery import check_recovery
from ..passes.checks.run import run_checks
from ..passes.claims import order_claims
from ..passes.edits.run import make_edits_arrive
from ..passes.encryption import encrypt_states
from ..passes.gates import add_gates
from ..passes.kept_passwords import keep_passwords
from ..passes.locking import reconcile_lock, write_lock
from ..passes.needs import derive_needs
from ..passes.order import solve_order
from ..passes.unset_fields import keep_unset_fields
from .output import choose_stacks, write_output
from .sandbox import drop_protections, leave_out


def synthesize(program: Program, node: Bridge) -> None:
    """Write the app's output, or raise ``SynthError`` with every problem and write nothing."""
    for participant in program.participants:
        participant._declare_late()
    with node.render() as rendered:
        documents = assemble_all(program, rendered)
        apply_adoptions(program, documents)
        needs = {name: derive_needs(document) for name, document in documents.items()}
        order = solve_order(program, needs, rendered)
        run_checks(program, documents)
        check_recovery(program, documents, order)
        check_marks(program, documents, rendered)
        order_claims(documents)
        locking = reconcile_lock(program, documents, rendered, order)
        keep_passwords(program, documents)
        keep_unset_fields(program, documents)
        make_edits_arrive(documents)
        encrypt_states(program, documents, rendered)
        check_backends(program, documents)
        left_out = leave_out(program, documents, rendered, order)
        drop_protections(program, documents, left_out)
        chosen = choose_stacks(program, documents, order, left_out)
        if any(not problem.warning for problem in program.problems):
            raise SynthError(program.problems)
        for name in chosen.keys() & documents.keys():
            add_gates(documents[name])
        write_lock(program, locking.lock)
        write_output(program, documents, chosen, rendered, locking)
