"""Programs that are right give apps that run."""

import shutil
import sys

import pytest

from tests.pods import images, musl
from tests.pods.apps import live_pods, program
from tests.pods.cluster import REGISTRY
from tests.support import eventually, require, run


@pytest.mark.quick
def test_the_app_that_init_writes_answers(pods, tmp_path):
    pods.load(images.build(), "docker.io/library/busybox:1.37")
    homelab = (sys.executable, "-m", "cdktf_homelab.cli")
    run(*homelab, "init", "site", cwd=tmp_path)
    settings = tmp_path / "site/stacks/site.py"
    settings.write_text(settings.read_text().replace("~/.kube/home.yaml", "kubeconfig"))
    shutil.copy(pods.kubeconfig, tmp_path / "site")

    run(require("cdktf"), "deploy", "hello", "--auto-approve", cwd=tmp_path / "site")
    assert eventually(lambda: pods.fetch("hello", "web")) == "<h1>Hello from the homelab</h1>\n"


KINDS = f"""
stack = AppStack(site, "kinds")
web = Deployment(stack, "web", replicas=2, **serving("echo deployment")).expose()
StatefulSet(stack, "set", mounts={{"/data": ClaimTemplate("data", size="1Gi")}}, **serving("hostname")).expose()
StatefulSet(stack, "manual", strategy="OnDelete", **serving("hostname")).expose()
DaemonSet(stack, "agent", **serving("echo daemonset")).expose()
CronJob(stack, "nightly", image=BUSYBOX, schedule="@yearly", command=["echo", "cronjob"])

# Another namespace, and a resolver that takes a name with two dots for a whole one.
call = 'until wget -qO- "http://$(lookup $HOST):8080/"; do sleep 1; done; lookup web.kinds.svc || echo unknown'
Job(
    AppStack(site, "kinds-client"), "call", image="{REGISTRY}/musl:1", depends_on=[web], timeout=120,
    command=["sh", "-c", f"grep options /etc/resolv.conf; {{call}}"], env={{"HOST": web.host}},
)
"""


def test_each_kind_runs_and_musl_finds_a_service_by_its_host(pods, pod_project):
    def log(namespace, job):
        pods.kubectl("wait", f"--namespace={namespace}", job, "--for=condition=Complete", "--timeout=120s")
        return pods.kubectl("logs", f"--namespace={namespace}", job).stdout.splitlines()

    pods.load(musl.image(), f"{REGISTRY}/musl:1")
    project = pod_project(program(KINDS))
    project.homelab("up", "--yes")

    pages = {"web": "deployment\n", "set": "set-0\n", "manual": "manual-0\n", "agent": "daemonset\n"}
    for service, page in pages.items():
        assert eventually(lambda service=service: pods.fetch("kinds", service)) == page
    assert len(live_pods(pods, "kinds", "web")) == 2
    pods.kubectl("create", "job", "--namespace=kinds", "now", "--from=cronjob/nightly")
    assert log("kinds", "job/now") == ["cronjob"]
    options, *_, page, short_name = log("kinds-client", "job/call")
    assert (options, page, short_name) == ("options ndots:2", "deployment", "unknown")
    assert (project.plan("kinds"), project.plan("kinds-client")) == (0, 0)


DATABASE = f"""
shop = AppStack(site, "shop")
stack = shop if STEP < 4 else AppStack(site, "shop-database", namespace=shop)
settings = ConfigMap(stack, "settings", data={{
    "postgresql.conf": f"listen_addresses = '*'\\nfsync = off\\nwork_mem = {{5 if STEP < 3 else 7}}MB\\n",
}})
start = '''
    test -e "$PGDATA/PG_VERSION" || initdb --no-sync --auth=scram-sha-256 --pwfile=/password/value
    exec postgres --config-file=/settings/postgresql.conf -D "$PGDATA"
'''
password = Secret(stack, "password", data={{"value": GeneratedPassword(stack, "database")}})
Deployment(
    stack, "database", image=f"{REGISTRY}/postgres:18.{{min(STEP, 2)}}", command=["sh", "-c", start], port=5432,
    env={{"PGDATA": "/data/postgres", "PGPASSWORD": password["value"], "PGDATABASE": "postgres"}},
    mounts={{"/data": VolumeClaim(stack, "data", size="1Gi"), "/settings": settings, "/password": password}},
    pod_security=PodSecurity(user=1000, group=1000, fs_group=1000, fs_group_change="OnRootMismatch"),
    readiness=Probe.exec(["pg_isready"], period=1, timeout=10), timeout=90,
)
if STEP == 4:
    move(stack, from_stack=shop)
"""


def test_postgresql_keeps_its_rows_through_a_new_image_new_settings_and_a_move(pods, pod_project):
    def deploy(step):
        project.env["STEP"] = str(step)
        project.homelab("up", "--yes")
        [pod] = live_pods(pods, "shop", "database")
        return pod

    def ask(pod, query):
        return pods.exec("shop", pod["metadata"]["name"], "psql", "-qAtc", query).split()

    pods.load(images.build("postgres"), f"{REGISTRY}/postgres:18.1", f"{REGISTRY}/postgres:18.2")
    project = pod_project(program(DATABASE))
    rows = "INSERT INTO steps VALUES ('{}'); SELECT name FROM steps"
    assert ask(deploy(1), "CREATE TABLE steps (name text); " + rows.format("first")) == ["first"]

    upgraded = deploy(2)
    assert upgraded["spec"]["containers"][0]["image"].endswith(":18.2")
    assert ask(upgraded, rows.format("image")) == ["first", "image"]

    tuned = deploy(3)
    assert ask(tuned, "SHOW work_mem") == ["7MB"]
    assert ask(tuned, rows.format("settings")) == ["first", "image", "settings"]

    moved = deploy(4)
    assert moved["metadata"]["uid"] == tuned["metadata"]["uid"]
    assert ask(moved, rows.format("move")) == ["first", "image", "settings", "move"]
    assert project.tofu("shop", "state", "list").stdout.split() == ["kubernetes_namespace_v1.shop"]
    assert (project.plan("shop"), project.plan("shop-database")) == (0, 0)
