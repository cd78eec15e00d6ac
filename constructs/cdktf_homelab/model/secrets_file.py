"""What synth can tell about ``secrets.sops.yaml`` without the key. SOPS leaves the names in it readable."""

from __future__ import annotations

import re
from pathlib import Path

from ..files import marked_encoding

FILE_NAME = "secrets.sops.yaml"

# These names are in users' files: never change them.
RESERVED_PREFIX = "homelab_"
STATE_KEY = "homelab_state_key"
"""The key of the states, in base64. They are encrypted exactly when the file has this entry."""
RETIRED_STATE_KEY = "homelab_retired_state_key"
"""The same key while encryption is off. Copies of the states may still need it."""
PASSWORD_SEED = "homelab_password_seed"
"""What new generated passwords are derived from."""
PASSWORD_PREFIX = "homelab_password_"


def reserved_names(project: Path) -> set[str]:
    """The library's own entries in a project's secrets file. There are none if it has no such file."""
    path = project / FILE_NAME
    if not path.is_file():
        return set()
    raw = path.read_bytes()
    return set(re.findall(rf"\b({RESERVED_PREFIX}\w+)[\"']?\s*:", raw.decode(marked_encoding(raw), "replace")))
