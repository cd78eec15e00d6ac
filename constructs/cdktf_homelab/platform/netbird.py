"""A way into the cluster from a NetBird network."""

from __future__ import annotations

from collections.abc import Sequence

from constructs import Construct

from ..core.arguments import checked
from ..core.component import Component, check_url
from ..core.site import Site
from ..kubernetes.app_stack import AppStack
from ..kubernetes.external_secret import FromStore
from ..model.secrets import SecretValue
from ..syntax.urls import with_scheme
from ..workloads.container import PodField
from ..workloads.kinds import DaemonSet
from ..workloads.probes import Probe
from ..workloads.security import Security
from .secrets import make_secret


class NetBirdIngress(Component):
    """A NetBird routing peer on each node. In NetBird, route Traefik's addresses through the peers' group.

    Peers are replaced one at a time, and each must stay up for 45 seconds first, so that routes can fail over.

    Args:
        scope: The site.
        name: The name of its stack, namespace and DaemonSet.
        setup_key: A reusable setup key that makes ephemeral peers, since each new pod is a new peer.
        management_url: The address of a self-hosted management server. Defaults to NetBird's own.
        image: The client's image.
        depends_on: Other constructs, services or stacks that must exist first.
    """

    stack: AppStack
    """Its stack."""
    workload: DaemonSet
    """The peers."""

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "netbird-ingress",
        *,
        setup_key: SecretValue | FromStore,
        management_url: str | None = None,
        image: str = "netbirdio/netbird:0.77.1",
        depends_on: Sequence[Construct] = (),
    ) -> None:
        super().__init__(scope, name)
        self.stack = AppStack(self, name, pod_security="privileged")
        server = {}
        if management_url is not None:
            check_url(self, "management_url", management_url)
            server["NB_MANAGEMENT_URL"] = with_scheme(management_url)
        secret = make_secret(self.stack, "netbird-ingress-setup-key", {"setup-key": setup_key})
        self.workload = DaemonSet(
            self.stack,
            name,
            image=image,
            env={"NB_SETUP_KEY": secret["setup-key"], "NB_HOSTNAME": PodField("spec.nodeName"), **server},
            security=Security(add_capabilities=["NET_ADMIN", "SYS_ADMIN", "SYS_RESOURCE"]),
            readiness=Probe.exec(["netbird", "status", "--check", "ready"], timeout=5),
            liveness=Probe.exec(["netbird", "status", "--check", "live"], timeout=5, delay=30),
            memory="64Mi",
            memory_limit="256Mi",
            mount_token=False,
            max_unavailable=1,
            min_ready=45,
            timeout=600,
            depends_on=depends_on,
        )
        if isinstance(setup_key, FromStore):
            self.workload.waive("rotating-secret", reason="a peer uses the setup key only to join")
