"""Talos clusters from one YAML file, and GitOps for them.

The constructs load on first use, because ``homelab clusters check`` must work without Node.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .argocd import ArgoCd
    from .cluster import TalosCluster
    from .from_file import Clusters
    from .github import GitHubRepository
    from .hosts import LibvirtNodes, ProxmoxNodes
    from .netris import NetrisOperator
    from .options import ClusterVersions, NodeDisk, NodeNetwork, NodePool

__all__ = [
    "ArgoCd",
    "ClusterVersions",
    "Clusters",
    "GitHubRepository",
    "LibvirtNodes",
    "NetrisOperator",
    "NodeDisk",
    "NodeNetwork",
    "NodePool",
    "ProxmoxNodes",
    "TalosCluster",
]

_MODULES = {
    "ArgoCd": "argocd",
    "Clusters": "from_file",
    "GitHubRepository": "github",
    "LibvirtNodes": "hosts",
    "NetrisOperator": "netris",
    "ProxmoxNodes": "hosts",
    "TalosCluster": "cluster",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'options')}"), name)
