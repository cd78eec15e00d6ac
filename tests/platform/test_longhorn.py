"""Longhorn's classes, Secrets and values, and what it refuses."""

import json

import pytest

from cdktf_homelab import (
    AppStack,
    Capability,
    ExternalSecretsOperator,
    FromStore,
    HelmService,
    Longhorn,
    NodeDisk,
    NodePool,
    OpenBao,
    RecurringJob,
    Site,
    StorageDisk,
    SynthError,
    TalosCluster,
    Traefik,
    VolumeClaim,
)
from stacks import clusters
from tests.platform.helpers import KEY, REPOSITORY, STORE, bucket, build, build_app, example, refusal

NODES = {f"node-{number}": [StorageDisk()] for number in (1, 2, 3)}


def longhorn(site, **options):
    return Longhorn(site, **({"key": KEY, "nodes": NODES} | options))


def built_with(**options):
    return build(lambda site: longhorn(site, **options))


def classes(built):
    return built.resources("longhorn", "kubernetes_storage_class_v1")


def test_the_release():
    release = example().release("longhorn")
    assert (release["version"], release["repository"]) == ("1.10.2", "https://charts.longhorn.io")
    assert (release["namespace"], release["max_history"]) == ("longhorn-system", 2)
    before = {"kubernetes_secret_v1.backup-target-credential", "kubernetes_storage_class_v1.longhorn-crypto"}
    assert before <= set(release["depends_on"])
    namespace = example().resources("longhorn", "kubernetes_namespace_v1")["longhorn-system"]
    assert namespace["metadata"]["labels"] == {"pod-security.kubernetes.io/enforce": "privileged"}


def test_the_three_classes_are_encrypted_and_retained():
    found = classes(built_with(volume_replicas=2))
    differing = ("dataLocality", "numberOfReplicas", "diskSelector")
    assert {name: tuple(item["parameters"].pop(key) for key in differing) for name, item in found.items()} == {
        "longhorn-crypto": ("best-effort", "3", "local"),
        "longhorn-crypto-local": ("strict-local", "1", "local"),
        "longhorn-crypto-volume": ("best-effort", "2", "volume"),
    }
    shared = {"dataEngine": "v1", "fsType": "ext4", "encrypted": "true"}
    for step in ("provisioner", "node-publish", "node-stage", "node-expand"):
        shared[f"csi.storage.k8s.io/{step}-secret-name"] = "longhorn-crypto"
        shared[f"csi.storage.k8s.io/{step}-secret-namespace"] = "longhorn-system"
    for item in found.values():
        assert item["parameters"] == shared
        assert (item["reclaim_policy"], item["allow_volume_expansion"]) == ("Retain", True)
        assert item["metadata"]["annotations"]["resize.topolvm.io/enabled"] == "true"


@pytest.mark.parametrize(("default_class", "expected"), [(True, ["longhorn-crypto"]), (False, [])])
def test_the_charts_unencrypted_class_is_never_the_default(default_class, expected):
    built = built_with(default_class=default_class)
    assert built.values("longhorn")["persistence"]["defaultClass"] is False
    assert [name for name, item in classes(built).items() if "is-default-class" in json.dumps(item)] == expected


def test_an_added_class_shares_the_key_and_orders_its_users():
    def fill(site):
        scratch = longhorn(site).add_class("scratch", replicas=1, reclaim="Delete", parameters={"fsType": "xfs"})
        VolumeClaim(AppStack(site, "app"), "data", size="1Gi", storage_class=scratch)

    built = build(fill)
    parameters = classes(built)["scratch"]["parameters"]
    assert (parameters["fsType"], parameters["encrypted"], "diskSelector" in parameters) == ("xfs", "true", False)
    assert parameters["csi.storage.k8s.io/node-stage-secret-name"] == "longhorn-crypto"
    assert built.after("app") == {"longhorn"}


@pytest.mark.parametrize(
    ("endpoint", "expected"),
    [
        ("s3.example.com", "https://s3.example.com"),
        ("https://s3.example.com/", "https://s3.example.com"),
        ("http://192.0.2.7:9000", "http://192.0.2.7:9000"),
        ("nas:9000", "https://nas:9000"),
        ("[2001:db8::1]:9000", "https://[2001:db8::1]:9000"),
        (None, None),
    ],
)
def test_an_endpoint_has_exactly_one_scheme(endpoint, expected):
    built = built_with(backup=bucket(endpoint=endpoint, region="eu-1"))
    secret = built.resources("longhorn", "kubernetes_secret_v1")["backup-target-credential"]
    assert secret["data"].get("AWS_ENDPOINTS") == expected
    assert built.values("longhorn")["defaultBackupStore"] == {
        "backupTarget": "s3://backups@eu-1/longhorn/",
        "backupTargetCredentialSecret": "backup-target-credential",
    }


@pytest.mark.parametrize(
    "endpoint",
    [
        *("https://https://s3.example.com", "s3://bucket", "https://", "", "s3.example.com/bucket", "s3 .example.com"),
        *("s3.example.com:port", "s3.example.com:70000", "https:/s3.example.com", "s3.example.com?x=1", "[::1"),
        *("s3.example.com\n", "s3..example.com"),
    ],
)
def test_a_malformed_endpoint_is_refused(endpoint):
    assert f"the endpoint {endpoint!r} is not valid" in refusal(
        lambda site: longhorn(site, backup=bucket(endpoint=endpoint))
    )


def test_credentials_in_an_endpoint_are_refused_and_not_repeated():
    error = refusal(lambda site: longhorn(site, backup=bucket(endpoint="https://me:hunter2@s3.example.com")))
    assert "it holds credentials" in error
    assert "hunter2" not in error


def test_taints_reach_both_the_charts_pods_and_longhorns_own():
    values = built_with(taints=["node-role.kubernetes.io/storage:NoSchedule", "disk=ssd:NoExecute"]).values("longhorn")
    assert values["global"]["tolerations"] == [
        {"key": "node-role.kubernetes.io/storage", "operator": "Exists", "effect": "NoSchedule"},
        {"key": "disk", "operator": "Equal", "value": "ssd", "effect": "NoExecute"},
    ]
    assert (
        values["defaultSettings"]["taintToleration"] == "node-role.kubernetes.io/storage:NoSchedule;disk=ssd:NoExecute"
    )


@pytest.mark.parametrize(
    "taint",
    ["", "storage", "storage:", ":NoSchedule", "a=b=c:NoSchedule", "a:b:NoSchedule", "a b:NoSchedule", "a:noschedule"],
)
def test_a_malformed_taint_is_refused(taint):
    assert f"the taint {taint!r} is not valid" in refusal(lambda site: longhorn(site, taints=[taint]))


def test_the_service_monitor_comes_after_its_crd():
    def fill(site):
        longhorn(site, service_monitor=True)
        provides = [Capability.crds("monitoring.coreos.com")]
        HelmService(site, "monitoring", chart="crds", version="1.0.0", repository=REPOSITORY, provides=provides)

    built = build(fill)
    assert built.after("longhorn") == {"monitoring"}
    assert built.values("longhorn")["metrics"]["serviceMonitor"]["enabled"] is True
    assert "needs CRD monitoring.coreos.com/ServiceMonitor" in refusal(
        lambda site: longhorn(site, service_monitor=True)
    )


def test_the_ui_route_waits_for_traefik_and_storage_does_not():
    built = build(lambda site: (longhorn(site, ui=True), Traefik(site, internal_users=KEY)))
    assert built.after("longhorn") == set()
    assert built.after("longhorn-ui") == {"longhorn", "traefik", "traefik-internal"}
    spec = built.manifests("longhorn-ui", "IngressRoute")["longhorn"]["spec"]
    assert spec["entryPoints"] == ["internal"]
    assert spec["routes"] == [
        {
            "kind": "Rule",
            "match": "Host(`longhorn.internal.example.com`)",
            "middlewares": [{"name": "internal-basic-auth", "namespace": "traefik"}],
            "services": [{"name": "longhorn-frontend", "port": "http"}],
        }
    ]
    unguarded = refusal(lambda site: (longhorn(site, ui=True), Traefik(site)))
    assert "needs middleware traefik/internal-basic-auth" in unguarded


def test_backups_recur_only_with_a_target():
    def tasks(**options):
        built = built_with(**options)
        jobs = built.manifests("longhorn-jobs") if "longhorn-jobs" in built.documents else []
        return sorted(job["spec"]["task"] for job in jobs)

    assert (tasks(), tasks(backup=bucket()), tasks(jobs=[])) == (["snapshot"], ["backup", "snapshot"], [])


def test_unknown_nodes_are_a_warning():
    assert "nothing labels them or tags their disks" in built_with(nodes=None, replicas=5).warnings
    assert built_with(version="1.10.2").warnings == ""
    assert "1.10.1 can crash as it starts a replica" in built_with().warnings


def test_a_cluster_of_the_program_marks_its_own_nodes():
    cluster = json.dumps(example().documents["cluster-home"])
    for mark in ("node.longhorn.io/create-default-disk", "node.longhorn.io/default-disks-config", "iscsi-tools"):
        assert mark in cluster
    assert not example().resources("longhorn", "kubernetes_labels")


def test_replicas_are_counted_against_the_clusters_storage_nodes():
    with pytest.raises(SynthError, match=r"it keeps 3 replicas, but only \S+, \S+ have a disk tagged 'local'"):
        build_app(lambda app: Longhorn(Site(app, "home", cluster=clusters.build(app)), key=KEY, volume_replicas=2))


def test_the_key_cannot_come_from_a_store_that_lives_on_longhorn():
    def fill(site):
        storage = longhorn(site, key=FromStore("longhorn", "key"))
        ExternalSecretsOperator(site, server=OpenBao(site, storage_class=storage.replicated))

    error = refusal(fill)
    assert "external-secrets-store -> openbao -> longhorn -> external-secrets-store" in error
    assert "ExternalSecret longhorn-crypto needs secret store openbao" in error


def test_a_key_from_a_store_elsewhere_is_read_once_and_kept():
    built = build(lambda site: longhorn(site, key=FromStore("longhorn", "key")), existing=STORE)
    secret = built.resources("longhorn", "kubernetes_manifest")["externalsecret_longhorn-crypto"]
    assert (secret["manifest"]["spec"]["refreshInterval"], secret["lifecycle"]["prevent_destroy"]) == ("0", True)
    assert secret["manifest"]["spec"]["target"]["template"]["data"]["CRYPTO_KEY_CIPHER"] == "aes-xts-plain64"


def job(name="job", **options):
    return {"jobs": [RecurringJob(name, **({"task": "snapshot", "schedule": "@daily"} | options))]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"replicas": 4}, "it keeps 4 replicas, but only node-1, node-2, node-3 have a disk tagged 'local'"),
        ({"replicas": 0}, "Give a number from 1 to 20"),
        ({"nodes": {n: [StorageDisk(tags=["local"])] for n in NODES}}, "no node has a disk tagged 'volume'"),
        ({"nodes": {"a": [StorageDisk(), StorageDisk(path="/b"), StorageDisk(path="/c")]}}, "only a has a disk"),
        ({"nodes": {**NODES, "a": [StorageDisk(path="data")]}}, "has the disk path 'data'"),
        ({"nodes": {**NODES, "a": []}}, "the node 'a' has no disks"),
        ({"key": "hunter2"}, "Pass a SecretValue or a FromStore"),
        ({"backup": bucket(bucket="s3://backups/x")}, "the bucket 's3://backups/x' is not valid"),
        ({"backup": bucket(region="")}, "the region '' is not valid"),
        ({"ui": True, "ui_middleware": "auth"}, "Write it as 'namespace/name'"),
        (job(task="backup"), "Longhorn has no backup target"),
        (job(schedule="nightly"), "the schedule 'nightly' is not valid"),
        (job(retain=0), "retain is 0"),
        (job("j" * 41), "Shorten it to 40"),
    ],
)
def test_bad_input(options, message):
    assert message in refusal(lambda site: longhorn(site, **options))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"replicas": 2, "locality": "strict-local"}, "it is strict-local with 2 replicas"),
        ({"replicas": 1, "disk_tag": "nvme"}, "no node has a disk tagged 'nvme'"),
        ({"replicas": 1, "parameters": {"encrypted": "false"}}, "parameters sets 'encrypted'"),
        ({"replicas": 1, "default": True}, "default-storage-class is provided twice"),
    ],
)
def test_a_bad_class_is_refused(options, message):
    assert message in refusal(lambda site: longhorn(site).add_class("extra", **options))


def test_a_class_cannot_take_the_name_of_the_charts_own():
    assert "the unencrypted class" in refusal(lambda site: longhorn(site).add_class("longhorn", replicas=1))


def build_with_taints(taints, workers, control=None):
    def fill(app):
        size = {"cpu_cores": 2, "memory": "4Gi", "disk_size": "20Gi"}
        pools = {
            "controlplane": NodePool(**size, **control or {}),
            "worker_nodes": NodePool(count=3, **size, **workers),
        }
        Longhorn(Site(app, "home", cluster=TalosCluster(app, "lab", **pools)), key=KEY, taints=taints)

    return build_app(fill)


def test_it_must_tolerate_the_taints_of_the_clusters_storage_nodes():
    pool = {"taints": ["role=disks:NoSchedule", "slow:PreferNoSchedule"]}
    for tolerated in ([], ["role=other:NoSchedule"], ["role=disks:NoExecute"]):
        with pytest.raises(SynthError, match=r"(?s)1 problem.*'role=disks:NoSchedule' keeps it off lab-worker-1, "):
            build_with_taints(tolerated, pool)
    for tolerated in ("role=disks:NoSchedule", "role:NoSchedule"):
        build_with_taints([tolerated], pool)
    with pytest.raises(SynthError, match="control-plane:NoSchedule' keeps it off lab-cp-1,"):
        build_with_taints([], {}, {"disks": {"longhorn": NodeDisk(size="50Gi")}})


def test_a_refused_cluster_is_not_also_short_of_storage_nodes():
    with pytest.raises(SynthError, match="found 1 problem"):
        build_with_taints([], {}, {"count": 2})
