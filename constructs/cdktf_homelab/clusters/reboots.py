"""Which parts of a machine configuration Talos reads only while it boots.

The provider asks each node, but takes a node that does not answer for one that needs no reboot. So a plan decides by
this table, and the node's answer only catches what was changed by hand.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..terraform.documents import Json
from .versions import Version

_LIVE = {
    *("ca", "acceptedCAs", "certSANs", "time", "install", "network", "sysfs", "sysctls", "logging", "controlPlane"),
    *("kubelet", "kernel", "registries", "pods", "seccompProfiles", "nodeLabels", "nodeAnnotations", "nodeTaints"),
}
_LIVE_FEATURES = {"kubernetesTalosAPIAccess", "kubePrism", "hostDNS", "imageCache", "nodeAddressSortAlgorithm"}
_DROPS_FEATURES = Version(1, 12)
"""The first form without `rbac`, `stableHostname` and `apidCheckExtKeyUsage`. No other form takes a reboot."""


def read_at_boot(patches: Iterable[Json], contract: Version) -> Json:
    """What cannot change without a reboot. States hold it, so another form would ask every cluster to upgrade."""
    parts = []
    for patch in patches:
        machine = _without(patch.get("machine"), _LIVE)
        if features := _without(machine.pop("features", None), _LIVE_FEATURES):
            machine["features"] = features
        if machine:
            parts.append(machine)
    return {"machine": parts, "old_features": contract < _DROPS_FEATURES}


def _without(section: object, keys: set[str]) -> Json:
    return {key: value for key, value in section.items() if key not in keys} if isinstance(section, dict) else {}
