"""Says where each tool comes from, and which are missing."""

import os
from collections.abc import Iterator
from pathlib import Path

from ...toolchain import ToolError, cache, own, programs, settings
from ...toolchain.pins import offered, pins, pins_of
from .finding import Finding, Level

_ESSENTIAL = ("node", "tofu")
"""Without any other, only some commands stop."""


def check_tools() -> Iterator[Finding]:
    """This fetches nothing."""
    theirs, cached, missing = list[str](), list[str](), list[str]()
    for name in offered():
        try:
            path = programs.users_own(name)
        except ToolError as error:
            yield Finding(Level.PROBLEM, str(error))
            continue
        pin = pins_of(name)[0]
        if path:
            theirs.append(Path(path).name)
            if name in _ESSENTIAL and own.version_of(path, pin) is None:
                yield Finding(
                    Level.PROBLEM, f"{path} does not run.", "Reinstall it, or remove it to get the pinned one."
                )
            continue
        (cached if cache.is_cached(pin) else missing).append(name)
        if unfit := next(own.on_path(name), None):
            yield Finding(Level.NOTE, f"{unfit} is not used. It must run, and be {name}{pin.releases}.")
    if theirs:
        yield Finding(Level.OK, f"Your own: {', '.join(theirs)}.")
    if cached:
        yield Finding(Level.OK, f"In {settings.cache_folder()}: {', '.join(cached)}.")
    if missing:
        yield _missing(missing)


def fetch_tools() -> None:
    """Fetch all that the user lacks, so that no later command needs a network for it."""
    for name in offered():
        programs.program(name)
    for pin in pins().values():
        if pin.provider and pin.locked_files():
            cache.fetch(pin)


def _missing(names: list[str]) -> Finding:
    level = Level.PROBLEM if set(names) & set(_ESSENTIAL) else Level.NOTE
    text = f"Missing: {', '.join(names)}."
    if not settings.downloads_allowed():
        fix = f"Put them on PATH, or run `{settings.DOWNLOADS}=on homelab doctor --fetch`."
        return Finding(level, f"{text} {settings.DOWNLOADS} is off.", fix)
    folder = settings.cache_folder()
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return Finding(level, f"{text} {folder} cannot be written.", f"Name another folder in {settings.CACHE}.")
    return Finding(Level.OK, f"Fetched when first needed: {', '.join(names)}.")
