"""A reader's shell: it runs commands on a terminal, answers their questions, and keeps what is left on the screen."""

import contextlib
import io
import os
import re
import subprocess
import termios
from dataclasses import dataclass

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

COLUMNS = 110
_UP, _ERASE = "\x1b[1A", "\x1b[2K"


@dataclass(frozen=True)
class Screen:
    """What one command left on the terminal, with its colours."""

    command: str
    status: int
    text: Text

    def svg(self):
        console = Console(record=True, width=COLUMNS, file=io.StringIO())
        console.print(Text.assemble(("$ ", "green"), (self.command, "bold")), self.text, sep="\n")
        picture = console.export_svg(title="", theme=MONOKAI, unique_id="up")
        return re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.S)  # They would be fetched from another site.


class Terminal:
    """Keeps the folder and the variables from one command to the next, as a shell does."""

    def __init__(self, home, env):
        self._home, self._saved = home, home / ".variables"
        self.env = env | {"HOME": str(home), "PWD": str(home), "TERM": "xterm", "COLUMNS": str(COLUMNS)}

    def run(self, command, answer=""):
        """`answer` is typed at each prompt for a secret."""
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (50, COLUMNS))
        script = ["bash", "-c", f'{command}\nstatus=$?; env -0 > "$0"; exit $status', self._saved]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        process = subprocess.Popen(script, cwd=self.env["PWD"], env=self.env, start_new_session=True, **streams)
        os.close(theirs)
        printed = b""
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while more := os.read(ours, 65536):
                printed += more
                if printed.endswith((b"(one line): ", b"Again: ")):
                    os.write(ours, f"{answer}\n".encode())
        os.close(ours)
        status = process.wait()
        self.env = dict(pair.split("=", 1) for pair in self._saved.read_text().split("\0") if pair)
        left = _without_erased(printed.decode().replace(str(self._home), "/home/me"))
        return Screen(command, status, Text.from_ansi(left))


def _without_erased(printed):
    """Progress is drawn in place, by erasing lines and going up."""
    lines = [""]
    for part in re.split(f"(\n|{re.escape(_UP)}|{re.escape(_ERASE)})", re.sub(r"\r|\x1b\[\?25[lh]", "", printed)):
        if part == "\n":
            lines.append("")
        elif part == _UP:
            lines.pop()
        else:
            lines[-1] = "" if part == _ERASE else lines[-1] + part
    return "\n".join(lines).rstrip()
