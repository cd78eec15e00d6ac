"""The example's Talos cluster, and GitOps on it."""

from pathlib import Path

from cdktf import App

from cdktf_homelab import ArgoCd, Clusters, LibvirtNodes, Site, TalosCluster

FILE = Path(__file__).parents[1] / "clusters.yaml"


def build(app: App) -> TalosCluster:
    """Make every cluster in clusters.yaml, and return the one that the site runs on."""
    host = LibvirtNodes(uri="qemu+sshcmd://virt@kvm.example.com/system", key_file="~/.ssh/homelab")
    return Clusters(app, FILE, host=host)["home"]


def gitops(site: Site) -> None:
    """Add Argo CD at argocd.internal.example.com."""
    ArgoCd(site, host="argocd", issuer="letsencrypt")
