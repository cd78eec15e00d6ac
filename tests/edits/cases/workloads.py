"""Workloads, and the options of their pods and containers."""

from functools import partial

from cdktf_homelab import (
    Affinity,
    Backup,
    BackupTarget,
    ClaimTemplate,
    Container,
    DriftRule,
    EmptyDir,
    Existing,
    Hook,
    HostPath,
    Mount,
    NfsShare,
    PodField,
    PodSecurity,
    Port,
    Probe,
    ResourceField,
    Security,
    SensitiveVariable,
    Spread,
    Toleration,
)
from tests.edits.case import WORKLOADS, Case
from tests.helpers import IMAGE

BASES = {name: {"image": IMAGE} for name in WORKLOADS.split()} | {"CronJob": {"image": IMAGE, "schedule": "@daily"}}

pod = partial(Case, WORKLOADS, together=True)
"""An option of every workload, which no other such option conflicts with."""
alone = partial(Case, "Deployment")
"""An option of every workload that needs an object of its own. They all render it alike."""

PROXY = Container("proxy", image="proxy:latest", cpu="5m", memory="8Mi", security=Security(user=7), args=["-v"])
WORKER = Container("worker", image="worker:1", env={"A": "1"}, port=9100)
SETUP = Container("setup", image="setup:latest", memory="8Mi")
LOCKED = Security(user=5, group=6, non_root=True, read_only_root=True, drop_capabilities=["ALL"], seccomp="Unconfined")
OPEN = Security(privileged=True, escalation=True, add_capabilities=["NET_ADMIN"])
OWNED = PodSecurity(user=5, group=6, non_root=True, fs_group=7, fs_group_change="OnRootMismatch")
TUNED = PodSecurity(supplemental_groups=[8], seccomp="RuntimeDefault", sysctls={"net.ipv4.tcp_syncookies": "1"})
SLOW = Probe.http("/up", port=80, https=True, headers={"A": "b"}, delay=5, period=6, timeout=7, failures=8)
DATA, LOGS = ClaimTemplate("data", size="1Gi"), ClaimTemplate("logs", size="2Gi")
LABELLED = ClaimTemplate("data", size="1Gi", labels={"a": "1"}, annotations={"b": "2"})
SHARED = ClaimTemplate("data", size="1Gi", storage_class="slow", access="ReadWriteMany")
KEY = SensitiveVariable("full")
DAILY = Backup(target=BackupTarget(bucket="first", access_key=KEY, secret_key=KEY), password=KEY)
ELSEWHERE = BackupTarget(bucket="second", access_key=KEY, secret_key=KEY, region="eu", endpoint="s3.test", prefix="a")
KEPT = {"keep_daily": 1, "keep_weekly": 2, "keep_monthly": 3}
DUMPED = Backup(target=ELSEWHERE, password=KEY, every="1h", dump='date > "${DUMP}/a"', image="restic:1", **KEPT)
BACKED_UP = [{"/data": ClaimTemplate("data", size="1Gi", backup=backup)} for backup in (DAILY, DUMPED)]


def in_pod(**fields):
    return {"spec": {"template": {"spec": fields}}}


def mounts(given):
    return {
        "/config": Mount(given.config, sub_path="a", read_only=True, mode=0o600),
        "/tmp": EmptyDir("tmp", in_memory=True, size="8Mi"),
        "/host": Mount(HostPath("/srv", type="Directory"), name="host", propagation="HostToContainer"),
        "/items": Mount(Existing.secret("other", optional=True), items={"a": "b"}),
        "/nfs": NfsShare(server="nas.example.com", path="/films"),
        "/secret": given.secret,
    }


CASES = [
    pod("image", "app:latest", "app:2"),
    pod("container_name", "one", "two"),
    pod("command", ["sh", "-c"]),
    pod("args", ["", "b"]),
    pod("working_dir", "/a", "/b"),
    pod("pull_policy", "Never", "Always"),
    pod("port", 8000, 8001),
    pod("ports", [Port(53, name="dns", protocol="UDP", node_port=53), 443]),
    pod(
        "env",
        lambda given: {
            "A": given.config["a"],
            "B": "text",
            "C": "",
            "E": SensitiveVariable("full"),
            "D": PodField("metadata.name"),
        },
    ),
    pod("env_from", lambda given: [given.config, Existing.secret("other")]),
    Case("Deployment DaemonSet Job CronJob", "mounts", mounts, together=True),
    pod("cpu", "10m", 0.5),
    pod("cpu_limit", 1, "2000m", empty=False),
    pod("memory", "64Mi", "0.5Gi"),
    pod("memory_limit", "1Gi", "2Gi"),
    pod("requests", {"ephemeral-storage": "1Gi"}, {"ephemeral-storage": "2Gi"}),
    pod("limits", {"nvidia.com/gpu": 1, "ephemeral-storage": "3Gi"}),
    pod("readiness", Probe.tcp(80, successes=2), SLOW),
    pod("liveness", SLOW, Probe.exec(["true"])),
    pod("startup", Probe.exec(["true"], period=2), Probe.grpc(80, service="up")),
    pod("post_start", Hook.exec(["true"]), Hook.http("/start", port=80)),
    pod("pre_stop", Hook.http("/stop", port=80, https=True), Hook.exec(["true"])),
    pod("security", LOCKED, OPEN),
    pod("stdin", True),
    pod("tty", True),
    pod("sidecars", [PROXY, WORKER]),
    pod("init_containers", [SETUP, Container("migrate", image="migrate:1")]),
    pod("labels", {"a": "", "example.kubernetes.io/b": "2"}),
    pod("annotations", {"a": "1", "example.kubernetes.io/b": ""}),
    pod("pod_labels", {"a": "1", "b": ""}),
    pod("pod_annotations", {"a": "", "b": "2"}),
    pod("selector_as_labels", False),
    pod("host_ipc", True),
    pod("reload", True),
    pod("service_account", "other", lambda given: given.account),
    pod("mount_token", False, True),
    pod("service_links", False, True),
    pod("pod_security", OWNED, TUNED),
    pod("node_selector", {"a": "1", "b": ""}),
    pod("affinity", [Affinity.on_nodes("a"), Affinity.apart(weight=5), Affinity.near({"app": "db"})]),
    pod("tolerations", [Toleration("a", value="1", effect="NoExecute", seconds=5), Toleration()]),
    pod("spread", [Spread("zone", max_skew=2, required=True), Spread()]),
    pod("priority_class", "system-node-critical", "system-cluster-critical"),
    pod("runtime_class", "nvidia", "gvisor"),
    pod("host_pid", True),
    pod("dns_policy", "Default", "ClusterFirstWithHostNet"),
    pod("grace_period", 5, 60),
    alone("node_name", "a", "b"),
    Case("StatefulSet", "node_name", "a", needs={"mounts": {"/data": DATA}}),
    Case("DaemonSet Job CronJob", "node_name", "a", empty=False),
    alone("mounts", {"/data": Existing.claim("other")}, empty=False),
    alone("pull_secrets", [Existing.secret("a"), Existing.secret("b")]),
    alone("env", {"A": SensitiveVariable("full")}, {"A": SensitiveVariable("blank")}),
    alone(
        "env",
        {"A": ResourceField("limits.cpu"), "B": ResourceField("requests.memory", divisor="1024Ki", container="main")},
        needs={"container_name": "main"},
    ),
    alone("selector", {"app": "one"}, {"app": "two"}),
    alone("host_network", True, needs={"port": 80}),
    alone("drift", [DriftRule.keel()], [DriftRule.ci_image()], needs={"sidecars": [WORKER]}),
    alone("sidecars", [PROXY, WORKER], needs={"drift": [DriftRule.keel()]}),
    alone("container_name", "one", needs={"drift": [DriftRule.keel()]}),
    alone("patch", in_pod(hostname="one", runtimeClassName="a"), in_pod(schedulerName="other", subdomain="b")),
    alone("patch", in_pod(readinessGates=[{"conditionType": "example.com/ready"}]), in_pod(hostIPC=True)),
    alone(
        "patch",
        in_pod(containers=[{"name": "main", "terminationMessagePolicy": "FallbackToLogsOnError"}]),
        needs={"container_name": "main"},
    ),
    alone("nameservers", ["192.0.2.1"], ["192.0.2.2", "192.0.2.1"]),
    alone("service_account", False),
    alone("restart_on_change", False, needs={"env_from": lambda given: [given.config]}),
    alone("volume_order", ["b", "a"], ["a"], needs={"mounts": {"/a": EmptyDir("a"), "/b": EmptyDir("b")}}),
    # The kinds' own arguments.
    Case("Deployment StatefulSet", "replicas", 2, 3, together=True),
    Case("Deployment StatefulSet DaemonSet", "min_ready", 5, 10, together=True),
    Case("Deployment StatefulSet DaemonSet Job", "timeout", 900, 60, together=True),
    Case("Deployment", "history", 2, 3, together=True),
    Case("Deployment", "progress_deadline", 300, 1200, together=True),
    Case("Deployment", "max_surge", 2, "50%", together=True),
    Case("Deployment", "max_unavailable", "10%", 1, together=True),
    Case("Deployment", "strategy", "Recreate", "RollingUpdate"),
    Case("StatefulSet", "strategy", "OnDelete"),
    # The server keeps the pace of the old strategy, and does not use it.
    Case("DaemonSet", "strategy", "OnDelete", unlike=(".updateStrategy.rollingUpdate",)),
    Case("StatefulSet", "partition", 1, 2),
    Case("StatefulSet", "history", 2, empty=False),
    Case("StatefulSet", "service_ports", [80, 81], together=True),
    Case("StatefulSet", "mounts", {"/data": LABELLED}, needs={"mounts": {"/data": DATA}}, empty=False),
    Case("StatefulSet", "volume_order", ["logs"], needs={"mounts": {"/data": DATA, "/logs": LOGS}}),
    Case("StatefulSet", "parallel", True),
    Case("StatefulSet", "service_name", "web", "api"),
    Case("StatefulSet", "mounts", {"/data": DATA, "/logs": LOGS}, refused="claim template"),
    Case("StatefulSet", "mounts", *BACKED_UP, refused="claim template"),
    Case("StatefulSet", "mounts", {"/data": DATA}, {"/data": SHARED}, refused="claim template"),
    Case("DaemonSet", "max_surge", 1, "50%"),
    Case("DaemonSet", "max_unavailable", 2, "50%", together=True),
    Case("Job", "restart", "OnFailure"),
    Case("Job", "deadline", 60, 90),
    Case("Job", "backoff", 1, 2),
    Case("Job", "ttl", 600, 900),
    Case("Job", "completions", 2, 3),
    Case("Job", "parallelism", 2, 3),
    Case("Job", "pod_labels", {"a": "1"}, {"a": "2"}),
    Case("Job", "labels", {"a": "1"}, {"a": ""}),
    Case("CronJob", "schedule", "@hourly", "1 2 * * *", together=True),
    Case("CronJob", "time_zone", "UTC", "Europe/Berlin", together=True),
    Case("CronJob", "job_labels", {"a": "1", "b": ""}, together=True),
    Case("CronJob", "job_annotations", {"a": "", "b": "2"}, together=True),
    Case("CronJob", "suspend", True, together=True),
    Case("CronJob", "concurrency", "Forbid", "Replace", together=True),
    Case("CronJob", "successful_history", 1, 5, together=True),
    Case("CronJob", "failed_history", 3, 5, together=True),
    Case("CronJob", "starting_deadline", 60, 90, together=True),
    Case("CronJob", "restart", "OnFailure", together=True),
    Case("CronJob", "deadline", 60, 90, together=True),
    Case("CronJob", "backoff", 1, 2, together=True),
    Case("CronJob", "ttl", 600, 900, together=True),
]
