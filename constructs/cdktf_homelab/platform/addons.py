"""Services that are one chart with few choices."""

from __future__ import annotations

from typing import Unpack

from ..core.arguments import checked
from ..core.site import Site
from ..model.capabilities import AUTORESIZER, RELOADER, Capability
from .catalogue import CatalogueService, Chart, ChartOptions


class Reloader(CatalogueService):
    """Restarts workloads when a Secret or ConfigMap that they name changes.

    Args:
        scope: The site.
        name: The name of its stack.
    """

    _chart = Chart("reloader", "2.2.16", "https://stakater.github.io/stakater-charts", "reloader")

    @checked
    def __init__(self, scope: Site, name: str = "reloader", **options: Unpack[ChartOptions]) -> None:
        # By default it adds a variable to the containers. An annotation is something that a drift rule can ignore.
        super().__init__(scope, name, options, {"reloader": {"reloadStrategy": "annotations"}}, provides=[RELOADER])


class MetricsServer(CatalogueService):
    """The CPU and memory figures behind ``kubectl top`` and autoscalers.

    Args:
        scope: The site.
        name: The name of its stack.
        verify_kubelets: Check the kubelets' certificates. Talos and kubeadm kubelets sign their own unless set up to
            request one from the cluster, and then fail this check.
    """

    _chart = Chart("metrics-server", "3.13.1", "https://kubernetes-sigs.github.io/metrics-server", "kube-system")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "metrics-server",
        *,
        verify_kubelets: bool = False,
        **options: Unpack[ChartOptions],
    ) -> None:
        values = {} if verify_kubelets else {"args": ["--kubelet-insecure-tls"]}
        super().__init__(scope, name, options, values, provides=[Capability.service("metrics-server")])


class SnapshotController(CatalogueService):
    """The CRDs and the controller of CSI volume snapshots.

    Args:
        scope: The site.
        name: The name of its stack.
    """

    _chart = Chart("snapshot-controller", "5.2.0", "https://piraeus.io/helm-charts", "kube-system")

    @checked
    def __init__(self, scope: Site, name: str = "snapshot-controller", **options: Unpack[ChartOptions]) -> None:
        provides = [Capability.crds("snapshot.storage.k8s.io"), Capability.crds("groupsnapshot.storage.k8s.io")]
        super().__init__(scope, name, options, {}, provides=provides)


class NfsDriver(CatalogueService):
    """The CSI driver that mounts an ``NfsVolume``.

    Args:
        scope: The site.
        name: The name of its stack.
    """

    _chart = Chart(
        "csi-driver-nfs",
        "4.13.4",
        "https://raw.githubusercontent.com/kubernetes-csi/csi-driver-nfs/master/charts",
        "kube-system",
        privileged=True,
    )

    @checked
    def __init__(self, scope: Site, name: str = "csi-driver-nfs", **options: Unpack[ChartOptions]) -> None:
        values = {"controller": {"enableSnapshotter": False}}  # Static volumes have no use for it, or for its CRDs.
        super().__init__(scope, name, options, values, provides=[Capability.csi_driver("nfs.csi.k8s.io")])


class VolumeAutoresizer(CatalogueService):
    """pvc-autoresizer, which grows the claims that have ``autoresize``. It reads their usage from the kubelets.

    Args:
        scope: The site.
        name: The name of its stack.
    """

    _chart = Chart("pvc-autoresizer", "0.19.0", "https://topolvm.github.io/pvc-autoresizer", "pvc-autoresizer")

    @checked
    def __init__(self, scope: Site, name: str = "pvc-autoresizer", **options: Unpack[ChartOptions]) -> None:
        values = {
            "controller": {"args": {"useK8sMetricsApi": True}},
            # The webhook only sizes new claims after their group, and would stand in the way of every claim.
            "webhook": {"pvcMutatingWebhook": {"enabled": False}},
        }
        super().__init__(scope, name, options, values, provides=[AUTORESIZER])
