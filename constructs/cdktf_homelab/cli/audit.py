"""`homelab audit`: find pod-owning resources that lack the `dns_config` ignore, in any Terraform repository."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

EXAMPLES = """\b
Examples:
  homelab audit ~/terraform          Every .tf, .tofu and .tf.json file under a folder
  homelab audit --json cdktf.out     Synthesized stacks, as a JSON list of findings
"""

_SECONDS_BETWEEN_LINES = 2


def audit(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", exists=True, help="Folders or files to audit.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of {file, line, address, problem}.")] = False,
) -> None:
    """Find workloads that lack the dns_config ignore or its marker.

    Exits 1 if it finds any, or a file that it cannot parse. The limits are 4 MiB for a file of HCL, 32 MiB for one of
    JSON, and 100 levels of nesting.
    """
    from ..audit.scan import SUFFIXES, Audit  # Here, so that --help does not load the parser.

    run = Audit()
    files = run.find(paths)
    for file in _with_progress(files):
        run.read(file)
    findings = run.findings()
    if as_json:
        typer.echo(json.dumps([asdict(finding) for finding in findings], indent=2))
    else:
        for finding in findings:
            place = typer.style(f"{typer.format_filename(finding.file)}:{finding.line}", bold=True)
            typer.echo(": ".join(filter(None, [place, finding.address, finding.problem])))
    if files:
        counts = _count(len(findings), "finding"), _count(len(run.resources), "workload"), _count(len(files), "file")
        typer.echo("{}. Checked {} in {}.".format(*counts), err=True)
    else:
        typer.echo(f"Nothing to audit: found no file ending in {', '.join(SUFFIXES)}.", err=True)
    if findings:
        raise typer.Exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _with_progress(files: Sequence[Path]) -> Iterator[Path]:
    """Yield the files, with a bar on a terminal and an occasional line elsewhere."""
    console = Console(stderr=True)
    if console.is_terminal:
        columns = "Parsing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        with Progress(*columns, console=console, transient=True) as progress:
            yield from progress.track(files)
        return
    last = time.monotonic()
    for done, file in enumerate(files):
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            typer.echo(f"Parsed {done:,} of {len(files):,} files", err=True)
            last = time.monotonic()
        yield file
