"""Talos and Kubernetes versions, and which go together."""

from __future__ import annotations

from typing import NamedTuple


class Version(NamedTuple):
    """A release such as v1.12.6."""

    major: int
    minor: int
    patch: int = 0

    @classmethod
    def parse(cls, text: str) -> Version:
        """Read `v1.12.6` or `v1.12`."""
        return cls(*map(int, text.removeprefix("v").split(".")))

    @property
    def series(self) -> str:
        """The minor release, such as `v1.12`."""
        return f"v{self.major}.{self.minor}"

    def __str__(self) -> str:
        return f"{self.series}.{self.patch}"


SUPPORT = {
    "v1.6": range(24, 30),
    "v1.7": range(25, 31),
    "v1.8": range(26, 32),
    "v1.9": range(27, 33),
    "v1.10": range(28, 34),
    "v1.11": range(29, 35),
    "v1.12": range(30, 36),
    "v1.13": range(31, 37),
}
"""The Kubernetes 1.x minor versions that each Talos series runs."""

# The defaults are part of the file format. Running clusters depend on them: add rows, but never change one.
DEFAULT_TALOS = "v1.12.6"
DEFAULT_KUBERNETES = {
    "v1.6": "v1.29.3",
    "v1.7": "v1.30.0",
    "v1.8": "v1.31.1",
    "v1.9": "v1.32.0",
    "v1.10": "v1.33.0",
    "v1.11": "v1.34.0",
    "v1.12": "v1.34.3",
    "v1.13": "v1.36.0",
}

STEPPING_STONES = {
    "v1.7": "v1.7.7",
    "v1.8": "v1.8.4",
    "v1.9": "v1.9.6",
    "v1.10": "v1.10.9",
    "v1.11": "v1.11.6",
    "v1.12": "v1.12.11",
}
"""The release at which an upgrade stops on its way through a series."""

NODE_ANNOTATIONS = Version(1, 8)
"""The first Talos that can annotate its Node."""
USER_VOLUMES = Version(1, 10)
"""The first Talos with `UserVolumeConfig`, and with an installer image for each platform."""
NETWORK_DOCUMENTS = Version(1, 12)
"""The first Talos whose host name, VIP and mirrors are documents of their own."""


def runs(talos: Version, kubernetes: Version) -> bool:
    """Tell whether a Talos release supports a Kubernetes release."""
    return kubernetes.major == 1 and kubernetes.minor in SUPPORT.get(talos.series, ())
