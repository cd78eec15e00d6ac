"""The entry point of `homelab`, which mounts every command."""

import sys
from importlib import import_module
from importlib.metadata import version
from keyword import iskeyword
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

COMMANDS = (
    "init",
    "import",
    "sandbox",
    "up",
    "status",
    "drift",
    "run",
    "env",
    "doctor",
    "secrets",
    "backup",
    "graph",
    "audit",
    "lock",
    "clusters",
)
"""Each is a module here that defines a function of its own name and `EXAMPLES`, or a Typer `app` of subcommands."""

EXAMPLES = """\b
Examples:
  homelab init my-homelab            Start a project
  homelab sandbox -- homelab up      Try it on a throwaway API server
  homelab up                         Deploy every stack, in order
  homelab run -- cdktf deploy        Run any command with the project's tools
  homelab status                     See what runs, and what is wrong
  homelab drift                      Find what has changed behind your back
  homelab doctor                     Find what is wrong, and what to type
  homelab audit ~/terraform          Check an existing Terraform repository
"""


class _DriftCommand(TyperCommand):
    """Status 2 means drift or ill health here, so a mistyped option exits with 1 in place of the usual 2."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:  # Typer does not export its usage error.
            if getattr(error, "exit_code", None) == 2:
                vars(error)["exit_code"] = 1
            raise


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"homelab {version('cdktf-homelab')}")
        raise typer.Exit


def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Run a cdktf-homelab project: the parts that stock cdktf cannot do."""


def build_app(only: str | None = None) -> typer.Typer:
    """Build the command line. With `only`, the other commands are not imported, so that this one starts sooner."""
    app = typer.Typer(
        name="homelab",
        callback=_root,
        epilog=EXAMPLES,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    for name in COMMANDS:
        if only in COMMANDS and name != only:
            continue
        identifier = f"{name}_" if iskeyword(name) else name
        module = import_module(f"cdktf_homelab.cli.{identifier}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            kind = _DriftCommand if name in ("drift", "status") else TyperCommand
            app.command(name, cls=kind, epilog=module.EXAMPLES)(getattr(module, identifier))
    return app


def main() -> None:
    build_app(only=next(iter(sys.argv[1:]), None))(prog_name="homelab")
