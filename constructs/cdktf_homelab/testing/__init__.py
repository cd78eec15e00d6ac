"""Test your stacks: snapshot what they synthesize, and deploy them into a throwaway API server."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cdktf_homelab.testing.client import SandboxError
    from cdktf_homelab.testing.cluster import Sandbox
    from cdktf_homelab.testing.plugin import sandbox
    from cdktf_homelab.testing.snapshot import synthesize

__all__ = ["Sandbox", "SandboxError", "sandbox", "synthesize"]

# Loaded on first use: `synthesize` starts Node, and `sandbox` needs pytest.
_MODULES = {"Sandbox": "cluster", "SandboxError": "client", "sandbox": "plugin", "synthesize": "snapshot"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
