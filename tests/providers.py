"""Makes each run of the engine cheaper for the tests, which start it thousands of times.

The engine hashes every provider's folder at each start, which can take longer than a small plan does. So the tests'
folders hold a script that starts the real provider, whose own hash was checked when it was downloaded.
"""

import shlex
from pathlib import Path

from cdktf_homelab.files import write_atomically
from tests.support import ROOT

TOOLS = ROOT / ".tools"
LAUNCHERS = TOOLS / "test-providers"


def engine_settings() -> Path:
    """The checkout's settings for the engine, with the scripts in place of the pinned providers."""
    pinned = (TOOLS / "providers").resolve()
    for binary in pinned.glob("*/*/*/*/*/terraform-provider-*"):
        place = binary.parent.relative_to(pinned)
        script, cached = LAUNCHERS / "mirror" / place / binary.name, LAUNCHERS / "plugin-cache" / place
        if not cached.is_symlink():
            script.parent.mkdir(parents=True, exist_ok=True)
            script.write_text(f'#!/bin/sh\nexec {shlex.quote(str(binary))} "$@"\n')
            script.chmod(0o755)
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.symlink_to(script.parent)
    settings = LAUNCHERS / "terraform.rc"
    write_atomically(settings, (TOOLS / "terraform.rc").read_text().replace(str(pinned.parent), str(LAUNCHERS)))
    return settings
