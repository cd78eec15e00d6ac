"""The public names of the core."""

from ..errors import SynthError
from ..model.backends import KubernetesBackend, LocalBackend, PostgresBackend, S3Backend
from ..model.capabilities import Capability
from ..model.drift import DriftRule
from ..model.secrets import SecretValue, SensitiveVariable
from .moves import adopt, move
from .passwords import GeneratedPassword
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
