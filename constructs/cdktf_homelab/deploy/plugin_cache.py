"""Lets the stacks of every project share the providers that the engine downloads."""

import contextlib
import os
import re
from collections.abc import Mapping
from pathlib import Path

from ..toolchain.settings import cache_folder


def plugin_cache() -> Mapping[str, str]:
    """Settings with which a provider is downloaded once, and not once for each stack."""
    # Each new stack folder lacks a lock file, and without this the cache is used only where one vouches for it.
    env = {"TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE": "true"}
    configs = [os.environ.get("TF_CLI_CONFIG_FILE") or f"~/{name}" for name in (".tofurc", ".terraformrc")]
    for config in configs:
        with contextlib.suppress(OSError, RuntimeError):
            if re.search(rb"(?m)^\s*plugin_cache_dir\b", Path(config).expanduser().read_bytes()):
                return env
    with contextlib.suppress(OSError, RuntimeError):  # With no home to write to, do without.
        usual = cache_folder() / "providers"
        folder = Path(os.environ.get("TF_PLUGIN_CACHE_DIR") or usual)
        folder.mkdir(parents=True, exist_ok=True)
        env["TF_PLUGIN_CACHE_DIR"] = str(folder)
    return env
