"""One stack with the arguments and constructs that apps which already run turn out to need."""

from cdktf_homelab import (
    ClaimTemplate,
    ConfigMap,
    CronJob,
    CsiVolume,
    Deployment,
    EmptyDir,
    Endpoints,
    Existing,
    ExternalSecret,
    Grant,
    HostPath,
    Ingress,
    Mount,
    NfsShare,
    NfsVolume,
    PersistentVolume,
    Port,
    PriorityClass,
    Probe,
    ResourceField,
    Role,
    RoleBinding,
    RoutePath,
    Service,
    ServiceAccount,
    StatefulSet,
    Subject,
    VolumeClaim,
)
from tests.helpers import IMAGE

PINNED = f"{IMAGE}@sha256:{'ab' * 32}"


def workloads(stack):
    config = ConfigMap(stack, "config", data={"a": "1", "b": "2"})
    extra = Existing.secret("extra", optional=True)
    web = Deployment(
        stack,
        "web",
        image=PINNED,
        ports=[Port(80, name="http"), Port(9000, name="grpc")],
        service_account=False,
        restart_on_change=False,
        progress_deadline=120,
        priority_class=PriorityClass(stack, "real-low", value=-10, preempt=False, description="${low}"),
        dns_policy="None",
        nameservers=["192.0.2.53"],
        runtime_class="nvidia",
        env={"A": extra["a"], "B": ResourceField("limits.cpu"), "C": ResourceField("limits.memory", divisor="1Mi")},
        env_from=[Existing.config_map("more", optional=True)],
        mounts={
            "/etc/app": Mount(config, name="settings", items={"a": "conf/a.ini"}),
            "/etc/extra": extra,
            "/host": Mount(HostPath("/"), name="root", propagation="HostToContainer"),
            "/tmp": EmptyDir(),
        },
        volume_order=["root", "extra"],
        readiness=Probe.http(host="127.0.0.1"),
        startup=Probe.grpc("grpc", service="app"),
    )
    CronJob(
        stack,
        "sweep",
        image=IMAGE,
        schedule="@daily",
        selector=False,
        job_labels={"a": "b"},
        job_annotations={"c": "d"},
    )
    data = ClaimTemplate("data", size="1Gi", labels={"a": "b"}, annotations={"backup.example.com/when": "daily"})
    StatefulSet(stack, "db", image=IMAGE, mounts={"/data": data}, partition=0, service_ports=[5432], history=3)
    return web


def routes(stack, web):
    nas = Service(stack, "nas", ports=[Port(80, target=5000), Port(443, name="https")])
    Endpoints(stack, "nas", addresses=["192.0.2.11", "192.0.2.10"], service=nas)
    paths = ["/", RoutePath("/nas", service=nas, type="Exact"), RoutePath("/chart", service="chart", port="web")]
    Ingress(
        stack,
        "web",
        service=web.expose(),
        port="http",
        paths=paths,
        path_type="ImplementationSpecific",
        tls=False,
        dns=None,
        entry_point=None,
    )


def access(stack, people=True):
    grants = [Grant(verbs=["get"], resources=["pods"]), Grant(verbs=["get"], urls=["/metrics"], cluster_wide=True)]
    account = ServiceAccount(stack, "agent", grants=grants, role_name="real-reader")
    jobs = Grant(verbs=["list"], resources=["jobs", "deployments"], api_group=["batch", "apps"])
    subjects = [Subject.user("ann@example.com"), Subject.group("admins")] if people else []
    subjects += [account, Subject.service_account("other", namespace="kube-system")]
    role = Role(stack, "real-jobs", grants=[jobs], namespace="default")
    RoleBinding(stack, "real-jobs", role=role, subjects=subjects, namespace="default")
    RoleBinding(stack, "real-view", cluster_role="view", cluster_wide=True, subjects=[Subject.group("guests")])


def storage(stack):
    NfsVolume(stack, "media", server="nas.example.com", path="/media", volume_name="real-media", storage_class="nfs")
    disk = PersistentVolume(stack, "real-disk", source=HostPath("/mnt/a"), size="5Gi", nodes=["one"], local=True)
    VolumeClaim(stack, "disk", size="5Gi", volume=disk)
    PersistentVolume(stack, "real-nfs", source=NfsShare(server="192.0.2.10", path="/a"), size="1Gi", storage_class=None)
    share = CsiVolume(driver="csi.example.com", handle="one", attributes={"source": "//nas/a"}, fs_type="ext4")
    PersistentVolume(stack, "real-csi", source=share, size="1Gi", access="ReadWriteMany", mount_options=["ro"])
    VolumeClaim(stack, "csi", size="1Gi", access="ReadWriteMany", volume="real-csi", storage_class="static")


def build(stack, people=True):
    routes(stack, workloads(stack))
    access(stack, people)
    storage(stack)
    ExternalSecret(stack, "db", extract="db", secret_labels={"a": "b"}, secret_annotations={"c": "d"})
