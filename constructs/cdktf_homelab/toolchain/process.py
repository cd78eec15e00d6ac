"""Hands this process over to another program."""

import os
import signal
from collections.abc import Mapping, Sequence
from typing import NoReturn


def become(command: Sequence[str], env: Mapping[str, str]) -> NoReturn:
    """Replace this process, so that the terminal, signals and the exit status are the command's own."""
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execvpe(command[0], list(command), env)
