"""Recoveries that depend on themselves, beyond those of claims."""

import pytest

from cdktf_homelab import (
    AppStack,
    BackupSchedule,
    Capability,
    Clusters,
    Deployment,
    EtcdSnapshots,
    ExternalSecretsOperator,
    FromStore,
    KubernetesBackend,
    Longhorn,
    OpenBao,
    S3Backend,
    Site,
    SynthError,
    Velero,
)
from tests.clusters.helpers import SMALL
from tests.helpers import IMAGE
from tests.platform.helpers import KEY, bucket, build, build_app, refusal

CIRCLE = "its recovery would depend on itself"
STORED = bucket(access_key=FromStore("s3", "id"), secret_key=FromStore("s3", "key"))
ROUTES = [Capability.ingress_class("traefik")]


def velero(site, target=STORED, **options):
    schedule = BackupSchedule("daily", schedule="0 3 * * *", secrets=False)
    return Velero(site, targets={"default": target}, schedules=[schedule], **options)


def minio(site):
    Deployment(AppStack(site, "minio"), "minio", image=IMAGE, port=9000).expose(host="s3", public=True)


def test_velero_keys_that_only_the_clusters_own_store_holds():
    def site_with(server, **options):
        return lambda site: (ExternalSecretsOperator(site, server=server(site)), velero(site, **options))

    said = refusal(site_with(OpenBao, password=FromStore("velero", "password")))
    assert "the only copy of password, targets['default'].access_key, targets['default'].secret_key" in said
    assert CIRCLE in refusal(site_with(lambda site: OpenBao(site, unseal_key=KEY)))
    assert CIRCLE in refusal(site_with(lambda _: "http://vault.vault.svc:8200", password=KEY))
    partly = site_with(lambda site: OpenBao(site, unseal_key=KEY, fill=["s3"]), password=FromStore("velero", "key"))
    assert "the only copy of password [" in refusal(partly)

    assert CIRCLE not in build(site_with(lambda site: OpenBao(site, unseal_key=KEY, fill=True))).warnings
    assert CIRCLE not in build(site_with(lambda _: "vault.example.net", password=KEY)).warnings
    # A program of the first release still passes.
    assert CIRCLE in build(site_with(OpenBao)).warnings


def test_longhorns_key_in_a_store_on_another_class():
    def fill(site):
        ExternalSecretsOperator(site, server=OpenBao(site, unseal_key=KEY, storage_class="local"))
        Longhorn(site, key=FromStore("longhorn", "key"), backup=STORED)

    said = refusal(fill, existing=[Capability.storage_class("local")])
    assert "the only copy of key, backup.access_key, backup.secret_key" in said


def test_a_bucket_on_the_same_cluster_needs_a_second_target_or_a_waiver():
    inside, outside = bucket(endpoint="S3.example.com:443"), bucket(endpoint="s3.example.net")

    def fill(site, **targets):
        minio(site)
        return Velero(site, targets=targets, password=KEY)

    assert "s3.example.com is on the same cluster" in refusal(lambda site: fill(site, near=inside), existing=ROUTES)
    assert CIRCLE not in build(lambda site: fill(site, near=inside, far=outside), existing=ROUTES).warnings
    waived = build(lambda site: fill(site, near=inside).waive("recovery-circle", reason="On a NAS."), existing=ROUTES)
    assert CIRCLE not in waived.warnings
    longhorn = build(lambda site: (minio(site), Longhorn(site, key=KEY, backup=inside)), existing=ROUTES)
    assert "s3.example.com is on the same cluster" in longhorn.warnings


def test_a_state_behind_the_stack_that_it_belongs_to():
    built = build(minio, backend=S3Backend(bucket="states", endpoint="s3.example.com"), existing=ROUTES)
    assert "its state is at s3.example.com, which the stack minio must first bring back" in built.warnings


def on_clusters(tmp_path, *, minio_on, **options):
    def fill(app):
        (tmp_path / "clusters.yaml").write_text(SMALL + SMALL.replace("lab", "other"))
        clusters = Clusters(app, tmp_path / "clusters.yaml", **options)
        minio(Site(app, "home", cluster=clusters[minio_on], domain="example.com", existing=ROUTES))

    return build_app(fill)


def test_etcd_snapshots_that_stay_on_their_cluster(tmp_path):
    keys = {"access_key": KEY, "secret_key": KEY, "recipient": "age1" + "q" * 58}
    with pytest.raises(SynthError) as error:
        on_clusters(
            tmp_path, minio_on="lab", etcd_snapshots=EtcdSnapshots(bucket="etcd", endpoint="s3.example.com", **keys)
        )
    assert [problem.stack for problem in error.value.problems if CIRCLE in problem.message] == ["etcd-snapshots-lab"]


@pytest.mark.parametrize(
    "backend",
    [
        S3Backend(bucket="states", endpoint="https://s3.example.com"),
        KubernetesBackend(kubeconfig="state/clusters/lab/kubeconfig"),
    ],
)
def test_a_clusters_state_on_that_cluster(tmp_path, backend):
    problems = on_clusters(tmp_path, minio_on="lab", backend=backend).program.problems
    stacks = {problem.stack for problem in problems if CIRCLE in problem.message}
    assert "cluster-lab" in stacks
    assert "cluster-other" not in stacks
