"""Where the Talos image factory serves an image with a given set of extensions."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from .versions import USER_VOLUMES, Version

PUBLIC_FACTORY = "https://factory.talos.dev"


@dataclass(frozen=True)
class Schematic:
    """A set of system extensions at one factory."""

    factory: str
    extensions: tuple[str, ...]
    """The extensions, sorted."""
    platform: str = "nocloud"

    @classmethod
    def of(cls, factory: str, extensions: Iterable[str], *, metal: bool = False) -> Schematic:
        """Build the schematic for extensions in any order."""
        return cls(factory.rstrip("/"), tuple(sorted(set(extensions))), "metal" if metal else "nocloud")

    @property
    def text(self) -> str:
        """The schematic, byte for byte as the factory writes it before hashing."""
        if not self.extensions:
            return "customization: {}\n"
        items = "".join(f"            - {name}\n" for name in self.extensions)
        return f"customization:\n    systemExtensions:\n        officialExtensions:\n{items}"

    @property
    def id(self) -> str:
        """The factory's id. Knowing it at synth keeps every machine configuration known at plan time."""
        return hashlib.sha256(self.text.encode()).hexdigest()

    def disk_image(self, talos: Version) -> str:
        """The URL of the disk image. It is the qcow2 one, because libvirt's provider cannot unpack the default."""
        return f"{self.factory}/image/{self.id}/{talos}/nocloud-amd64.qcow2"

    def iso(self, talos: Version) -> str:
        """The URL of the image from which a physical machine boots into maintenance mode."""
        return f"{self.factory}/image/{self.id}/{talos}/metal-amd64.iso"

    def installer(self, talos: Version) -> str:
        """The installer image, which upgrades use."""
        repository = f"{self.platform}-installer" if talos >= USER_VOLUMES else "installer"
        return f"{self.factory.partition('://')[2]}/{repository}/{self.id}:{talos}"
