"""Chooses the copy of a program to run: the one that the user names, a suitable one on PATH, or the pinned one."""

import os

from . import cache, own, settings
from .pins import Pin, ToolError, parse_version, pins_of


def program(name: str, *, series: str | None = None) -> str:
    """The path of a program, which is fetched if the user has none that will do.

    With ``series``, such as ``"v1.12"``, only that minor release will do.
    """
    if series:
        return _of_series(name, ".".join(map(str, parse_version(series)[:2])))
    return users_own(name) or _pinned(name, pins_of(name)[0])


def users_own(name: str) -> str | None:
    """The user's copy of a program, if they have one that will do. For ``tofu``, that may be Terraform."""
    if name == "tofu":
        return own.named("tofu") or own.suitable("tofu", pins_of("tofu")[0]) or _unnamed_terraform()
    return own.named(name) or own.suitable(name, pins_of(name)[0])


def at_hand(name: str) -> str | None:
    """The path that ``program`` would give, unless it would have to fetch."""
    pin = pins_of(name)[0]
    return users_own(name) or (_pinned(name, pin) if cache.is_cached(pin) else None)


def engine() -> str:
    """The program that ``TERRAFORM_BINARY_NAME`` names, or the user's OpenTofu or Terraform, or the pinned OpenTofu."""
    return program("tofu")


def _unnamed_terraform() -> str | None:
    return None if os.environ.get(settings.ENGINE) else next(own.on_path("terraform"), None)


def _pinned(name: str, pin: Pin) -> str:
    return str(cache.fetch(pin) / "bin" / name)


def _of_series(name: str, series: str) -> str:
    versioned = f"{name}-{series}"
    wanted = pins_of(name)[0]._replace(oldest=series, newest=series)
    if found := own.named(versioned) or next(own.on_path(versioned), None):
        return found
    for found in filter(None, [own.named(name), *own.on_path(name)]):
        if wanted.accepts(own.version_of(found, wanted) or ()):
            return found
    for pin in pins_of(name):
        if wanted.accepts(parse_version(pin.version)):
            return _pinned(name, pin)
    raise ToolError(
        f"This needs {name} {series}, which is not among the pinned tools. Put that release on PATH as {versioned}, "
        f"or give its path in {settings.variable_for(versioned)}."
    )
