"""What a launcher runs: ``python -m cdktf_homelab.toolchain PROGRAM ARGUMENTS...`` fetches a program and becomes it."""

import os
import sys
from pathlib import Path

from . import cache, mirror, programs
from .pins import ToolError, pins_of
from .process import become


def _launch(name: str, arguments: list[str]) -> None:
    command, env = [programs.program(name), *arguments], dict(os.environ)
    if pins_of(name)[0].source == "npm" and not programs.users_own(name):
        command.insert(0, cache.node_for_npm_tools())
    if name == "tofu" and "init" in arguments[:2]:
        stack = arguments[0].removeprefix("-chdir=") if arguments[0].startswith("-chdir=") else "."
        env |= mirror.provider_settings(Path(stack))
    become(command, env)


if __name__ == "__main__":
    try:
        _launch(sys.argv[1], sys.argv[2:])
    except ToolError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(127)
    except KeyboardInterrupt:
        sys.exit(130)
