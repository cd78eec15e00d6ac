"""What every `homelab` command shares: help, version, completion and plain output."""

import sys
import tomllib
from pathlib import Path

import pytest
import typer

from cdktf_homelab.cli.main import COMMANDS, build_app
from tests.support import ROOT, run

HOMELAB = Path(sys.executable).with_name("homelab")
NO_TOOLS = {"PATH": "", "NO_COLOR": ""}


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_examples_is_plain_and_needs_no_node(command):
    text = run(HOMELAB, *command.split(), "--help", env=NO_TOOLS).stdout
    assert f"homelab {command}" in text.partition("Examples:")[2]
    assert "\x1b" not in text
    assert "─" not in text


def test_every_command_is_mounted_and_described():
    commands = typer.main.get_command(build_app()).commands
    assert set(commands) == set(COMMANDS)
    for command in commands.values():
        assert command.help
        assert all(child.help for child in getattr(command, "commands", {}).values())


def test_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run(HOMELAB, "--version", env=NO_TOOLS).stdout == f"homelab {version}\n"


def test_a_misspelt_command_gets_a_suggestion():
    result = run(HOMELAB, "sandbx", check=False)
    assert result.returncode == 2
    assert "'sandbox'" in result.stderr


def test_a_mistyped_option_does_not_look_like_drift():
    result = run(HOMELAB, "drift", "--nonsense", check=False)
    assert result.returncode == 1
    assert "--nonsense" in result.stderr


@pytest.mark.parametrize(("typed", "offered"), [("homelab sa", "sandbox"), ("homelab sandbox --e", "--empty")])
def test_bash_completes(typed, offered):
    script = f"""
        PATH="{HOMELAB.parent}:$PATH"
        eval "$(homelab --show-completion)"
        COMP_WORDS=({typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _homelab_completion homelab; echo "${{COMPREPLY[@]}}"
    """
    assert run("bash", "-c", script).stdout.split() == [offered]
