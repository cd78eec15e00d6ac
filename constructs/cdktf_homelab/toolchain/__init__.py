"""The programs that a project needs: the user's own where they will do, or else pinned ones from a cache.

It imports only the standard library, because the checkout's set-up runs it before anything is installed.
"""

from .cache import prefix
from .launchers import environment
from .mirror import provider_settings
from .pins import ToolError
from .programs import engine, program

__all__ = ["ToolError", "engine", "environment", "prefix", "program", "provider_settings"]
