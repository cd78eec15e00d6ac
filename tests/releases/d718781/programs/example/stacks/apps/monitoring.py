"""Metrics from every node, and a status page from a Helm chart."""

from pathlib import Path

from cdktf_homelab import AppStack, DaemonSet, HelmRelease, HostPath, Mount, Probe, Site, Toleration


def build(site: Site) -> None:
    monitoring = AppStack(site, "monitoring", tier="1-cluster", pod_security="privileged")
    exporter = DaemonSet(
        monitoring,
        "node-exporter",
        image="quay.io/prometheus/node-exporter:v1.9.1",
        args=["--path.rootfs=/host"],
        port=9100,
        memory="64Mi",
        host_network=True,
        host_pid=True,
        mounts={"/host": Mount(HostPath("/"), read_only=True)},
        tolerations=[Toleration()],
        readiness=Probe.http(),
    )
    exporter.expose(type="Headless")
    chart = Path(__file__).parent / "charts" / "status-page"
    HelmRelease(monitoring, "status-page", chart=chart, values={"message": "All quiet, nothing to report."})
