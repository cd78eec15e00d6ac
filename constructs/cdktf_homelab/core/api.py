"""The public names of the core."""

from .backends import KubernetesBackend, LocalBackend, PostgresBackend, S3Backend
from .capabilities import Capability
from .drift import DriftRule
from .moves import adopt, move
from .passwords import GeneratedPassword
from .problems import SynthError
from .secrets import SecretValue, SensitiveVariable
from .site import Site

__all__ = [
    "Capability",
    "DriftRule",
    "GeneratedPassword",
    "KubernetesBackend",
    "LocalBackend",
    "PostgresBackend",
    "S3Backend",
    "SecretValue",
    "SensitiveVariable",
    "Site",
    "SynthError",
    "adopt",
    "move",
]
