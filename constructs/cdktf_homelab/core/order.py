"""Derives the order of stacks, and proves that a cold start can follow it."""

from __future__ import annotations

import graphlib

from .problems import Problem
from .program import Program


def solve(program: Program) -> None:
    """Complete each draft's ``after`` from what stacks need and provide, and report what cannot be ordered."""
    for draft in program.drafts.values():
        for stack, reason in draft.site.after.items() if draft.site else ():
            draft.comes_after(stack, reason)
    try:
        graphlib.TopologicalSorter({name: draft.after for name, draft in program.drafts.items()}).prepare()
    except graphlib.CycleError as error:
        cycle = " -> ".join(reversed(error.args[1]))
        program.problems.append(Problem("", "", f"stacks wait for each other: {cycle}", "Split one of them."))
