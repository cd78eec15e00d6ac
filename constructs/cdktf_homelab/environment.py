"""What the environment tells a synth."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

SANDBOX = "HOMELAB_SANDBOX"
"""Names the folder of a running sandbox. Every site then targets it, and keeps its state there."""
STACKS = "HOMELAB_STACKS"
"""Names or patterns of the stacks to write, with commas between them. What they depend on is written too."""
LOCK = "HOMELAB_LOCK"
"""Names another lock file, which then applies in the sandbox too. ``off`` means none at all."""
LOCK_CHECK = "HOMELAB_LOCK_CHECK"
"""Set by ``homelab lock check``: synth then fails where it would have written the file."""


def sandbox_folder() -> Path | None:
    """The folder of the sandbox that this synth targets, if any."""
    return Path(folder).absolute() if (folder := os.environ.get(SANDBOX)) else None


def selection() -> list[str]:
    """The patterns of the selected stacks. Empty means all."""
    return os.environ.get(STACKS, "").replace(",", " ").split()


def under_cli() -> bool:
    """Whether ``cdktf`` or ``homelab`` started this program."""
    return "CDKTF_OUTDIR" in os.environ


def project_folder(outdir: Path) -> Path:
    """The folder that holds local state and the lock file.

    It is the working folder, except for an app that sends its output elsewhere in code, as tests do. That app must
    not touch the project's files, so its own folder stands in.
    """
    here = Path.cwd()
    if under_cli() or outdir.is_relative_to(here):
        return here
    return outdir.parent if outdir.name == "cdktf.out" else outdir


def require_node() -> None:
    """Exit with a message that says what to install, if there is no Node."""
    node = os.environ.get("JSII_NODE", "node")
    if "cdktf" not in sys.modules and shutil.which(node) is None:
        raise SystemExit(f"cdktf needs Node.js, and {node!r} is not on PATH. Please install Node 22 from nodejs.org.")
