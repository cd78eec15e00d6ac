"""The ``HOMELAB_*`` variables that synth obeys, and the check for Node."""

from __future__ import annotations

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

LOCK_NAME = "homelab.lock"
SANDBOX = "HOMELAB_SANDBOX"
"""Names the folder of a running sandbox. Every site then targets it, and keeps its state there."""
STACKS = "HOMELAB_STACKS"
"""Names or patterns of the stacks to write, with commas between them. What they depend on is written too."""
LOCK = "HOMELAB_LOCK"
"""Names another lock file, which then applies in the sandbox too. ``off`` means none at all."""
LOCK_CHECK = "HOMELAB_LOCK_CHECK"
"""Set by ``homelab lock check``: synth then fails where it would have written the file."""
PRUNE = "HOMELAB_PRUNE"
"""Set by ``homelab up --prune``: synth then writes an empty stack for each that has left the program."""
IN_SANDBOX = "TF_VAR_homelab_sandbox"
"""Set in a shell that is meant for a sandbox. The engine then refuses any output that is for the real site."""
OUTPUT_COPY = "HOMELAB_OUTPUT_COPY"
"""Set by ``homelab``: a folder for a second copy of the output, which no other synth can write over."""


def sandbox_folder() -> Path | None:
    """The folder of the sandbox that this synth targets, if any."""
    return Path(folder).absolute() if (folder := os.environ.get(SANDBOX)) else None


def lock_path(project: Path) -> Path | None:
    """The lock file that applies, if one does. Nothing in a sandbox is worth recording."""
    chosen = os.environ.get(LOCK)
    if chosen == "off" or (not chosen and sandbox_folder()):
        return None
    return project / (chosen or LOCK_NAME)


@dataclass(frozen=True, kw_only=True)
class Environment:
    """Where one synth runs, and what it was asked for."""

    outdir: Path
    project: Path
    """The folder that holds local state and the lock file."""
    way_to_project: str
    """The relative path from a stack's output folder to the project."""
    sandbox: Path | None
    selection: list[str]
    """The patterns of the stacks to write. Empty means all."""
    lock: Path | None
    check_lock: bool
    prune: bool
    output_copy: Path | None
    under_cli: bool
    """Whether ``cdktf`` or ``homelab`` started the program."""

    @classmethod
    def read(cls, outdir: Path) -> Environment:
        """The environment of this process, for an app that writes to ``outdir``."""
        project, under_cli = Path.cwd(), "CDKTF_OUTDIR" in os.environ
        if not under_cli and not outdir.is_relative_to(project):
            # An app that sends its output elsewhere in code, as tests do, must not touch the project's files.
            project = outdir.parent if outdir.name == "cdktf.out" else outdir
        return cls(
            outdir=outdir,
            project=project,
            way_to_project=os.path.relpath(project, outdir / "stacks" / "any"),
            sandbox=sandbox_folder(),
            selection=os.environ.get(STACKS, "").replace(",", " ").split(),
            lock=lock_path(project),
            check_lock=bool(os.environ.get(LOCK_CHECK)),
            prune=bool(os.environ.get(PRUNE)),
            output_copy=Path(copy) if (copy := os.environ.get(OUTPUT_COPY)) else None,
            under_cli=under_cli,
        )


def require_node() -> None:
    """Exit with a message that says what to install, if there is no Node."""
    node = os.environ.get("JSII_NODE", "node")
    if "cdktf" not in sys.modules and shutil.which(node) is None:
        raise SystemExit(
            f"cdktf needs Node.js, and {node!r} is not on PATH. "
            "Put `homelab run --` before your command, which fetches it, or install Node 22 from nodejs.org."
        )
