"""Prints the flags of every `homelab` command as JSON."""

import contextlib
import io
import json
import re
import runpy
import sys
from unittest import mock


def flags(*words):
    """The flags of a `homelab` command and of every command below it, as `--help` lists them."""
    output = io.StringIO()
    arguments = mock.patch.object(sys, "argv", ["homelab", *words, "--help"])
    with arguments, contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        runpy.run_module("cdktf_homelab.cli", run_name="__main__")
    text = output.getvalue()
    options = " ".join(re.findall(r"^  (-.*?)(?:  |$)", text, re.M))
    found = {" ".join(["homelab", *words]): sorted(re.findall(r"(?<!\S)--?[a-zA-Z][\w-]*", options))}
    commands = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    for command in re.findall(r"^  (\S+)", commands, re.M):
        found |= flags(*words, command)
    return found


if __name__ == "__main__":
    print(json.dumps(flags()))
