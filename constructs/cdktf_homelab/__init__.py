"""Typed constructs that take a homelab from a libvirt host to running apps."""

import importlib
from typing import Any

_LAYERS = ("core.api", "kubernetes", "workloads", "platform", "machines", "clusters")


def __getattr__(name: str) -> Any:
    if not name.startswith("_") and (name[0].isupper() or name in ("adopt", "move")):
        for layer in _LAYERS:
            try:
                module = importlib.import_module(f"{__name__}.{layer}")
            except ModuleNotFoundError:
                continue
            if name in getattr(module, "__all__", ()):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
