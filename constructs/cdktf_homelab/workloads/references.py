"""The ConfigMaps, Secrets and claims that a pod uses, and what must restart it when they change."""

from __future__ import annotations

from ..core.component import report
from ..errors import did_you_mean
from ..kubernetes.base import PodOwner
from ..kubernetes.config import Existing, Keyed, Secret, SecretSource
from ..kubernetes.storage import Claim
from ..model.secrets import SecretValue
from ..terraform.documents import Json
from ..terraform.templates import literal

CONFIG_HASH = "cdktf-homelab/config-hash"


def kind_of(source: Keyed | Claim | Existing) -> str:
    """The kind of object that a pod sees."""
    if isinstance(source, Existing):
        return source.kind
    return "Secret" if isinstance(source, SecretSource) else source._kind


def optional(source: Keyed | Claim | Existing) -> Json:
    """What a reference says if pods may start without its object."""
    return {"optional": True} if isinstance(source, Existing) and source.optional else {}


class References:
    """Gathers what one pod refers to."""

    def __init__(self, owner: PodOwner) -> None:
        self.owner = owner
        self._used: dict[Keyed, None] = {}
        self._routed: dict[str, str | SecretValue] = {}
        self._routed_name = f"{owner.name}-{owner._kind.lower()}-env"

    def name(self, source: Keyed | Claim | Existing, *, in_env: bool = False) -> str:
        """The name of an object that the pod uses, as a template."""
        if isinstance(source, Existing):
            if in_env and source.kind == "PersistentVolumeClaim":
                report(self.owner, f"the claim {source.name!r} is used in env", "Pass a Secret or ConfigMap.")
            return literal(source.name)
        if isinstance(source, Keyed):
            self._used[source] = None
        return self.owner._refer(source)

    def check_key(self, source: Keyed | Existing, key: str) -> None:
        """Report a key that ``source`` is known not to have."""
        if isinstance(source, Keyed) and source._keys is not None and key not in source._keys:
            report(self.owner, f"{source.name!r} has no key {key!r}", did_you_mean(key, source._keys))

    def check_env_key(self, source: Keyed | Existing, key: str) -> None:
        """Report a key that an env variable cannot read."""
        self.check_key(source, key)
        if isinstance(source, Keyed) and key in source._binary_keys:
            message = f"its env reads the key {key!r} of {source.name!r}, which holds bytes, so its pods cannot start"
            fix = "Mount it as a file, or give the ConfigMap a str, in Unicode's composed form (NFC)."
            report(self.owner, message, fix, warning=True)

    def route(self, key: str, value: str | SecretValue) -> Json:
        """Put a secret env value in the workload's own Secret, and return the reference to it."""
        self._routed[key] = value
        return {"secret_key_ref": {"name": literal(self._routed_name), "key": literal(key)}}

    def finish(self, *, restart: bool) -> dict[str, str]:
        """Declare the workload's own Secret. Returns the pod annotation that changes with the content it uses."""
        if self._routed:
            self.name(Secret(self.owner, self._routed_name, data=self._routed, namespace=self.owner._home()))
        parts = [part for source in self._used if restart and (part := source._fingerprint(self.owner))]
        if all(part.startswith('"') for part in parts):
            return {CONFIG_HASH: "-".join(part.strip('"') for part in parts)} if parts else {}
        hashed = f"sha256(jsonencode([{', '.join(parts)}]))"
        secret = any(part.startswith("kubernetes_secret") for part in parts)
        return {CONFIG_HASH: f"${{nonsensitive({hashed})}}" if secret else f"${{{hashed}}}"}
