"""Serves the pinned providers to every stack from one copy, and leaves all others to their registry."""

import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from ..files import write_atomically
from . import cache, settings
from .pins import Pin, ToolError, pins, short_hash

_REGISTRIES = ("registry.opentofu.org", "registry.terraform.io")
_CONFIG = "TF_CLI_CONFIG_FILE"


def provider_settings(stack: Path) -> dict[str, str]:
    """The variables under which ``init`` in a stack's folder finds the pinned providers that it asks for.

    Those are fetched first. There are no variables if the user has their own way to get providers.
    """
    if user_has_settings():
        return {}
    wanted = _asked_for(stack)
    if not settings.downloads_allowed():
        wanted = [pin for pin in wanted if cache.is_cached(pin)]
    if not wanted or _locked_to_registry(stack, wanted):
        return {}
    try:
        file = config(wanted)
    except ToolError as error:  # The registry may be within reach where conda-forge is not.
        cache.say(f"Warning: {error}")
        return {}
    return {_CONFIG: str(file), "TF_PLUGIN_CACHE_DIR": str(folder() / "plugin-cache")}


def user_has_settings() -> bool:
    """Whether the engine has settings of the user's own, which a file of ours would hide."""
    home = settings.home()
    xdg = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "opentofu")
    files = [home / ".tofurc", home / ".terraformrc", home / ".terraform.d" / "plugins", xdg / "tofurc"]
    files += [*home.glob(".terraform.d/*.tfrc*"), *xdg.glob("*.tfrc*")]
    return bool(os.environ.get(_CONFIG)) or any(os.access(file, os.F_OK) for file in files)


def folder() -> Path:
    """Holds the mirror, its plugin cache and the engine's settings."""
    return settings.cache_folder() / "pinned-providers"


def config(providers: Sequence[Pin]) -> Path:
    """A settings file for the engine, with which these providers come from the mirror and from nowhere else."""
    sources = []
    for pin in providers:
        for registry in _REGISTRIES:
            sources.append(f"{registry}/{pin.provider}")
            _add(pin, sources[-1])
    text = (
        f"plugin_cache_dir = {json.dumps(str(folder() / 'plugin-cache'), ensure_ascii=False)}\n"
        "plugin_cache_may_break_dependency_lock_file = true\n"
        "disable_checkpoint = true\n"
        "provider_installation {\n"
        "  filesystem_mirror {\n"
        f"    path    = {json.dumps(str(folder() / 'mirror'), ensure_ascii=False)}\n"
        f"    include = {json.dumps(sources)}\n"
        "  }\n"
        "  direct {\n"
        f"    exclude = {json.dumps(sources)}\n"
        "  }\n"
        "}\n"
    )
    file = folder() / f"{short_hash(text)}.tfrc"
    if not file.exists():
        with cache.locked(folder()):
            write_atomically(file, text)
    return file


def _add(pin: Pin, source: str) -> None:
    """The plugin cache is filled too. A parallel ``init`` then only reads it, which is safe under Terraform as well."""
    machine = os.uname().machine
    machine = {"x86_64": "amd64", "aarch64": "arm64"}.get(machine, machine)
    place = Path(source, pin.version, f"{sys.platform}_{machine}")
    mirrored, cached = folder() / "mirror" / place, folder() / "plugin-cache" / place
    if cached.exists():
        return
    (binary,) = (path for path in cache.fetch(pin).rglob("terraform-provider-*_v*") if path.is_file())
    with cache.locked(folder()):
        mirrored.mkdir(parents=True, exist_ok=True)
        if not (mirrored / binary.name).exists():
            (mirrored / binary.name).hardlink_to(binary)
        if not cached.is_symlink():
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.symlink_to(mirrored)


def _asked_for(stack: Path) -> list[Pin]:
    """The pinned providers that a stack wants at just the pinned version, and that are locked for this platform."""
    try:
        required = json.loads((stack / "cdk.tf.json").read_bytes())["terraform"]["required_providers"]
    except (OSError, ValueError, KeyError):  # Not a synthesized stack. The engine says what is wrong with it.
        return []
    asked = set()
    for entry in required.values():
        if isinstance(entry, dict):
            source = entry.get("source", "")
            asked.add((source if "/" in source else f"hashicorp/{source}", entry.get("version")))
    return [pin for pin in pins().values() if (pin.provider, pin.version) in asked and pin.locked_files()]


def _locked_to_registry(stack: Path, providers: Sequence[Pin]) -> bool:
    """Whether an earlier ``init`` recorded the registry's build of one, whose hashes are not those of conda-forge's."""
    lock = stack / ".terraform.lock.hcl"
    text = lock.read_text(encoding="utf-8", errors="replace") if lock.exists() else ""
    return any(re.search(rf'/{pin.provider}" {{[^}}]*"zh:', text) for pin in providers)
