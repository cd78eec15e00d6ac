"""The drill: loses a cluster and brings it back, with its data. `make drill` runs it. See docs/how-to/recovery.md."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import stand_in
from tests.backups.store import ACCESS_KEY, SECRET_KEY, Store, load_restic
from tests.pods import images
from tests.pods.cluster import REGISTRY
from tests.pods.machine import reserved_port
from tests.secrets.helpers import put
from tests.support import eventually, run

SITE = Path(__file__).with_name("drill_site.py").read_text()
FILL = """
cd /files && mkdir -p 2026/trip && head -c 2000000 /dev/urandom > '2026/trip/a b.jpg' && echo hi > .index
ln -s 2026/trip latest && chown -R 1000:1000 2026 && chmod 700 2026
"""
LIST = (
    "cd /files && find . -mindepth 1 -exec stat -c '%N %u:%g %a' {} + | sort && find . -type f -exec md5sum {} + | sort"
)
CLAIMS = ["photos/diary", "photos/files", "shop/data-database-0"]
LICENCES = Resource("Licence", "example.com", "v1", "licences", namespaced=True)


class Drill:
    def __init__(self, pods, folder, port, say):
        self.pods, self.folder, self.say = pods, folder, say
        self.store = Store(pods.machine, folder / "store", port)
        self.env = {
            "SOPS_AGE_KEY_FILE": str(folder / "key/keys.txt"),
            "XDG_CONFIG_HOME": str(folder / "key/config"),
            "DRILL_STATES": f"http://127.0.0.1:{port}",
            "AWS_ACCESS_KEY_ID": ACCESS_KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET_KEY,
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self.site = pods.project(folder / "origin", SITE, env=self.env)

    def deploy(self):
        self.store.start()
        load_restic(self.pods)
        self.pods.load(images.build("postgres"), f"{REGISTRY}/postgres:18")
        self.store.wait()
        self.site.homelab("secrets", "init")
        for name, value in (("access_key", ACCESS_KEY), ("secret_key", SECRET_KEY), ("password", "open sesame")):
            assert put(self.site, f"backup_{name}", value.encode()).returncode == 0
        self.up()
        self.site.run("git", "init", "--quiet")
        self.site.run("git", "add", "main.py", "cdktf.json", "homelab.lock", "secrets.sops.yaml")
        self.site.run("git", "-c", "user.name=Drill", "-c", "user.email=drill@example.com", "commit", "-qm", "A site")

    def up(self):
        """Deploy to an empty cluster. The licence gets ready only after the database, and must be waited for."""
        pods = self.pods
        pods.apply(stand_in(LICENCES))
        pods.kubectl("wait", "crd/licences.example.com", "--for=condition=Established")
        with ThreadPoolExecutor() as pool:
            deploy = pool.submit(self.site.homelab, "up", "--yes")
            while not (deploy.done() or self.database_is_ready()):
                time.sleep(0.5)
            waited = pods.get("ConfigMap", "licensed", namespace="shop") is None
            if not deploy.done():
                ready = {"status": {"conditions": [{"type": "Ready", "status": "True"}]}}
                pods.client.patch(f"{LICENCES.path('shop', 'shop')}/status", ready)
            deploy.result()
        assert waited
        assert pods.get("ConfigMap", "licensed", namespace="shop")

    def database_is_ready(self):
        database = self.pods.get("StatefulSet", "database", namespace="shop")
        return database and database["status"].get("readyReplicas")

    def clone(self, name):
        run("git", "clone", "--quiet", self.folder / "origin", self.folder / name)
        self.site = self.pods.project(self.folder / name, (self.folder / name / "main.py").read_text(), env=self.env)

    def lose_the_cluster(self):
        self.store.stop()
        self.pods.start_empty()
        assert self.pods.list("PersistentVolumeClaim") == []

    def recover(self, what):
        start = time.monotonic()
        self.up()
        self.say(f"Time to recovery, {what}: {time.monotonic() - start:.0f} s")
        self.site.homelab("drift")  # It exits with 2 unless every plan is empty.

    def sql(self, query, check=True):
        return self.pods.exec("shop", "database-0", "psql", "-qAtc", query, check=check).strip()

    def shell(self, script, check=True):
        return self.pods.exec("photos", "daemonset/web", "sh", "-ec", script, check=check)

    def run_the_cron_job(self, name):
        """The names of all its runs so far, from its volume."""
        self.pods.kubectl("create", "job", name, "--from=cronjob/diary", "--namespace=photos")
        eventually(lambda: self.pods.get("Job", name, namespace="photos")["status"].get("succeeded"))
        return self.pods.kubectl("logs", f"job/{name}", "--container=diary", "--namespace=photos").stdout.split()

    def data(self, check=True):
        rows = self.sql("SELECT count(*), md5(string_agg(item, '' ORDER BY id)) FROM orders", check)
        password = self.pods.get("Secret", "login", namespace="shop")["data"]["password"]
        return {"rows": rows, "files": self.shell(LIST, check), "password": password}

    def status(self):
        result = self.site.homelab("status", "--json", check=False)
        return {report["stack"]: report for report in json.loads(result.stdout)}

    def restore_has_failed(self):
        pods = [pod for pod in self.pods.list("Pod", namespace="photos") if pod["metadata"]["name"].startswith("web-")]
        return any(status["restartCount"] for pod in pods for status in pod["status"].get("initContainerStatuses", ()))


@pytest.fixture
def drill(pods, tmp_path, capsys):
    start = time.monotonic()

    def say(text):
        with capsys.disabled():
            print(f"\n[{time.monotonic() - start:4.0f} s] {text}", end="", flush=True)

    with reserved_port() as port:
        drill = Drill(pods, tmp_path, port, say)
        try:
            yield drill
        finally:
            drill.store.stop()


def test_the_drill(drill):
    drill.deploy()
    drill.say("Deployed a database and files")
    drill.sql("INSERT INTO orders SELECT n, md5(random()::text) FROM generate_series(1, 5000) n")
    drill.shell(FILL)
    [first_run] = drill.run_the_cron_job("first")
    written = drill.data()
    assert written["rows"].startswith("5000|")
    assert "'./latest' -> '2026/trip'" in written["files"]
    backed_up = drill.site.homelab("backup", "now").stdout
    assert backed_up.splitlines() == [f"{claim}: backed up" for claim in CLAIMS]
    drill.say("Wrote data, and backed it up")

    undo_a_mistake(drill)
    assert drill.data() == written
    drill.say("Restored the files to an earlier time")

    drill.lose_the_cluster()
    drill.store.start()
    drill.clone("with-the-state")
    drill.store.wait()
    drill.say("Lost the cluster")
    drill.recover("with the state")
    assert drill.data() == written
    reports = drill.status().values()
    assert all(report["status"] == "healthy" for report in reports), reports
    ages = [backup["age"] for report in reports for backup in report["backups"]]
    assert [age is not None for age in ages] == [True] * len(CLAIMS)

    drill.lose_the_cluster()
    drill.store.start()
    drill.clone("without-the-state")
    drill.store.wait()
    drill.store.lose_the_states()
    drill.say("Lost the cluster and the state")
    drill.recover("without the state")
    assert drill.data() == written
    assert drill.run_the_cron_job("second")[:-1] == [first_run]

    cut_the_power(drill)
    replace_a_claim_while_the_store_is_away(drill)
    drill.say("A new claim waited for the store, and said so")
    drill.store.start()
    drill.store.wait()
    lose_the_database_with_a_wrong_password(drill)
    drill.say("A new database waited for the right password, and said so")
    eventually(lambda: drill.data(check=False) == written)
    drill.say("Both were then filled")


def undo_a_mistake(drill):
    [backup] = re.findall(r"^  (\w{8})  ", drill.site.homelab("backup", "list", "files").stdout, re.MULTILINE)
    drill.shell("rm -r /files/2026 && echo oops > /files/mistake")
    unasked = drill.site.homelab("backup", "restore", "files", "--to", backup, check=False)
    assert unasked.returncode == 1
    assert "Pass --yes" in unasked.stderr
    assert "mistake" in drill.shell(LIST)
    restored = drill.site.homelab("backup", "restore", "photos/files", "--to", backup, "--yes").stdout
    assert "Stopping DaemonSet photos/web" in restored
    assert "What it holds now is in the backup" in restored


def cut_the_power(drill):
    """What no backup holds must survive, and the store stays down."""
    drill.sql("INSERT INTO orders VALUES (0, 'after the backup')")
    drill.shell("echo new > /files/after-the-backup")
    written = drill.data()
    drill.store.stop()
    drill.pods.kill()
    start = time.monotonic()
    drill.pods.start()
    eventually(lambda: drill.data(check=False) == written)
    drill.say(f"Time to recovery, after a power cut with the store down: {time.monotonic() - start:.0f} s")


def replace_a_claim_while_the_store_is_away(drill):
    pods = drill.pods
    claim = pods.get("PersistentVolumeClaim", "files", namespace="photos")
    pods.delete("PersistentVolumeClaim", "files", namespace="photos")
    pods.kubectl("delete", "pods", "--namespace=photos", "--selector=app.kubernetes.io/name=web")
    eventually(lambda: pods.get("PersistentVolumeClaim", "files", namespace="photos") is None)
    del claim["spec"]["volumeName"]
    metadata = {"name": "files", "namespace": "photos"}
    pods.apply({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": claim["spec"]})
    eventually(drill.restore_has_failed)
    status = drill.status()
    assert status["photos"]["status"] == "unhealthy"
    assert [workload["ready"] for workload in status["photos"]["workloads"] if workload["name"] == "web"] == [0]
    [problem] = [problem for problem in status["photos"]["problems"] if "it waits" in problem["message"]]
    assert "it waits, because homelab-restore-files cannot fill its volume" in problem["message"]
    assert "Cannot read the backup store" in " ".join(problem["log"])
    assert [workload["ready"] for workload in status["shop"]["workloads"]] == [1, 1]
    assert any("Cannot read the backup store" in problem["message"] for problem in status["shop"]["problems"])


def lose_the_database_with_a_wrong_password(drill):
    pods = drill.pods
    pods.kubectl("delete", "statefulset/database", "pvc/data-database-0", "--namespace=shop")
    drill.site.env["TF_VAR_backup_password"] = "mistyped"
    refused = drill.site.homelab("up", "--yes", "shop", check=False)
    assert refused.returncode == 1
    assert "it waits, because the password does not open the backups" in refused.stdout
    assert "It does not start empty" in refused.stdout
    assert pods.get("Pod", "database-0", namespace="shop")["status"]["phase"] == "Pending"
    del drill.site.env["TF_VAR_backup_password"]
    drill.site.homelab("up", "--yes", "shop")
