"""`homelab init`: start a project of your own."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..syntax.names import DNS_SUBDOMAIN
from ..toolchain import ToolError, programs
from .init_files import EXTRAS, Choices, render, requirement

EXAMPLES = """\b
Examples:
  homelab init mine                  One app, in a new folder
  homelab init .                     The same here, beside what the folder already holds
  homelab init mine --full           A Talos cluster on libvirt, the platform, storage and one app
  homelab init mine --kubeconfig ~/.kube/config --domain example.org
"""

_SNAPSHOT = Path("tests/snapshot.json")


def init(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")],
    kubeconfig: Annotated[
        str | None, typer.Option("--kubeconfig", metavar="PATH", help="The kubeconfig of a cluster that you have.")
    ] = None,
    domain: Annotated[
        str, typer.Option("--domain", metavar="NAME", help="Routes get hosts under this domain.")
    ] = "example.com",
    full: Annotated[
        bool, typer.Option("--full", help="Add the platform and storage and, with no --kubeconfig, a Talos cluster.")
    ] = False,
) -> None:
    """Start a project: one site, one app, tests, a CI workflow and Renovate.

    It downloads nothing, and never overwrites a file.
    """
    choices = Choices(_domain(domain), None if kubeconfig is None else _kubeconfig(kubeconfig), full)
    files = render(choices)
    kept = [Path(name) for name in EXTRAS if _obstacle(directory / name)]
    files = {name: text for name, text in files.items() if name not in kept}
    if taken := sorted(set(filter(None, (_obstacle(directory / name) for name in (*files, _SNAPSHOT))))):
        _fail(f"these are in the way: {', '.join(map(str, taken))}. Move them, or give a new folder.")
    if snapshot := _snapshot(files):
        files[_SNAPSHOT] = snapshot
    try:
        _write(directory, files)
    except OSError as error:
        _fail(f"cannot write {error.filename}: {error.strerror}. Give another folder.")
    for name in sorted(files):
        typer.echo(f"Wrote {directory / name}")
    for name in kept:
        typer.echo(f"Kept your own {_obstacle(directory / name)}")
    _print_next_steps(directory, choices)


def _domain(typed: str) -> str:
    domain = typed.strip().lower().removesuffix(".")
    if DNS_SUBDOMAIN.fault(domain):
        _fail(f"--domain {typed!r} is not a DNS name. Write it as example.com, with no https:// and no port.")
    return domain


def _kubeconfig(typed: str) -> str:
    """The path as the program should have it: true from the project's folder, and for a user with another home."""
    if not typed.strip():
        _fail("--kubeconfig is empty. Give the path of a file, or leave the option out.")
    path = Path(os.path.abspath(os.path.expanduser(typed)))  # noqa: PTH100, PTH111  (Links stay as they are.)
    if path.is_dir():
        _fail(f"--kubeconfig {typed!r} is a folder. Give the path of the file.")
    if not path.exists():
        typer.echo(f"Note: there is no {path} yet.", err=True)
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)


def _obstacle(target: Path) -> Path | None:
    """The file that would be overwritten, or one that stands where a folder must go."""
    places = [target, *(folder for folder in target.parents if not folder.is_dir())]
    return next((place for place in places if os.path.lexists(place)), None)


def _write(directory: Path, files: dict[Path, str]) -> None:
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")


def _snapshot(files: dict[Path, str]) -> str | None:
    """What the installed version synthesizes, if there is a Node to do it with. Otherwise the first test records it."""
    try:
        node = programs.at_hand("node")
    except ToolError as error:
        _fail(str(error))
    if node is None:
        return None
    env = {name: value for name, value in os.environ.items() if not name.startswith("HOMELAB_")}
    with tempfile.TemporaryDirectory() as draft:
        _write(Path(draft), files)
        command = [sys.executable, "-B", "-m", "tests.test_snapshot"]
        result = subprocess.run(command, cwd=draft, env=env | {"JSII_NODE": node}, capture_output=True, text=True)
        if result.returncode:
            _fail(f"the new project cannot be synthesized, so nothing was written.\n{result.stderr.strip()}")
        return Path(draft, _SNAPSHOT).read_text(encoding="utf-8")


def _print_next_steps(directory: Path, choices: Choices) -> None:
    commands = {
        f"homelab sandbox -- {choices.trial}": "try it on a throwaway API server",
        "homelab run -- pytest": "run its tests",
        "homelab doctor": "see what a real deploy still needs",
    }
    width = max(map(len, commands))
    typer.echo(f"\nNext:\n  cd {shlex.quote(str(directory))}")
    for command, purpose in commands.items():
        typer.echo(f"  {command:{width}}   # {purpose}")
    if steps := choices.before_deploy():
        typer.echo("\n  ".join(["Before a real deploy:", *steps]))
    pinned = requirement()
    if "file:" in pinned:
        typer.echo("Note: pyproject.toml takes the library from this machine. For CI, put its git URL there.")
    elif "==" in pinned:
        typer.echo("Note: pyproject.toml takes the library from your package index. Check that CI uses the same one.")


def _fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)
