"""`homelab graph`: the order of the stacks, with the reason for each edge."""

import graphlib
import json
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from .. import environment
from ..deploy.project import Project
from .display import reporting_errors, to_stderr

EXAMPLES = """\b
Examples:
  homelab graph                                    The waves in which stacks are deployed
  homelab graph wiki --all                         Everything that wiki waits for, and every reason
  homelab graph --format mermaid                   A picture for Markdown
  homelab graph --format dot | dot -Tsvg > a.svg   A picture from Graphviz
"""

Order = Mapping[str, Mapping[str, Sequence[str]]]
"""For each stack, those that it comes after, each with the reasons."""


class Format(StrEnum):
    WAVES = "waves"
    MERMAID = "mermaid"
    DOT = "dot"


def graph(
    stacks: Annotated[
        list[str] | None, typer.Argument(metavar="[STACK...]", help="Only these, and all that they come after.")
    ] = None,
    form: Annotated[Format, typer.Option("--format", "-f", help="What to print.")] = Format.WAVES,
    everything: Annotated[
        bool, typer.Option("--all", help="Also the edges that others imply, and every reason for each.")
    ] = False,
) -> None:
    """Show the order of the stacks, and why.

    It reads only the program: it needs no cluster, no state and no secrets, and writes nothing.
    """
    with reporting_errors(), tempfile.TemporaryDirectory(prefix="homelab-graph-") as folder:
        found = Project.find(to_stderr).synth(stacks or (), env={environment.LOCK: "off"}, outdir=Path(folder))
    order: Order = {name: stack.after for name, stack in found.items()}
    draw = {Format.WAVES: _as_waves, Format.MERMAID: _as_mermaid, Format.DOT: _as_dot}[form]
    typer.echo("\n".join(draw(order if everything else _simplified(order, terse=form is not Format.WAVES))))


def _waves(order: Order) -> Iterator[list[str]]:
    """Groups of stacks, each of which needs only the groups before it."""
    sorter = graphlib.TopologicalSorter(order)
    sorter.prepare()
    while wave := sorted(sorter.get_ready()):
        yield wave
        sorter.done(*wave)


def _simplified(order: Order, *, terse: bool) -> Order:
    """The same order without the edges that a longer way implies, and with one reason for each edge."""
    earlier: dict[str, int] = {}  # Sets of stacks as bits, since a long chain would make real sets large.
    bits = {name: 1 << number for number, name in enumerate(order)}
    simple = {}
    for name in chain.from_iterable(_waves(order)):
        implied = 0
        for other in order[name]:
            implied |= earlier[other]
        earlier[name] = implied | sum(bits[other] for other in order[name])
        simple[name] = {
            other: [_brief(why, terse=terse)] for other, why in order[name].items() if not implied & bits[other]
        }
    return simple


def _brief(reasons: Sequence[str], *, terse: bool) -> str:
    """The most telling reason, which is a need if there is one. A picture has room only for what is needed."""
    reason = min(reasons, key=lambda reason: ("needs " not in reason, "needs namespace " in reason))
    if terse:
        return reason.split("needs ", 1)[-1].removeprefix("service ")
    return f"{reason} (+{len(reasons) - 1} more)" if len(reasons) > 1 else reason


def _edges(order: Order) -> Iterator[tuple[str, str, Sequence[str]]]:
    for name in chain.from_iterable(_waves(order)):
        for other, reasons in sorted(order[name].items()):
            yield other, name, reasons


def _as_waves(order: Order) -> Iterator[str]:
    for number, wave in enumerate(_waves(order), 1):
        yield typer.style(f"Wave {number}", bold=True)
        for name in wave:
            yield f"  {typer.style(name, fg='cyan')}"
            for other, reasons in sorted(order[name].items()):
                yield from (f"    after {other}: {typer.style(reason, dim=True)}" for reason in reasons)


def _as_mermaid(order: Order) -> Iterator[str]:
    def quoted(lines: Sequence[str]) -> str:
        return '"' + "<br>".join(re.sub(r'["#&<>`|\n]', lambda sign: f"#{ord(sign[0])};", line) for line in lines) + '"'

    # A stack's name may be a keyword of Mermaid's, such as "end" or "graph", so no id is a bare name.
    ids = {name: "_" + re.sub(r"[^A-Za-z0-9]", lambda sign: _id_escape(sign[0]), name) for name in order}
    yield "flowchart LR"
    yield from (f"  {ids[name]}[{quoted([name])}]" for name in chain.from_iterable(_waves(order)))
    yield from (f"  {ids[first]} -->|{quoted(reasons)}| {ids[then]}" for first, then, reasons in _edges(order))


def _id_escape(sign: str) -> str:
    return "_" if sign == "-" else f"_x{ord(sign):x}_"


def _as_dot(order: Order) -> Iterator[str]:
    def quoted(*lines: str) -> str:
        return json.dumps("\n".join(lines), ensure_ascii=False)

    yield from ("digraph order {", "  rankdir=LR;", "  node [shape=box];", "  edge [fontsize=10];")
    yield from (f"  {{ rank=same; {'; '.join(map(quoted, wave))}; }}" for wave in _waves(order))
    yield from (f"  {quoted(first)} -> {quoted(then)} [label={quoted(*why)}];" for first, then, why in _edges(order))
    yield "}"
