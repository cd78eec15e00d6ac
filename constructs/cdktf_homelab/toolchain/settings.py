"""The variables that say where tools are kept and where they come from."""

import os
import re
from pathlib import Path

from .pins import ToolError

CACHE = "HOMELAB_CACHE"
DOWNLOADS = "HOMELAB_DOWNLOADS"
CHANNEL = "HOMELAB_CONDA_CHANNEL"
ENGINE = "TERRAFORM_BINARY_NAME"


def home() -> Path:
    """The user's home. Some containers have none, and then nothing can be found or written there."""
    try:
        return Path.home()
    except RuntimeError:
        return Path(os.devnull)


def cache_folder() -> Path:
    """The one folder that holds all that is fetched for this user."""
    if chosen := os.environ.get(CACHE):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or home() / ".cache", "cdktf-homelab").absolute()


def downloads_allowed() -> bool:
    """Whether a missing tool may be fetched."""
    value = os.environ.get(DOWNLOADS, "")
    if value.lower() in ("", "on", "1", "true", "yes"):
        return True
    if value.lower() in ("off", "0", "false", "no"):
        return False
    raise ToolError(f"{DOWNLOADS} is {value!r}. Set it to on or off.")


def channel() -> str:
    """conda-forge, or the address of the user's mirror of it."""
    return os.environ.get(CHANNEL) or "conda-forge"


def variable_for(program: str) -> str:
    """The variable in which users name their own copy of a program."""
    standard = {"node": "JSII_NODE", "tofu": ENGINE}
    return standard.get(program) or "HOMELAB_TOOL_" + re.sub(r"\W", "_", program).upper()
