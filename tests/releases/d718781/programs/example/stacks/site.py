"""The example site, from VMs to apps."""

from cdktf import App

from cdktf_homelab import Site

from . import clusters, machines, platform
from .apps import monitoring, notes, openclaw


def build(app: App) -> None:
    """Add every stack. The order of these lines does not matter: synth derives the order of the stacks."""
    machines.build(app)
    site = Site(
        app,
        "example",
        domain="example.com",
        cluster=clusters.build(app),
        middlewares=["traefik/security-headers", "traefik/rate-limit", "traefik/crowdsec"],
    )
    storage = platform.build(site).storage
    clusters.gitops(site)
    openclaw.OpenClaw(site, storage.replicated)
    notes.build(site, storage.replicated)
    monitoring.build(site)
