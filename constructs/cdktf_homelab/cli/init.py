"""`homelab init`: start a project of your own."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import chain
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..environment import require_node

EXAMPLES = """\b
Examples:
  homelab init my-homelab    Start a project in a new folder
  homelab init .             Start one here, beside what the folder already holds
"""

_TEMPLATE = Path(__file__).with_name("init_template")

_NEXT_STEPS = """
Next:
  cd {directory}
  cdktf synth                             write the Terraform to cdktf.out/
  pytest                                  compare it with tests/snapshot.json
  homelab sandbox -- cdktf deploy hello   try it on a throwaway API server
Name your cluster in stacks/site.py before a real deploy."""


def init(directory: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")]) -> None:
    """Start a project: one site, one app and a snapshot test.

    It never overwrites a file.
    """
    require_node()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        for template in _TEMPLATE.rglob("*.tmpl"):
            _copy(template, draft / template.relative_to(_TEMPLATE).with_suffix(""))
        _record_snapshot(draft)
        names = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
        if taken := _in_the_way(directory, names):
            _fail(f"these are in the way: {', '.join(map(str, taken))}. Move them, or give a new folder.")
        try:
            for name in names:
                _copy(draft / name, directory / name)
                typer.echo(f"Wrote {directory / name}")
        except OSError as error:
            _fail(f"cannot write {error.filename}: {error.strerror}. Give another folder.")
    typer.echo(_NEXT_STEPS.format(directory=shlex.quote(str(directory))))
    for advice in _missing_tools():
        typer.echo(f"Note: {advice}")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _in_the_way(directory: Path, names: list[Path]) -> list[Path]:
    """Files that would be overwritten, and files that stand where a folder must go."""
    targets = [directory / name for name in names]
    folders = {folder for folder in chain.from_iterable(target.parents for target in targets) if not folder.is_dir()}
    return sorted(path for path in (*targets, *folders) if os.path.lexists(path))


def _record_snapshot(project: Path) -> None:
    """Synthesize the new project, so that its snapshot is that of the installed version."""
    result = subprocess.run(
        [sys.executable, "-B", "-m", "tests.test_snapshot"],
        cwd=project,
        env={name: value for name, value in os.environ.items() if not name.startswith("HOMELAB_")},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        _fail(f"the new project cannot be synthesized, so nothing was written.\n{result.stderr.strip()}")


def _missing_tools() -> list[str]:
    advice = []
    if not shutil.which("cdktf"):
        advice.append("cdktf is not on PATH. Install it with `npm install --global cdktf-cli@0.21.0`.")
    if not (shutil.which("tofu") or shutil.which("terraform")):
        advice.append("to deploy, install OpenTofu (https://opentofu.org/docs/intro/install/) or Terraform.")
    if not (os.environ.get("TERRAFORM_BINARY_NAME") or shutil.which("terraform")):
        advice.append("cdktf runs OpenTofu only after `export TERRAFORM_BINARY_NAME=tofu`.")
    return advice


def _fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)
