"""What `backup=` adds to a pod, and the recoveries that synth refuses."""

from dataclasses import replace

import pytest

from cdktf_homelab import (
    Affinity,
    Backup,
    BackupTarget,
    ClaimTemplate,
    Container,
    CronJob,
    DaemonSet,
    Deployment,
    FromStore,
    GeneratedPassword,
    Job,
    Mount,
    PodSecurity,
    SensitiveVariable,
    StatefulSet,
    Toleration,
    VolumeClaim,
)
from tests.helpers import IMAGE, pod, refusal, resource, synth

KEY = SensitiveVariable("key")
TARGET = BackupTarget(endpoint="s3.example.net", bucket="safe", access_key=KEY, secret_key=KEY)
DAILY = Backup(target=TARGET, password=KEY)
DUMPED = replace(DAILY, dump='dump > "$DUMP/all"')


def web(stack, backup=DAILY, **options):
    claim = VolumeClaim(stack, "data", size="1Gi", access="ReadWriteMany", backup=backup)
    Deployment(stack, "web", image=IMAGE, mounts={"/data": claim}, **options)
    return claim


def names(containers):
    return [container["name"] for container in containers]


def env(container):
    return {variable["name"]: variable.get("value") for variable in container["env"]}


def test_every_pod_on_the_claim_restores_before_anything_else_can_write():
    def build(stack):
        claim = web(stack, init_containers=[Container("setup", image=IMAGE)])
        Job(stack, "migrate", image=IMAGE, mounts={"/data": Mount(claim, sub_path="db", name="own")})

    document = synth(build)
    assert names(pod(document)["init_container"]) == ["homelab-restore-data", "setup"]
    assert names(pod(document)["container"]) == ["web", "homelab-backup-data"]
    job = pod(document, "migrate", "job_v1")
    assert names(job["container"]) == ["migrate"]
    assert {"name": "own", "mount_path": "/homelab/volume"} in job["init_container"][0]["volume_mount"]
    assert list(document["resource"]["kubernetes_deployment_v1"]) == ["web"]


def test_a_daemon_set_makes_its_claims_backups():
    def build(stack):
        claim = VolumeClaim(stack, "data", size="1Gi", access="ReadWriteMany", backup=DAILY)
        DaemonSet(stack, "agent", image=IMAGE, mounts={"/data": claim})

    assert names(pod(synth(build), "agent", "daemon_set_v1")["container"]) == ["agent", "homelab-backup-data"]


@pytest.mark.parametrize("in_node", [False, True])
def test_the_claims_of_a_job_get_one_keeper_on_whose_node_the_job_runs(in_node):
    def build(stack):
        mounts = {f"/{name}": VolumeClaim(stack, name, size="1Gi", backup=DAILY) for name in ("a", "b")}
        place = {"node_selector": {"gpu": "yes"}, "tolerations": [Toleration("gpu")]}
        place["affinity"] = [Affinity.near({"app": "cache"})]
        job = CronJob(
            stack, "report", image=IMAGE, schedule="@daily", mounts=mounts, pod_security=PodSecurity(user=7), **place
        )
        assert not in_node or job.resource

    document = synth(build)
    keeper = pod(document, "report-cronjob-backups")
    job = resource(document, "cron_job_v1", "report")["spec"]["job_template"]["spec"]["template"]["spec"]
    assert names(keeper["container"]) == ["homelab-backup-a", "homelab-backup-b"]
    assert names(keeper["init_container"]) == names(job["init_container"]) == ["homelab-restore-a", "homelab-restore-b"]
    assert names(job["container"]) == ["report"]
    for field in ("node_selector", "toleration", "security_context"):
        assert keeper[field] == job[field]
    own, added = job["affinity"]["pod_affinity"]["required_during_scheduling_ignored_during_execution"]
    assert list(keeper["affinity"]["pod_affinity"].values()) == [[own]]
    assert added["label_selector"] == [
        resource(document, "deployment_v1", "report-cronjob-backups")["spec"]["selector"]
    ]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_jobs_that_share_a_claim_share_its_keeper_which_dumps_as_the_first_would(order):
    def build(stack):
        claim = VolumeClaim(stack, "data", size="1Gi", access="ReadWriteMany", backup=DUMPED)
        for name in order:
            Job(stack, name, image=f"example/{name}:1", env={"WHO": name}, mounts={f"/{name}": claim})

    document = synth(build)
    assert list(document["resource"]["kubernetes_deployment_v1"]) == ["a-job-backups"]
    dumper, keeper = pod(document, "a-job-backups")["container"]
    assert (dumper["image"], env(dumper)["WHO"], env(keeper)["DUMPER"]) == ("example/a:1", "a", dumper["name"])
    assert {"name": "data", "mount_path": "/a"} in dumper["volume_mount"]
    assert "affinity" not in pod(document, "b", "job_v1")


@pytest.mark.parametrize(
    ("target", "repository"),
    [
        (TARGET, "s3:https://s3.example.net/safe/claims/home/app/data"),
        (replace(TARGET, endpoint="http://192.0.2.7:9000/", prefix=""), "s3:http://192.0.2.7:9000/safe/home/app/data"),
        (
            replace(TARGET, endpoint=None, region="eu-west-1", prefix="/a/b/"),
            "s3:https://s3.eu-west-1.amazonaws.com/safe/a/b/home/app/data",
        ),
    ],
)
def test_the_repository_is_where_users_have_their_backups(target, repository):
    restorer = pod(synth(lambda stack: web(stack, replace(DAILY, target=target))))["init_container"][0]
    assert env(restorer)["RESTIC_REPOSITORY"] == repository


def test_each_replica_has_its_own_repository_and_the_template_stays_as_it_was():
    def document(backup):
        mounts = {"/data": ClaimTemplate("data", size="1Gi", backup=backup)}
        return synth(lambda stack: StatefulSet(stack, "db", image=IMAGE, mounts=mounts, env={"USER": "ada"}))

    before, after = (
        document(given)["resource"]["kubernetes_stateful_set_v1"]["db"]["spec"] for given in (None, DUMPED)
    )
    assert before["volume_claim_template"] == after["volume_claim_template"]
    _, dumper, keeper = after["template"]["spec"]["container"]
    assert env(keeper)["RESTIC_REPOSITORY"].endswith("/home/app/data-$(POD)")
    assert (dumper["image"], env(dumper)["USER"]) == (IMAGE, "ada")
    assert "RESTIC_PASSWORD" not in env(dumper)


@pytest.mark.parametrize(
    ("backup", "words"),
    [
        (replace(DAILY, password=FromStore("backup", "password")), "backup.password comes from the secret store"),
        (replace(DAILY, target=replace(TARGET, secret_key=FromStore("s3", "key"))), "backup.target.secret_key comes"),
        (replace(DAILY, target=replace(TARGET, endpoint="minio.minio.svc:9000")), "is on the same cluster"),
        (replace(DAILY, target=replace(TARGET, bucket="a/b")), "the bucket 'a/b' is not valid"),
        (replace(DAILY, password="plain"), "backup.password is 'plain'"),
        (replace(DAILY, every="0 3 * * *"), "backup.every is '0 3 * * *'"),
        (replace(DAILY, every="0h"), "backup.every is '0h'"),
        (replace(DAILY, keep_daily=-1), "backup.keep_daily is -1"),
        (replace(DAILY, dump="pg_dump shop"), "does not mention $DUMP"),
    ],
)
def test_bad_settings_are_refused(backup, words):
    assert words in refusal(lambda stack: web(stack, backup))


def generated(stack):
    web(stack, replace(DAILY, password=GeneratedPassword(stack, "restic")))


def behind_a_route(stack):
    Deployment(stack, "minio", image=IMAGE, port=9000).expose(host="s3", public=True)
    web(stack, replace(DAILY, target=replace(TARGET, endpoint="https://s3.example.com")))


def unmounted(stack):
    VolumeClaim(stack, "data", size="1Gi", backup=DAILY)


def for_one_pod(stack):
    claim = VolumeClaim(stack, "data", size="1Gi", access="ReadWriteOncePod", backup=DAILY)
    CronJob(stack, "report", image=IMAGE, schedule="@daily", mounts={"/data": claim})


def two_databases(stack):
    Deployment(stack, "other", image=IMAGE, mounts={"/data": web(stack, DUMPED)})


def no_user(stack):
    web(stack, pod_security=PodSecurity(non_root=True))


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (generated, "backup.password is generated"),
        (behind_a_route, "the backup store s3.example.com is on the same cluster"),
        (unmounted, "nothing would back it up"),
        (for_one_pod, "would shut out 'report'"),
        (two_databases, "could run in 'web' and 'other'"),
        (no_user, "names no user"),
    ],
)
def test_a_recovery_that_could_not_work_is_refused(build, words):
    assert words in refusal(build)
