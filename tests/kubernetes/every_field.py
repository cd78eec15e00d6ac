"""A stack that uses every construct and argument of the app layer."""

from cdktf_homelab import (
    Affinity,
    AppStack,
    Autoresize,
    ClaimTemplate,
    ConfigMap,
    Container,
    CronJob,
    DaemonSet,
    Dashboard,
    Deployment,
    DisruptionBudget,
    EmptyDir,
    Existing,
    ExternalSecret,
    FromStore,
    GeneratedPassword,
    Grant,
    Hook,
    HorizontalPodAutoscaler,
    HostPath,
    Ingress,
    Job,
    LimitRange,
    Manifest,
    Mount,
    Namespace,
    NetworkPolicy,
    NfsShare,
    NfsVolume,
    PodField,
    PodSecurity,
    Port,
    Probe,
    ResourceQuota,
    Secret,
    Security,
    Service,
    ServiceAccount,
    Spread,
    StatefulSet,
    StorageClass,
    TlsSecret,
    Toleration,
    Traffic,
    VolumeClaim,
)

IMAGE = "busybox:1.37"
SCRIPT = "echo \"${FOO} ${FOO:-x} $${BAR} $$${BAZ}\" \\\n  | curl -w '%{http_code} %%{x}'\n"


def build(site):
    stack = AppStack(site, "fields", tier="2-gpu", pod_security="privileged", labels={"a": "b"}, annotations={"c": "d"})
    web = deployment(stack)
    other_kinds(stack, web)
    companions(stack, web)
    return stack


def deployment(stack):
    password = GeneratedPassword(stack, "password", length=20, special=True)
    config = ConfigMap(stack, "config", data={"app.conf": SCRIPT, "blob": b"\xff\x00", "nfd": "e\u0301", "empty": ""})
    secret = Secret(stack, "credentials", data={"password": password, "url": f"db://$${password}@${{HOST}}"})
    pull = ExternalSecret(stack, "pull", keys={"token": FromStore("registry", "token")}, refresh="0")
    fast = StorageClass(
        stack,
        "fields-fast",
        provisioner="csi.example.com",
        parameters={"a.b/c": "${pvc.name}"},
        mount_options=["noatime"],
    )
    claim = VolumeClaim(stack, "data", size="1024Mi", storage_class=fast, autoresize=Autoresize(limit="5Gi"))
    shared = NfsVolume(stack, "shared", server="nas.example.com", path="/srv", size="1.5Ti", mount_options=["hard"])
    grants = [
        Grant(verbs=["get"], resources=["configmaps"], names=["config"]),
        Grant(verbs=["list"], resources=["nodes"], cluster_wide=True),
        Grant(cluster_role="view"),
    ]
    return Deployment(
        stack,
        "web",
        image="registry.example.com/web:1.0",
        container_name="main",
        replicas=1,
        min_ready=5,
        history=3,
        timeout=900,
        command=["sh", "-c", SCRIPT],
        args=["--flag", "${arg}"],
        working_dir="/srv",
        pull_policy="Never",
        ports=[Port(8080, name="http"), Port(53, name="dns", protocol="UDP")],
        env={
            "TEXT": "${HOME}",
            "EMPTY": "",
            "NUMBER": 3,
            "FLAG": True,
            "FROM_SECRET": secret["password"],
            "FROM_CONFIG": config["app.conf"],
            "NODE": PodField("spec.nodeName"),
            "ROUTED": password,
        },
        env_from=[secret, Existing.config_map("elsewhere")],
        mounts={
            "/data": claim,
            "/shared": shared,
            "/etc/app.conf": Mount(config, sub_path="app.conf", read_only=True),
            "/secret": Mount(secret, mode=0o600),
            "/tmp": EmptyDir(),
            "/cache": EmptyDir("cache", in_memory=True, size="64Mi"),
            "/dev/dri": HostPath("/dev/dri", type="Directory"),
            "/media": NfsShare(server="nas.example.com", path="/media"),
        },
        cpu=0.25,
        cpu_limit="2000m",
        memory="0.5Gi",
        memory_limit="1Gi",
        requests={"ephemeral-storage": "1Gi"},
        limits={"ephemeral-storage": "2Gi", "nvidia.com/gpu": 1},
        readiness=Probe.http("/ready", port="http", https=True, headers={"X-A": "b"}, period=5, successes=2),
        liveness=Probe.tcp(delay=7, timeout=2, failures=4),
        startup=Probe.exec(["true"], failures=30),
        post_start=Hook.http("/started"),
        pre_stop=Hook.exec(["sleep", "5"]),
        security=Security(
            user=1001,
            group=1002,
            read_only_root=True,
            add_capabilities=["NET_ADMIN"],
            drop_capabilities=["ALL"],
            seccomp="Unconfined",
        ),
        stdin=True,
        tty=True,
        init_containers=[
            Container("first", image=IMAGE, security=Security(user=0, privileged=True), mounts={"/data": claim}),
            Container("second", image=IMAGE),
        ],
        sidecars=[Container("proxy", image=IMAGE, ports=[Port(9000, node_port=9000)], mounts={"/tmp": EmptyDir()})],
        labels={"team": "a"},
        annotations={"example.com/note": "${x}"},
        pod_labels={"role": "web"},
        pod_annotations={"example.com/scrape": "true"},
        reload=True,
        pull_secrets=[pull],
        service_account=ServiceAccount(stack, "web", grants=grants),
        mount_token=False,
        pod_security=PodSecurity(
            user=1000,
            group=1000,
            non_root=True,
            fs_group=2000,
            fs_group_change="OnRootMismatch",
            supplemental_groups=[44],
            seccomp="RuntimeDefault",
            sysctls={"kernel.shm_rmid_forced": "1"},
        ),
        node_selector={"kubernetes.io/arch": "amd64"},
        node_name="node1",
        affinity=[
            Affinity.avoid_nodes("node4"),
            Affinity.node_label("gpu"),
            Affinity.on_nodes("node1", "node2", weight=10),
            Affinity.near({"app": "cache"}, topology="topology.kubernetes.io/zone", weight=20),
            Affinity.apart(),
        ],
        tolerations=[
            Toleration("gpu", value="yes", effect="NoSchedule"),
            Toleration("node.kubernetes.io/unreachable", effect="NoExecute", seconds=30),
        ],
        spread=[Spread(max_skew=2, required=True)],
        priority_class="system-cluster-critical",
        host_network=False,
        host_pid=True,
        dns_policy="Default",
        grace_period=0,
        service_links=False,
    )


def other_kinds(stack, web):
    data = ClaimTemplate("data", size="2Gi", storage_class="slow")
    StatefulSet(stack, "db", image=IMAGE, replicas=0, parallel=True, min_ready=3, mounts={"/data": data})
    StatefulSet(stack, "manual", image=IMAGE, strategy="OnDelete", service_name="db-headless")
    DaemonSet(stack, "agent", image=IMAGE, port=9100, host_network=True, max_unavailable="10%", min_ready=45)
    DaemonSet(stack, "surging", image=IMAGE, max_surge=1, tolerations=[Toleration()])
    DaemonSet(stack, "manual", image=IMAGE, strategy="OnDelete")
    Job(
        stack,
        "migrate",
        image=IMAGE,
        restart="OnFailure",
        deadline=60,
        backoff=0,
        ttl=600,
        completions=2,
        parallelism=2,
    )
    CronJob(
        stack,
        "prune",
        image=IMAGE,
        schedule="0 3 * * MON-FRI",
        time_zone="Europe/Berlin",
        suspend=True,
        concurrency="Replace",
        successful_history=0,
        failed_history=2,
        starting_deadline=100,
        deadline=50,
        backoff=0,
        ttl=0,
        affinity=[Affinity.near(web)],
    )


def companions(stack, web):
    api = Deployment(stack, "api", image=IMAGE, port=3000, cpu="100m", memory="64Mi", max_surge=1, max_unavailable=0)
    HorizontalPodAutoscaler(stack, "api", target=api, min_replicas=2, max_replicas=4, cpu_percent=70, memory_percent=90)
    DisruptionBudget(stack, "api", target=api, max_unavailable=1)
    tls = TlsSecret(stack, "tls", certificate="-----BEGIN CERTIFICATE-----", key=GeneratedPassword(stack, "key"))
    api.expose(port=80, host="api", dns="proxied", tls=tls, dashboard=Dashboard(group="Tools"))
    service = web.expose()
    Ingress(stack, "open", service=service, host="www.example.org", path="/open", public=True, middlewares=["strip"])
    Service(stack, "nodes", target=api, ports=[Port(80, node_port=30080)], type="NodePort", traffic_policy="Local")
    Service(
        stack,
        "lan",
        target=web,
        ports=[Port(53, protocol="UDP", target="dns")],
        type="LoadBalancer",
        load_balancer_ip="192.0.2.5",
    )
    Service(stack, "alias", type="ExternalName", external_name="db.example.com")
    other = Namespace(stack, "fields-other")
    ResourceQuota(stack, "quota", hard={"requests.cpu": 1.5, "limits.memory": "8192Mi", "pods": 1000}, namespace=other)
    LimitRange(
        stack,
        "limits",
        default_requests={"cpu": "10m"},
        maximum={"memory": "4Gi"},
        minimum={"memory": "8Mi"},
        namespace=other,
    )
    incoming = [Traffic(pods=web, ports=[3000]), Traffic(namespace=other), Traffic(cidr="192.0.2.0/24")]
    NetworkPolicy(stack, "api", target=api, ingress=incoming, egress=[Traffic(ports=[Port(53, protocol="UDP")])])
    NetworkPolicy(stack, "closed", ingress=[], namespace=other)
    spec = {"stripPrefix": {"prefixes": ["/open", "/${literal}"]}}
    Manifest(stack, "strip", api_version="traefik.io/v1alpha1", kind="Middleware", spec=spec)
