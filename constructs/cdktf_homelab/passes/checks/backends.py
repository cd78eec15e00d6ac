"""Warns of the limits of state backends. ``homelab up`` guards against them, but stock cdktf cannot."""

from __future__ import annotations

from ...model.document import Documents
from ...model.program import Program
from ...terraform.documents import dig
from ...terraform.state_size import size_fault
from ..encryption import uses_terraform


def check_backends(program: Program, documents: Documents) -> None:
    """Report what the chosen engine cannot do with these stacks' backends."""
    if not uses_terraform():
        for stack in documents.values():
            if fault := size_fault(stack.json, stack.json.get("resource")):
                stack.model.report(*fault, warning=True)
    elif sum("pg" in dig(stack.json, "terraform", "backend") for stack in documents.values()) > 1:
        program.report(
            "Terraform locks the whole PostgreSQL database to create a state, so stacks that start together fail",
            "Deploy new stacks with `homelab up` or `cdktf deploy --parallelism 1`, or use OpenTofu.",
            warning=True,
        )
