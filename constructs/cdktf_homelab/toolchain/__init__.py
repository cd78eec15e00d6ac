"""The programs that a project needs: the user's own where they will do, or else pinned ones from a cache.

It imports only the standard library, because the checkout's set-up runs it before anything is installed.
"""

from .cache import prefix
from .launchers import environment, path_with, path_with_our_python
from .mirror import provider_settings
from .pins import ToolError
from .programs import engine, program

__all__ = [
    "ToolError",
    "engine",
    "environment",
    "path_with",
    "path_with_our_python",
    "prefix",
    "program",
    "provider_settings",
]
