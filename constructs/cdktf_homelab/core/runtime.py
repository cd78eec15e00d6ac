"""Checks for Node before jsii tries to start it and fails with a traceback."""

from __future__ import annotations

import os
import shutil
import sys


def require_node() -> None:
    """Exit with a message that says what to install, if there is no Node."""
    node = os.environ.get("JSII_NODE", "node")
    if "cdktf" not in sys.modules and shutil.which(node) is None:
        raise SystemExit(f"cdktf needs Node.js, and {node!r} is not on PATH. Please install Node 22 from nodejs.org.")
