class Affinity:
    def __init__(self) -> None: ...
    @classmethod
    def apart(
        cls,
        pods: PodOwner | Mapping[str, str | Sequence[str]] | None = None,
        *,
        topology: str = HOSTNAME,
        weight: int | None = None,
    ) -> Affinity: ...
    @classmethod
    def avoid_nodes(cls, *names: str, weight: int | None = None) -> Affinity: ...
    @classmethod
    def near(
        cls,
        pods: PodOwner | Mapping[str, str | Sequence[str]],
        *,
        topology: str = HOSTNAME,
        weight: int | None = None,
    ) -> Affinity: ...
    @classmethod
    def node_label(
        cls,
        key: str,
        *values: str,
        operator: Operator | None = None,
        weight: int | None = None,
    ) -> Affinity: ...
    @classmethod
    def on_nodes(cls, *names: str, weight: int | None = None) -> Affinity: ...

class AppStack(TerraformStack):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        namespace: str | NamespaceLike | None = None,
        create_namespace: bool = True,
        tier: Tier | None = None,
        pod_security: PodSecurityLevel | None = None,
        labels: Mapping[str, str] | None = None,
        annotations: Mapping[str, str] | None = None,
        drift: Sequence[DriftRule] = (),
        checks: Sequence[Check] = (),
        backend: Backend | None = None,
        prevent_destroy: bool = False,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def add_dependency(self, dependency: TerraformStack) -> None: ...
    name: str
    namespace: str
    def needs(self, *capabilities: Capability, reason: str = 'declared in the program') -> None: ...
    def provides(self, *capabilities: Capability) -> None: ...
    def register_incoming_cross_stack_reference(self, from_stack: TerraformStack) -> TerraformRemoteState: ...
    def run_all_validations(self) -> None: ...
    def to_terraform(self) -> Any: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ArgoCd(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'argocd',
        *,
        follow: GitHubRepository | None = None,
        admin_password_hash: SecretValue | None = None,
        host: str | None = None,
        issuer: CertManager | str | None = None,
        registry: str | None = None,
        apps_chart: str | Path | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class Autoresize:
    def __init__(self, *, limit: Quantity, threshold: str = '20%', increase: str = '100%') -> None: ...
    increase: str
    limit: Quantity
    threshold: str

class Backup:
    def __init__(
        self,
        *,
        target: BackupTarget,
        password: SecretValue | FromStore,
        every: str = '24h',
        keep_daily: int = 7,
        keep_weekly: int = 4,
        keep_monthly: int = 6,
        dump: str | None = None,
        image: str = 'docker.io/restic/restic:0.18.1',
    ) -> None: ...
    dump: str | None
    every: str
    image: str
    keep_daily: int
    keep_monthly: int
    keep_weekly: int
    password: SecretValue | FromStore
    target: BackupTarget

class BackupSchedule:
    def __init__(
        self,
        name: str,
        *,
        schedule: str,
        keep_days: int = 14,
        namespaces: Sequence[str] = (),
        target: str | None = None,
        volumes: bool = True,
        secrets: bool | None = None,
    ) -> None: ...
    keep_days: int
    name: str
    namespaces: Sequence[str]
    schedule: str
    secrets: bool | None
    target: str | None
    volumes: bool

class BackupTarget:
    def __init__(
        self,
        *,
        bucket: str,
        access_key: SecretValue | FromStore,
        secret_key: SecretValue | FromStore,
        region: str = 'us-east-1',
        endpoint: str | None = None,
        prefix: str | None = None,
    ) -> None: ...
    access_key: SecretValue | FromStore
    bucket: str
    endpoint: str | None
    prefix: str | None
    region: str
    secret_key: SecretValue | FromStore

class BaseImage(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        url: str | Path,
        pool: StoragePool,
        revision: str | None = None,
        frozen: bool = False,
    ) -> None: ...
    def __str__(self) -> str: ...
    name: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Capability:
    def __init__(self, kind: str, name: str) -> None: ...
    def __str__(self) -> str: ...
    @classmethod
    def cluster_issuer(cls, name: str) -> Capability: ...
    @classmethod
    def crds(cls, group: str, *, kind: str | None = None) -> Capability: ...
    @classmethod
    def csi_driver(cls, name: str) -> Capability: ...
    @classmethod
    def gateway(cls, namespace: str, name: str) -> Capability: ...
    @classmethod
    def ingress_class(cls, name: str) -> Capability: ...
    kind: str
    @classmethod
    def middleware(cls, namespace: str, name: str) -> Capability: ...
    name: str
    @classmethod
    def namespace(cls, name: str) -> Capability: ...
    @classmethod
    def registry(cls, host: str) -> Capability: ...
    @classmethod
    def secret(cls, namespace: str, name: str) -> Capability: ...
    @classmethod
    def secret_store(cls, name: str) -> Capability: ...
    @classmethod
    def service(cls, name: str) -> Capability: ...
    @classmethod
    def storage_class(cls, name: str) -> Capability: ...

class CertManager(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'cert-manager',
        *,
        email: str | None = None,
        dns_token: SecretValue | FromStore | None = None,
        solver: Mapping[str, Any] | None = None,
        issuer: str = 'letsencrypt',
        staging: bool = False,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    issuer: str
    def waive(self, check: str, *, reason: str) -> None: ...

class ChartOptions(TypedDict):
    def __init__(
        self,
        *,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...

class Check:
    def __init__(
        self,
        id: str,
        find: Callable[[Any], Iterable[tuple[Any, ...]] | None],
        *,
        warning: bool = False,
    ) -> None: ...
    find: Callable[[Any], Iterable[tuple[Any, ...]] | None]
    id: str
    warning: bool

class CheckedObject(Protocol):
    annotations: Mapping[str, str]
    containers: Sequence[Mapping[str, Any]]
    kind: str
    labels: Mapping[str, str]
    name: str
    namespace: str
    def neighbours(self, kind: str) -> Sequence[CheckedObject]: ...
    pod: Mapping[str, Any]
    spec: Mapping[str, Any]

class Cilium(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'cilium',
        *,
        addresses: Sequence[str] = (),
        interfaces: Sequence[str] = (),
        api_server: str = 'localhost:7445',
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ClaimTemplate:
    def __init__(
        self,
        name: str,
        *,
        size: Quantity,
        storage_class: StorageClass | str | None = None,
        access: Access = 'ReadWriteOnce',
        labels: Mapping[str, str] | None = None,
        annotations: Mapping[str, str] | None = None,
        backup: Backup | None = None,
    ) -> None: ...
    access: Access
    annotations: Mapping[str, str] | None
    backup: Backup | None
    labels: Mapping[str, str] | None
    name: str
    size: Quantity
    storage_class: StorageClass | str | None

class CloudInit:
    def __init__(
        self,
        *,
        users: Sequence[GuestUser] = (),
        packages: Sequence[str] = (),
        files: Sequence[GuestFile] = (),
        commands: Sequence[str | Sequence[str]] = (),
        extra: Mapping[str, Any] = dict(),
    ) -> None: ...
    commands: Sequence[str | Sequence[str]]
    extra: Mapping[str, Any]
    files: Sequence[GuestFile]
    packages: Sequence[str]
    users: Sequence[GuestUser]

class ClusterVersions:
    def __init__(self, *, talos: str | None = None, k8s: str | None = None, config: str | None = None) -> None: ...
    config: str | None
    k8s: str | None
    talos: str | None

class Clusters(Construct):
    def __contains__(self, name: object) -> bool: ...
    def __getitem__(self, name: str) -> TalosCluster: ...
    def __init__(
        self,
        scope: Construct,
        file: str | Path = CLUSTERS_FILE,
        *,
        host: LibvirtNodes | ProxmoxNodes | None = None,
        hosts: Mapping[str, LibvirtNodes | ProxmoxNodes] | None = None,
        policy: str | Path | None = None,
        image_factory: str = PUBLIC_FACTORY,
        timeout: int = 1200,
        backend: Backend | None = None,
        etcd_snapshots: EtcdSnapshots | None = None,
    ) -> None: ...
    def __iter__(self) -> Iterator[TalosCluster]: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ConfigMap(Construct):
    def __getitem__(self, key: str) -> KeyRef: ...
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        data: Mapping[str, str | bytes | Path],
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Container:
    def __init__(
        self,
        name: str,
        *,
        image: str,
        command: Sequence[str] = ...,
        args: Sequence[str] = ...,
        working_dir: str | None = ...,
        pull_policy: Literal['Always', 'IfNotPresent', 'Never'] | None = ...,
        port: int | None = ...,
        ports: Sequence[int | Port] = ...,
        env: Mapping[str, str | int | bool | SecretValue | KeyRef | PodField | ResourceField] = ...,
        env_from: Sequence[Keyed | Existing] = ...,
        mounts: Mapping[str, Source | Mount] = ...,
        cpu: Quantity | None = ...,
        cpu_limit: Quantity | None = ...,
        memory: Quantity | None = ...,
        memory_limit: Quantity | None = ...,
        requests: Mapping[str, Quantity] = ...,
        limits: Mapping[str, Quantity] = ...,
        readiness: Probe | None = ...,
        liveness: Probe | None = ...,
        startup: Probe | None = ...,
        post_start: Hook | None = ...,
        pre_stop: Hook | None = ...,
        security: Security | None = ...,
        stdin: bool = ...,
        tty: bool = ...,
    ) -> None: ...

class ContainerOptions(TypedDict):
    def __init__(
        self,
        *,
        command: Sequence[str] = ...,
        args: Sequence[str] = ...,
        working_dir: str | None = ...,
        pull_policy: Literal['Always', 'IfNotPresent', 'Never'] | None = ...,
        port: int | None = ...,
        ports: Sequence[int | Port] = ...,
        env: Mapping[str, str | int | bool | SecretValue | KeyRef | PodField | ResourceField] = ...,
        env_from: Sequence[Keyed | Existing] = ...,
        mounts: Mapping[str, Source | Mount] = ...,
        cpu: Quantity | None = ...,
        cpu_limit: Quantity | None = ...,
        memory: Quantity | None = ...,
        memory_limit: Quantity | None = ...,
        requests: Mapping[str, Quantity] = ...,
        limits: Mapping[str, Quantity] = ...,
        readiness: Probe | None = ...,
        liveness: Probe | None = ...,
        startup: Probe | None = ...,
        post_start: Hook | None = ...,
        pre_stop: Hook | None = ...,
        security: Security | None = ...,
        stdin: bool = ...,
        tty: bool = ...,
    ) -> None: ...

class CronJob(PodWorkload, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        schedule: str,
        time_zone: str | None = None,
        suspend: bool = False,
        concurrency: Literal['Allow', 'Forbid', 'Replace'] = 'Allow',
        successful_history: int | None = None,
        failed_history: int | None = None,
        starting_deadline: int | None = None,
        restart: Restart = 'Never',
        deadline: int | None = None,
        backoff: int | None = None,
        ttl: int | None = None,
        job_labels: Mapping[str, str] | None = None,
        job_annotations: Mapping[str, str] | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
        container_name: str | None = ...,
        init_containers: Sequence[Container] = ...,
        sidecars: Sequence[Container] = ...,
        volume_order: Sequence[str] = ...,
        selector: Mapping[str, str] | Literal[False] | None = ...,
        selector_as_labels: bool = ...,
        pod_labels: Mapping[str, str] = ...,
        pod_annotations: Mapping[str, str] = ...,
        reload: bool = ...,
        restart_on_change: bool = ...,
        monitor: Monitor | bool = ...,
        pull_secrets: Sequence[SecretSource | Existing] = ...,
        service_account: ServiceAccount | str | Literal[False] | None = ...,
        mount_token: bool = ...,
        pod_security: PodSecurity | None = ...,
        node_selector: Mapping[str, str] = ...,
        node_name: str | None = ...,
        affinity: Sequence[Affinity] = ...,
        tolerations: Sequence[Toleration] = ...,
        spread: Sequence[Spread] = ...,
        priority_class: PriorityClass | str | None = ...,
        runtime_class: str | None = ...,
        host_network: bool = ...,
        host_pid: bool = ...,
        host_ipc: bool = ...,
        dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None = ...,
        nameservers: Sequence[str] = ...,
        grace_period: int | None = ...,
        service_links: bool = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class CrowdSec(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'crowdsec',
        *,
        traefik: Traefik,
        bouncer_key: SecretValue | FromStore,
        edge_bouncer_key: SecretValue | FromStore | None = None,
        storage_class: StorageClass | str | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class CsiVolume:
    def __init__(
        self,
        *,
        driver: str,
        handle: str,
        attributes: Mapping[str, str] = dict(),
        fs_type: str | None = None,
    ) -> None: ...
    attributes: Mapping[str, str]
    driver: str
    fs_type: str | None
    handle: str

class DaemonSet(PodWorkload, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        strategy: Literal['RollingUpdate', 'OnDelete'] = 'RollingUpdate',
        max_surge: int | str = 0,
        max_unavailable: int | str | None = None,
        min_ready: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
        container_name: str | None = ...,
        init_containers: Sequence[Container] = ...,
        sidecars: Sequence[Container] = ...,
        volume_order: Sequence[str] = ...,
        selector: Mapping[str, str] | Literal[False] | None = ...,
        selector_as_labels: bool = ...,
        pod_labels: Mapping[str, str] = ...,
        pod_annotations: Mapping[str, str] = ...,
        reload: bool = ...,
        restart_on_change: bool = ...,
        monitor: Monitor | bool = ...,
        pull_secrets: Sequence[SecretSource | Existing] = ...,
        service_account: ServiceAccount | str | Literal[False] | None = ...,
        mount_token: bool = ...,
        pod_security: PodSecurity | None = ...,
        node_selector: Mapping[str, str] = ...,
        node_name: str | None = ...,
        affinity: Sequence[Affinity] = ...,
        tolerations: Sequence[Toleration] = ...,
        spread: Sequence[Spread] = ...,
        priority_class: PriorityClass | str | None = ...,
        runtime_class: str | None = ...,
        host_network: bool = ...,
        host_pid: bool = ...,
        host_ipc: bool = ...,
        dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None = ...,
        nameservers: Sequence[str] = ...,
        grace_period: int | None = ...,
        service_links: bool = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Dashboard:
    def __init__(
        self,
        *,
        name: str | None = None,
        description: str | None = None,
        icon: str | None = None,
        group: str | None = None,
    ) -> None: ...
    description: str | None
    group: str | None
    icon: str | None
    name: str | None

class DataDisk:
    def __init__(
        self,
        name: str,
        *,
        size: str,
        mount: str | None = None,
        filesystem: Literal['ext4', 'xfs'] = 'ext4',
        pool: StoragePool | None = None,
        prevent_destroy: bool = True,
    ) -> None: ...
    filesystem: Literal['ext4', 'xfs']
    mount: str | None
    name: str
    pool: StoragePool | None
    prevent_destroy: bool
    size: str

class Deployment(PodWorkload, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        replicas: int | None = None,
        strategy: Literal['RollingUpdate', 'Recreate'] | None = None,
        max_surge: int | str = '25%',
        max_unavailable: int | str = '25%',
        min_ready: int | None = None,
        history: int | None = None,
        progress_deadline: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
        container_name: str | None = ...,
        init_containers: Sequence[Container] = ...,
        sidecars: Sequence[Container] = ...,
        volume_order: Sequence[str] = ...,
        selector: Mapping[str, str] | Literal[False] | None = ...,
        selector_as_labels: bool = ...,
        pod_labels: Mapping[str, str] = ...,
        pod_annotations: Mapping[str, str] = ...,
        reload: bool = ...,
        restart_on_change: bool = ...,
        monitor: Monitor | bool = ...,
        pull_secrets: Sequence[SecretSource | Existing] = ...,
        service_account: ServiceAccount | str | Literal[False] | None = ...,
        mount_token: bool = ...,
        pod_security: PodSecurity | None = ...,
        node_selector: Mapping[str, str] = ...,
        node_name: str | None = ...,
        affinity: Sequence[Affinity] = ...,
        tolerations: Sequence[Toleration] = ...,
        spread: Sequence[Spread] = ...,
        priority_class: PriorityClass | str | None = ...,
        runtime_class: str | None = ...,
        host_network: bool = ...,
        host_pid: bool = ...,
        host_ipc: bool = ...,
        dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None = ...,
        nameservers: Sequence[str] = ...,
        grace_period: int | None = ...,
        service_links: bool = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class DisruptionBudget(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: Deployment | StatefulSet,
        min_available: int | str | None = None,
        max_unavailable: int | str | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class DriftRule:
    def __init__(
        self,
        *,
        marker: str,
        reason: str,
        kinds: Sequence[str],
        paths: Sequence[str],
        where: Callable[[Mapping[str, Any]], bool] | None = None,
    ) -> None: ...
    @classmethod
    def autoresized(cls) -> DriftRule: ...
    @classmethod
    def autoscaled(cls) -> DriftRule: ...
    @classmethod
    def ci_image(cls, *containers: str) -> DriftRule: ...
    @classmethod
    def keel(cls, *containers: str) -> DriftRule: ...
    kinds: Sequence[str]
    marker: str
    @classmethod
    def metallb(cls) -> DriftRule: ...
    paths: Sequence[str]
    reason: str
    @classmethod
    def stamped_labels(cls, *labels: str, kinds: Sequence[str] = ('Namespace', 'Secret', *POD_KINDS)) -> DriftRule: ...
    where: Callable[[Mapping[str, Any]], bool] | None

class EmptyDir:
    def __init__(self, name: str = 'scratch', *, in_memory: bool = False, size: Quantity | None = None) -> None: ...
    in_memory: bool
    name: str
    size: Quantity | None

class Endpoints(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        addresses: Sequence[str],
        service: Service | None = None,
        ports: Sequence[int | Port] = (),
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class EtcdSnapshots:
    def __init__(
        self,
        *,
        bucket: str,
        access_key: str | SecretValue,
        secret_key: SecretValue,
        recipient: str,
        endpoint: str | None = None,
        region: str = 'us-east-1',
        schedule: str = '0 * * * *',
        image: str = 'ghcr.io/siderolabs/talos-backup:v0.1.0-beta.3-3-g38dad7c',
    ) -> None: ...
    access_key: str | SecretValue
    bucket: str
    endpoint: str | None
    image: str
    recipient: str
    region: str
    schedule: str
    secret_key: SecretValue

class Existing:
    def __getitem__(self, key: str) -> KeyRef: ...
    def __init__(
        self,
        kind: Literal['Secret', 'ConfigMap', 'PersistentVolumeClaim'],
        name: str,
        *,
        optional: bool = False,
    ) -> None: ...
    @classmethod
    def claim(cls, name: str) -> Existing: ...
    @classmethod
    def config_map(cls, name: str, *, optional: bool = False) -> Existing: ...
    kind: Literal['Secret', 'ConfigMap', 'PersistentVolumeClaim']
    name: str
    optional: bool
    @classmethod
    def secret(cls, name: str, *, optional: bool = False) -> Existing: ...

class ExternalDns(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'external-dns',
        *,
        provider: Literal['unifi', 'cloudflare'],
        token: SecretValue | FromStore,
        url: str | None = None,
        verify_tls: bool = True,
        target: str | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ExternalSecret(Construct):
    def __getitem__(self, key: str) -> KeyRef: ...
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        extract: str | Sequence[str] = (),
        keys: Mapping[str, FromStore] | None = None,
        template: Mapping[str, str | Path] | None = None,
        type: str | None = None,
        secret_labels: Mapping[str, str] | None = None,
        secret_annotations: Mapping[str, str] | None = None,
        refresh: str = '1h',
        store: str | KubernetesObject | None = None,
        timeout: int = 120,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class ExternalSecretsOperator(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'external-secrets',
        *,
        server: OpenBao | str | None = None,
        mount: str = 'secret',
        role: str = 'external-secrets',
        store_timeout: int = 120,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ForwardAuth(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'forward-auth',
        *,
        issuer_url: str,
        client_id: str,
        client_secret: SecretValue | FromStore,
        cookie_secret: SecretValue | FromStore,
        allow: Sequence[str],
        host: str = 'auth',
        dns: Dns = 'direct',
        traefik: Traefik | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class FromStore:
    def __init__(self, path: str, property: str | None = None) -> None: ...
    def __str__(self) -> str: ...
    path: str
    property: str | None

class GeneratedPassword(SecretValue, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        length: int = 32,
        special: bool = False,
        rotation: int = 0,
    ) -> None: ...
    def __str__(self) -> str: ...
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class GitHubRepository(TerraformStack):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        owner: str,
        token: SecretValue,
        template: str | None = None,
        description: str = 'What Argo CD deploys.',
        seed: bool = True,
        backend: Backend | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    def add_dependency(self, dependency: TerraformStack) -> None: ...
    name: str
    def needs(self, *capabilities: Capability, reason: str = 'declared in the program') -> None: ...
    def provides(self, *capabilities: Capability) -> None: ...
    def register_incoming_cross_stack_reference(self, from_stack: TerraformStack) -> TerraformRemoteState: ...
    resource: TerraformResource
    def run_all_validations(self) -> None: ...
    def to_terraform(self) -> Any: ...
    url: str
    def waive(self, check: str, *, reason: str) -> None: ...

class Grant:
    def __init__(
        self,
        *,
        verbs: Sequence[Verb] = (),
        resources: Sequence[str] = (),
        api_group: str | Sequence[str] = '',
        names: Sequence[str] = (),
        cluster_role: str | None = None,
        cluster_wide: bool = False,
        reason: str | None = None,
        urls: Sequence[str] = (),
    ) -> None: ...
    api_group: str | Sequence[str]
    @classmethod
    def cluster_admin(cls, *, reason: str) -> Grant: ...
    cluster_role: str | None
    cluster_wide: bool
    names: Sequence[str]
    reason: str | None
    resources: Sequence[str]
    urls: Sequence[str]
    verbs: Sequence[Verb]

class GuestFile:
    def __init__(
        self,
        path: str,
        content: str | SecretValue,
        *,
        mode: int | str | None = None,
        owner: str = 'root:root',
    ) -> None: ...
    content: str | SecretValue
    mode: int | str | None
    owner: str
    path: str

class GuestUser:
    def __init__(
        self,
        name: str,
        *,
        ssh_keys: Sequence[str] = (),
        sudo: bool = True,
        groups: Sequence[str] = (),
        uid: int | None = None,
        shell: str = '/bin/bash',
        password_hash: SecretValue | None = None,
    ) -> None: ...
    groups: Sequence[str]
    name: str
    password_hash: SecretValue | None
    shell: str
    ssh_keys: Sequence[str]
    sudo: bool
    uid: int | None

class HelmRelease(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        chart: str | Path,
        version: str | None = None,
        repository: str | None = None,
        values: Mapping[str, Any] | None = None,
        values_files: Sequence[Path] = (),
        secret_values: Mapping[str, str | SecretValue] | None = None,
        atomic: bool = False,
        wait: bool = True,
        timeout: int = 300,
        max_history: int = 5,
        prevent_destroy: bool = False,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class HelmService(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        chart: str | Path,
        version: str | None = None,
        repository: str | None = None,
        namespace: str | NamespaceLike | None = None,
        create_namespace: bool = True,
        pod_security: PodSecurityLevel | None = None,
        values: Mapping[str, Any] | None = None,
        secrets: Mapping[str, FromStore | Mapping[str, str | SecretValue | FromStore]] | None = None,
        provides: Sequence[Capability] = (),
        needs: Sequence[Capability] = (),
        wait: bool = True,
        timeout: int = 600,
        max_history: int = 5,
        depends_on: Sequence[Construct] = (),
    ) -> None: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    release: HelmRelease
    resource: TerraformResource
    stack: AppStack
    def waive(self, check: str, *, reason: str) -> None: ...

class Hook:
    def __init__(self) -> None: ...
    @classmethod
    def exec(cls, command: Sequence[str]) -> Hook: ...
    @classmethod
    def http(
        cls,
        path: str,
        *,
        port: int | str | None = None,
        https: bool = False,
        headers: Mapping[str, str] | None = None,
    ) -> Hook: ...

class HorizontalPodAutoscaler(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: Deployment | StatefulSet,
        max_replicas: int,
        min_replicas: int = 1,
        cpu_percent: int | None = None,
        memory_percent: int | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class HostPath:
    def __init__(
        self,
        path: str,
        *,
        type: Literal['Directory', 'DirectoryOrCreate', 'File', 'FileOrCreate', 'Socket', 'CharDevice', 'BlockDevice'] | None = None,
    ) -> None: ...
    path: str
    type: Literal['Directory', 'DirectoryOrCreate', 'File', 'FileOrCreate', 'Socket', 'CharDevice', 'BlockDevice'] | None

class HttpRoute(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        service: Service | str,
        port: int | str | None = None,
        host: str | None = None,
        path: str = '/',
        paths: Sequence[str | RoutePath] = (),
        path_type: Literal['Prefix', 'Exact'] = 'Prefix',
        public: bool = False,
        internal: bool = False,
        dns: Dns | None = 'none',
        middlewares: Sequence[str] = (),
        skip_middlewares: Sequence[str] = (),
        gateway: str | None = None,
        dashboard: Dashboard | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    host: str
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Ingress(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        service: Service | str,
        port: int | str | None = None,
        host: str | None = None,
        path: str = '/',
        paths: Sequence[str | RoutePath] = (),
        path_type: PathType = 'Prefix',
        public: bool = False,
        internal: bool = False,
        dns: Dns | None = 'none',
        tls: SecretSource | Existing | Literal[False] | None = None,
        middlewares: Sequence[str] = (),
        skip_middlewares: Sequence[str] = (),
        entry_point: str | None = 'websecure',
        ingress_class: str | None = None,
        dashboard: Dashboard | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    host: str
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Job(PodWorkload, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        restart: Restart = 'Never',
        deadline: int | None = None,
        backoff: int | None = None,
        ttl: int | None = None,
        completions: int | None = None,
        parallelism: int | None = None,
        wait: bool = True,
        timeout: int = 600,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
        container_name: str | None = ...,
        init_containers: Sequence[Container] = ...,
        sidecars: Sequence[Container] = ...,
        volume_order: Sequence[str] = ...,
        selector: Mapping[str, str] | Literal[False] | None = ...,
        selector_as_labels: bool = ...,
        pod_labels: Mapping[str, str] = ...,
        pod_annotations: Mapping[str, str] = ...,
        reload: bool = ...,
        restart_on_change: bool = ...,
        monitor: Monitor | bool = ...,
        pull_secrets: Sequence[SecretSource | Existing] = ...,
        service_account: ServiceAccount | str | Literal[False] | None = ...,
        mount_token: bool = ...,
        pod_security: PodSecurity | None = ...,
        node_selector: Mapping[str, str] = ...,
        node_name: str | None = ...,
        affinity: Sequence[Affinity] = ...,
        tolerations: Sequence[Toleration] = ...,
        spread: Sequence[Spread] = ...,
        priority_class: PriorityClass | str | None = ...,
        runtime_class: str | None = ...,
        host_network: bool = ...,
        host_pid: bool = ...,
        host_ipc: bool = ...,
        dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None = ...,
        nameservers: Sequence[str] = ...,
        grace_period: int | None = ...,
        service_links: bool = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class KubernetesBackend:
    def __init__(
        self,
        *,
        namespace: str = 'kube-system',
        kubeconfig: str | None = None,
        context: str | None = None,
    ) -> None: ...
    context: str | None
    kubeconfig: str | None
    namespace: str

class Kyverno(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'kyverno',
        *,
        ndots: int | None = 2,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class LibvirtHost(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        uri: str,
        key_file: str | Path | None = None,
        known_hosts: str | Path | None = None,
        emulate: bool = False,
        efi_loader: str | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    name: str
    def waive(self, check: str, *, reason: str) -> None: ...

class LibvirtNodes:
    def __init__(
        self,
        *,
        uri: str = 'qemu:///system',
        key_file: str | Path | None = None,
        known_hosts: str | Path | None = None,
        pool: str | None = None,
        emulate: bool = False,
    ) -> None: ...
    emulate: bool
    key_file: str | Path | None
    known_hosts: str | Path | None
    pool: str | None
    uri: str

class LimitRange(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        default_requests: Mapping[str, Quantity] | None = None,
        default_limits: Mapping[str, Quantity] | None = None,
        minimum: Mapping[str, Quantity] | None = None,
        maximum: Mapping[str, Quantity] | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class LocalBackend:
    def __init__(self, *, folder: str = 'state') -> None: ...
    folder: str

class Longhorn(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'longhorn',
        *,
        key: SecretValue | FromStore,
        replicas: int = 3,
        volume_replicas: int = 3,
        default_class: bool = True,
        nodes: Mapping[str, Sequence[StorageDisk]] | None = None,
        taints: Sequence[str] = (),
        backup: BackupTarget | None = None,
        jobs: Sequence[RecurringJob] | None = None,
        verify_schedule: str | None = None,
        heartbeat: SecretValue | FromStore | None = None,
        ui: bool = False,
        ui_middleware: str = f'traefik/{BASIC_AUTH}',
        service_monitor: bool = False,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def add_class(
        self,
        name: str,
        *,
        replicas: int,
        disk_tag: str | None = None,
        locality: Literal['disabled', 'best-effort', 'strict-local'] = 'best-effort',
        reclaim: Literal['Retain', 'Delete'] = 'Retain',
        default: bool = False,
        parameters: Mapping[str, str] | None = None,
    ) -> StorageClass: ...
    local: StorageClass
    replicated: StorageClass
    volume: StorageClass
    def waive(self, check: str, *, reason: str) -> None: ...

class Machine:
    def __init__(
        self,
        *,
        name: str,
        address: str,
        interface: str,
        install_disk: MachineDisk,
        maintenance_address: str | None = None,
        disks: Mapping[str, MachineDisk] = dict(),
    ) -> None: ...
    address: str
    disks: Mapping[str, MachineDisk]
    install_disk: MachineDisk
    interface: str
    maintenance_address: str | None
    name: str

class MachineDisk:
    def __init__(
        self,
        *,
        serial: str | None = None,
        wwid: str | None = None,
        uuid: str | None = None,
        bus_path: str | None = None,
        tags: Sequence[str] | None = None,
    ) -> None: ...
    bus_path: str | None
    serial: str | None
    tags: Sequence[str] | None
    uuid: str | None
    wwid: str | None

class MachineStack(TerraformStack):
    def __init__(self, scope: Construct, name: str, *, backend: Backend | None = None) -> None: ...
    def __str__(self) -> str: ...
    def add_dependency(self, dependency: TerraformStack) -> None: ...
    name: str
    def needs(self, *capabilities: Capability, reason: str = 'declared in the program') -> None: ...
    def provides(self, *capabilities: Capability) -> None: ...
    def register_incoming_cross_stack_reference(self, from_stack: TerraformStack) -> TerraformRemoteState: ...
    def run_all_validations(self) -> None: ...
    def to_terraform(self) -> Any: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class Manifest(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        api_version: str,
        kind: str,
        spec: Mapping[str, Any] | None = None,
        fields: Mapping[str, Any] | None = None,
        cluster_scoped: bool | None = None,
        wait_for: str | None = None,
        timeout: int = 120,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class MetricsServer(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'metrics-server',
        *,
        verify_kubelets: bool = False,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class Monitor:
    def __init__(
        self,
        *,
        port: int | str | None = None,
        path: str = '/metrics',
        interval: int | None = None,
        labels: Mapping[str, str] = dict(),
    ) -> None: ...
    interval: int | None
    labels: Mapping[str, str]
    path: str
    port: int | str | None

class Mount:
    def __init__(
        self,
        source: Source,
        *,
        sub_path: str | None = None,
        read_only: bool = False,
        mode: int | str | None = None,
        name: str | None = None,
        items: Mapping[str, str] | None = None,
        propagation: Literal['HostToContainer', 'Bidirectional'] | None = None,
    ) -> None: ...
    items: Mapping[str, str] | None
    mode: int | str | None
    name: str | None
    propagation: Literal['HostToContainer', 'Bidirectional'] | None
    read_only: bool
    source: Source
    sub_path: str | None

class Namespace(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        tier: Tier | None = None,
        pod_security: PodSecurityLevel | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class NetBirdIngress(Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'netbird-ingress',
        *,
        setup_key: SecretValue | FromStore,
        management_url: str | None = None,
        image: str = 'netbirdio/netbird:0.77.1',
        depends_on: Sequence[Construct] = (),
    ) -> None: ...
    def __str__(self) -> str: ...
    stack: AppStack
    def waive(self, check: str, *, reason: str) -> None: ...
    workload: DaemonSet

class NetrisOperator(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'netris-operator',
        *,
        controller: str,
        login: str | SecretValue | FromStore,
        password: SecretValue | FromStore,
        registry: str | None = None,
        proxy_image: str | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class NetworkPolicy(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: PodOwner | Mapping[str, str] | None = None,
        ingress: Sequence[Traffic] | None = None,
        egress: Sequence[Traffic] | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class NfsDriver(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'csi-driver-nfs',
        *,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class NfsShare:
    def __init__(self, *, server: str, path: str) -> None: ...
    path: str
    server: str

class NfsVolume(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        server: str,
        path: str,
        size: Quantity = '10Gi',
        mount_options: Sequence[str] = (),
        volume_name: str | None = None,
        storage_class: str = _STATIC_NFS_CLASS,
        prevent_destroy: bool = True,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Nic:
    def __init__(self, network: VirtualNetwork, *, address: str | None = None, mac: str | None = None) -> None: ...
    address: str | None
    mac: str | None
    network: VirtualNetwork

class NodeDisk:
    def __init__(self, *, size: str | int, tags: Sequence[str] = ()) -> None: ...
    size: str | int
    tags: Sequence[str]

class NodeNetwork:
    def __init__(
        self,
        *,
        cidr: str | None = None,
        bridge: str | None = None,
        gateway: str | None = None,
        dns: Sequence[str] = (),
        range: str | None = None,
    ) -> None: ...
    bridge: str | None
    cidr: str | None
    dns: Sequence[str]
    gateway: str | None
    range: str | None

class NodePool:
    def __init__(
        self,
        *,
        cpu_cores: int | None = None,
        memory: str | int | None = None,
        disk_size: str | int | None = None,
        count: int = 1,
        machines: Sequence[Machine] = (),
        addresses: Sequence[str] = (),
        labels: Mapping[str, str] = dict(),
        taints: Sequence[str] = (),
        disks: Mapping[str, NodeDisk] = dict(),
        extensions: Sequence[str] = (),
        patches: Sequence[Mapping[str, Any]] = (),
        schedulable: bool | None = None,
    ) -> None: ...
    addresses: Sequence[str]
    count: int
    cpu_cores: int | None
    disk_size: str | int | None
    disks: Mapping[str, NodeDisk]
    extensions: Sequence[str]
    labels: Mapping[str, str]
    machines: Sequence[Machine]
    memory: str | int | None
    patches: Sequence[Mapping[str, Any]]
    schedulable: bool | None
    taints: Sequence[str]

class ObjectOptions(TypedDict):
    def __init__(
        self,
        *,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...

class OpenBao(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'openbao',
        *,
        storage_class: StorageClass | str | None = None,
        size: str = '2Gi',
        unseal_key: SecretValue | None = None,
        fill: bool | Sequence[str] = False,
        properties: Mapping[str, Sequence[str]] | None = None,
        raft: bool = False,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    url: str
    def waive(self, check: str, *, reason: str) -> None: ...

class PersistentVolume(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        source: HostPath | NfsShare | CsiVolume,
        size: Quantity,
        access: Access = 'ReadWriteOnce',
        storage_class: str | None = 'static',
        nodes: Sequence[str] = (),
        local: bool = False,
        mount_options: Sequence[str] = (),
        prevent_destroy: bool = True,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class PodField:
    def __init__(self, path: str) -> None: ...
    def __str__(self) -> str: ...
    path: str

class PodSecurity:
    def __init__(
        self,
        *,
        user: int | None = None,
        group: int | None = None,
        non_root: bool = False,
        fs_group: int | None = None,
        fs_group_change: Literal['Always', 'OnRootMismatch'] | None = None,
        supplemental_groups: Sequence[int] = (),
        seccomp: Seccomp | None = None,
        sysctls: Mapping[str, str] = dict(),
    ) -> None: ...
    fs_group: int | None
    fs_group_change: Literal['Always', 'OnRootMismatch'] | None
    group: int | None
    non_root: bool
    seccomp: Seccomp | None
    supplemental_groups: Sequence[int]
    sysctls: Mapping[str, str]
    user: int | None

class PodWorkload(Construct):
    def __init__(self, scope: Construct, name: str, image: str, options: WorkloadOptions) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def expose(
        self,
        *,
        port: int | None = None,
        type: ServiceType = 'ClusterIP',
        host: str | None = None,
        public: bool = False,
        dns: Dns = 'none',
        tls: SecretSource | Existing | None = None,
        dashboard: Dashboard | None = None,
        internal: bool = False,
        gateway: bool = False,
        monitor: Monitor | bool = False,
    ) -> Service: ...
    name: str
    namespace: str
    resource: TerraformResource
    selector: object
    def waive(self, check: str, *, reason: str) -> None: ...

class Port:
    def __init__(
        self,
        number: int,
        *,
        name: str | None = None,
        protocol: Literal['TCP', 'UDP', 'SCTP'] = 'TCP',
        target: int | str | None = None,
        node_port: int | None = None,
    ) -> None: ...
    name: str | None
    node_port: int | None
    number: int
    protocol: Literal['TCP', 'UDP', 'SCTP']
    target: int | str | None

class PostgresBackend:
    def __init__(self, *, prefix: str = 'homelab') -> None: ...
    prefix: str

class PriorityClass(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        value: int,
        default: bool = False,
        preempt: bool = True,
        description: str | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Probe:
    def __init__(self) -> None: ...
    @classmethod
    def exec(
        cls,
        command: Sequence[str],
        *,
        delay: int = ...,
        period: int = ...,
        timeout: int = ...,
        failures: int = ...,
        successes: int = ...,
    ) -> Probe: ...
    @classmethod
    def grpc(
        cls,
        port: int | str | None = None,
        *,
        service: str | None = None,
        delay: int = ...,
        period: int = ...,
        timeout: int = ...,
        failures: int = ...,
        successes: int = ...,
    ) -> Probe: ...
    @classmethod
    def http(
        cls,
        path: str = '/',
        *,
        port: int | str | None = None,
        host: str | None = None,
        https: bool = False,
        headers: Mapping[str, str] | None = None,
        delay: int = ...,
        period: int = ...,
        timeout: int = ...,
        failures: int = ...,
        successes: int = ...,
    ) -> Probe: ...
    @classmethod
    def tcp(
        cls,
        port: int | str | None = None,
        *,
        delay: int = ...,
        period: int = ...,
        timeout: int = ...,
        failures: int = ...,
        successes: int = ...,
    ) -> Probe: ...

class ProbeTiming(TypedDict):
    def __init__(
        self,
        *,
        delay: int = ...,
        period: int = ...,
        timeout: int = ...,
        failures: int = ...,
        successes: int = ...,
    ) -> None: ...

class ProxmoxNodes:
    def __init__(
        self,
        *,
        endpoint: str,
        api_token: SecretValue,
        node: str,
        datastore: str = 'local-lvm',
        image_datastore: str = 'local',
        vlan: int | None = None,
    ) -> None: ...
    api_token: SecretValue
    datastore: str
    endpoint: str
    image_datastore: str
    node: str
    vlan: int | None

class RecurringJob:
    def __init__(
        self,
        name: str,
        *,
        task: Literal['snapshot', 'backup', 'filesystem-trim'],
        schedule: str,
        retain: int = 7,
        groups: Sequence[str] = ('default',),
        concurrency: int = 1,
    ) -> None: ...
    concurrency: int
    groups: Sequence[str]
    name: str
    retain: int
    schedule: str
    task: Literal['snapshot', 'backup', 'filesystem-trim']

class Reloader(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'reloader',
        *,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class ResourceField:
    def __init__(self, resource: str, *, divisor: Quantity | None = None, container: str | None = None) -> None: ...
    def __str__(self) -> str: ...
    container: str | None
    divisor: Quantity | None
    resource: str

class ResourceQuota(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        hard: Mapping[str, Quantity],
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Role(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        grants: Sequence[Grant],
        cluster_wide: bool = False,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class RoleBinding(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        subjects: Sequence[ServiceAccount | Subject],
        role: Role | str | None = None,
        cluster_role: str | None = None,
        cluster_wide: bool = False,
        reason: str | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class RoutePath:
    def __init__(
        self,
        path: str,
        *,
        service: Service | str | None = None,
        port: int | str | None = None,
        type: PathType | None = None,
    ) -> None: ...
    path: str
    port: int | str | None
    service: Service | str | None
    type: PathType | None

class S3Backend:
    def __init__(
        self,
        *,
        bucket: str,
        region: str = 'us-east-1',
        endpoint: str | None = None,
        prefix: str = '',
    ) -> None: ...
    bucket: str
    endpoint: str | None
    prefix: str
    region: str

class Secret(Construct):
    def __getitem__(self, key: str) -> KeyRef: ...
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        data: Mapping[str, str | Path | SecretValue],
        type: str = 'Opaque',
        prevent_destroy: bool = False,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class SecretValue:
    def __init__(self, label: str) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...

class Security:
    def __init__(
        self,
        *,
        user: int | None = None,
        group: int | None = None,
        non_root: bool | None = None,
        privileged: bool = False,
        escalation: bool | None = None,
        read_only_root: bool = False,
        add_capabilities: Sequence[str] = (),
        drop_capabilities: Sequence[str] = (),
        seccomp: Seccomp | None = None,
    ) -> None: ...
    add_capabilities: Sequence[str]
    drop_capabilities: Sequence[str]
    escalation: bool | None
    group: int | None
    non_root: bool | None
    privileged: bool
    read_only_root: bool
    seccomp: Seccomp | None
    user: int | None

class SensitiveVariable(SecretValue):
    def __init__(self, name: str, *, description: str = '') -> None: ...
    name: str

class Service(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: PodOwner | Mapping[str, str] | None = None,
        ports: Sequence[int | Port] = (),
        type: ServiceType = 'ClusterIP',
        external_name: str | None = None,
        load_balancer_ip: str | None = None,
        traffic_policy: Literal['Cluster', 'Local'] | None = None,
        monitor: Monitor | bool = False,
        wait: bool = True,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    host: str
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class ServiceAccount(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        grants: Sequence[Grant] = (),
        role_name: str | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Site(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        domain: str | None = None,
        internal_domain: str | None = None,
        kubeconfig: str | Path | None = None,
        context: str | None = None,
        cluster: Cluster | None = None,
        depends_on: Sequence[Construct] = (),
        backend: Backend | None = None,
        drift: Sequence[DriftRule] = (),
        checks: Sequence[Check] = (),
        existing: Sequence[Capability] | None = None,
        ingress_class: str = 'traefik',
        middlewares: Sequence[str] = (),
        forward_auth: str = 'traefik/forward-auth',
        gateway: str = 'traefik/websecure',
        internal_gateway: str = 'traefik/internal',
        dns_target: str | None = None,
        internal_dns_target: str | None = None,
        secret_store: str = 'openbao',
        cluster_domain: str = 'cluster.local',
    ) -> None: ...
    def __str__(self) -> str: ...
    domain: str | None
    name: str
    def waive(self, check: str, *, reason: str) -> None: ...

class SnapshotController(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'snapshot-controller',
        *,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class Spread:
    def __init__(self, topology: str = HOSTNAME, *, max_skew: int = 1, required: bool = False) -> None: ...
    max_skew: int
    required: bool
    topology: str

class StatefulSet(PodWorkload, Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        replicas: int | None = None,
        strategy: Literal['RollingUpdate', 'OnDelete'] = 'RollingUpdate',
        partition: int | None = None,
        parallel: bool = False,
        service_name: Service | str | None = None,
        service_ports: Sequence[int | Port] = (),
        history: int | None = None,
        min_ready: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
        container_name: str | None = ...,
        init_containers: Sequence[Container] = ...,
        sidecars: Sequence[Container] = ...,
        volume_order: Sequence[str] = ...,
        selector: Mapping[str, str] | Literal[False] | None = ...,
        selector_as_labels: bool = ...,
        pod_labels: Mapping[str, str] = ...,
        pod_annotations: Mapping[str, str] = ...,
        reload: bool = ...,
        restart_on_change: bool = ...,
        monitor: Monitor | bool = ...,
        pull_secrets: Sequence[SecretSource | Existing] = ...,
        service_account: ServiceAccount | str | Literal[False] | None = ...,
        mount_token: bool = ...,
        pod_security: PodSecurity | None = ...,
        node_selector: Mapping[str, str] = ...,
        node_name: str | None = ...,
        affinity: Sequence[Affinity] = ...,
        tolerations: Sequence[Toleration] = ...,
        spread: Sequence[Spread] = ...,
        priority_class: PriorityClass | str | None = ...,
        runtime_class: str | None = ...,
        host_network: bool = ...,
        host_pid: bool = ...,
        host_ipc: bool = ...,
        dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None = ...,
        nameservers: Sequence[str] = ...,
        grace_period: int | None = ...,
        service_links: bool = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class StorageClass(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        provisioner: str,
        parameters: Mapping[str, str] | None = None,
        reclaim: Literal['Retain', 'Delete'] = 'Retain',
        allow_expansion: bool = True,
        binding: Literal['Immediate', 'WaitForFirstConsumer'] = 'Immediate',
        default: bool = False,
        mount_options: Sequence[str] = (),
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class StorageDisk:
    def __init__(self, *, path: str = DATA_PATH, tags: Sequence[str] = ('local', 'volume')) -> None: ...
    path: str
    tags: Sequence[str]

class StoragePool(Construct):
    def __init__(self, scope: Construct, name: str, *, path: str | None = None, existing: bool = False) -> None: ...
    def __str__(self) -> str: ...
    name: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Subject:
    def __init__(self) -> None: ...
    @classmethod
    def group(cls, name: str) -> Subject: ...
    @classmethod
    def service_account(cls, name: str, *, namespace: str | NamespaceLike | None = None) -> Subject: ...
    @classmethod
    def user(cls, name: str) -> Subject: ...

class SynthError(SystemExit):
    def __init__(self, problems: Iterable[Problem]) -> None: ...
    problems: tuple[Problem, ...]

class TalosCluster(TerraformStack):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        controlplane: NodePool,
        worker_nodes: NodePool | None = None,
        pools: Mapping[str, NodePool] | None = None,
        versions: ClusterVersions | None = None,
        network: NodeNetwork | None = None,
        vip: str | None = None,
        extensions: Sequence[str] = (),
        registry_mirrors: Mapping[str, str | Sequence[str]] | None = None,
        patches: Sequence[Mapping[str, Any]] = (),
        host: LibvirtNodes | ProxmoxNodes | None = None,
        image_factory: str = PUBLIC_FACTORY,
        timeout: int = 1200,
        backend: Backend | None = None,
        etcd_snapshots: EtcdSnapshots | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    def add_dependency(self, dependency: TerraformStack) -> None: ...
    addresses: dict[str, str]
    cluster_name: str
    endpoint: str
    kubeconfig: str
    name: str
    def needs(self, *capabilities: Capability, reason: str = 'declared in the program') -> None: ...
    def provides(self, *capabilities: Capability) -> None: ...
    def register_incoming_cross_stack_reference(self, from_stack: TerraformStack) -> TerraformRemoteState: ...
    def run_all_validations(self) -> None: ...
    talosconfig: str
    def to_terraform(self) -> Any: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class TlsSecret(Secret, Construct):
    def __getitem__(self, key: str) -> KeyRef: ...
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        certificate: str | Path | SecretValue,
        key: SecretValue,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class Toleration:
    def __init__(
        self,
        key: str | None = None,
        *,
        value: str | None = None,
        effect: Literal['NoSchedule', 'PreferNoSchedule', 'NoExecute'] | None = None,
        seconds: int | None = None,
    ) -> None: ...
    effect: Literal['NoSchedule', 'PreferNoSchedule', 'NoExecute'] | None
    key: str | None
    seconds: int | None
    value: str | None

class Traefik(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'traefik',
        *,
        address: str | None = None,
        issuer: CertManager | str | None = None,
        internal: bool = False,
        internal_users: SecretValue | FromStore | None = None,
        internal_address: str | None = None,
        gateway: bool = False,
        gateway_tls: str | None = None,
        rate_limit: int = 100,
        trusted_proxies: Sequence[str] = (),
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def add_middleware(self, name: str, *, spec: Mapping[str, Any]) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class Traffic:
    def __init__(
        self,
        *,
        pods: PodOwner | Mapping[str, str] | None = None,
        namespace: str | NamespaceLike | None = None,
        cidr: str | None = None,
        ports: Sequence[int | Port] = (),
    ) -> None: ...
    cidr: str | None
    namespace: str | NamespaceLike | None
    pods: PodOwner | Mapping[str, str] | None
    ports: Sequence[int | Port]

class Velero(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'velero',
        *,
        targets: Mapping[str, BackupTarget],
        schedules: Sequence[BackupSchedule] = (),
        verify_schedule: str | None = '0 8 * * *',
        heartbeat: SecretValue | FromStore | None = None,
        password: SecretValue | FromStore | None = None,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class VirtualMachine(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: BaseImage,
        cpu_cores: int = 2,
        memory: str = '2Gi',
        disk_size: str = '20Gi',
        nics: Sequence[Nic] = (),
        disks: Sequence[DataDisk] = (),
        cloud_init: CloudInit | str | SecretValue | None = None,
        login: bool | str = True,
        pool: StoragePool | None = None,
        firmware: Literal['bios', 'efi'] = 'bios',
        console: bool = True,
        guest_agent: bool = True,
        timeout: int = 300,
        shutdown_timeout: int = 120,
        depends_on: Sequence[Construct] = (),
        logical_id: str | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    address: str | None
    macs: tuple[str, ...]
    name: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class VirtualNetwork(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        mode: Literal['nat', 'isolated', 'bridge', 'existing'] = 'nat',
        cidr: str | None = None,
        dhcp: Sequence[str] | None = None,
        gateway: str | None = None,
        dns: Sequence[str] = (),
        bridge: str | None = None,
        zone: str | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    name: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class VolumeAutoresizer(HelmService, Construct):
    def __init__(
        self,
        scope: Site,
        name: str = 'pvc-autoresizer',
        *,
        version: str | None = ...,
        chart: str | Path | None = ...,
        repository: str | None = ...,
        namespace: str | None = ...,
        values: Mapping[str, Any] | None = ...,
        timeout: int = ...,
        depends_on: Sequence[Construct] = ...,
    ) -> None: ...
    def __str__(self) -> str: ...
    def waive(self, check: str, *, reason: str) -> None: ...

class VolumeClaim(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        size: Quantity,
        storage_class: StorageClass | str | None = None,
        access: Access = 'ReadWriteOnce',
        volume: PersistentVolume | str | None = None,
        autoresize: Autoresize | None = None,
        backup: Backup | None = None,
        prevent_destroy: bool = True,
        labels: Mapping[str, str] | None = ...,
        annotations: Mapping[str, str] | None = ...,
        namespace: str | NamespaceLike | None = ...,
        logical_id: str | None = ...,
        depends_on: Sequence[Construct] = ...,
        drift: Sequence[DriftRule] = ...,
        needs: Sequence[Capability] = ...,
        provides: Sequence[Capability] = ...,
        patch: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    name: str
    namespace: str
    resource: TerraformResource
    def waive(self, check: str, *, reason: str) -> None: ...

class WorkloadOptions(ObjectOptions, ContainerOptions, TypedDict):
    affinity: Sequence[Affinity]
    container_name: str | None
    dns_policy: Literal['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] | None
    grace_period: int | None
    host_ipc: bool
    host_network: bool
    host_pid: bool
    init_containers: Sequence[Container]
    monitor: Monitor | bool
    mount_token: bool
    nameservers: Sequence[str]
    node_name: str | None
    node_selector: Mapping[str, str]
    pod_annotations: Mapping[str, str]
    pod_labels: Mapping[str, str]
    pod_security: PodSecurity | None
    priority_class: PriorityClass | str | None
    pull_secrets: Sequence[SecretSource | Existing]
    reload: bool
    restart_on_change: bool
    runtime_class: str | None
    selector: Mapping[str, str] | Literal[False] | None
    selector_as_labels: bool
    service_account: ServiceAccount | str | Literal[False] | None
    service_links: bool
    sidecars: Sequence[Container]
    spread: Sequence[Spread]
    tolerations: Sequence[Toleration]
    volume_order: Sequence[str]

def adopt(*constructs: Construct, replaces: Sequence[str] = (), keep_unset: bool = False) -> None: ...

def move(*constructs: Construct, from_stack: Stack | str, replaces: Sequence[str] = ()) -> None: ...
