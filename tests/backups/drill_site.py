"""The main.py of the site that the drill loses and brings back."""

import os

from cdktf import App

from cdktf_homelab import (
    AppStack,
    Backup,
    BackupTarget,
    Capability,
    ClaimTemplate,
    ConfigMap,
    CronJob,
    DaemonSet,
    GeneratedPassword,
    Job,
    Manifest,
    PodSecurity,
    Probe,
    S3Backend,
    Secret,
    SensitiveVariable,
    Site,
    StatefulSet,
    VolumeClaim,
)

POSTGRES, BUSYBOX = "localhost:5000/postgres:18", "localhost:5000/busybox:1"

app = App()
states = S3Backend(bucket="states", endpoint=os.environ["DRILL_STATES"])
given = [Capability.crds("example.com"), Capability.storage_class("late"), Capability.service("default-storage-class")]
site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"], backend=states, existing=given)
bucket = BackupTarget(
    endpoint="http://10.244.0.1:8333",
    bucket="backups",
    access_key=SensitiveVariable("backup_access_key"),
    secret_key=SensitiveVariable("backup_secret_key"),
)
key = SensitiveVariable("backup_password")

# A database that is not root, takes its password only when it is first made, and is backed up by a dump.
shop = AppStack(site, "shop")
login = Secret(shop, "login", data={"password": GeneratedPassword(shop, "database")})
start = """
test -e "$PGDATA/PG_VERSION" || initdb --no-sync --auth=scram-sha-256 --pwfile=/login/password
chmod 700 "$PGDATA"
exec postgres -c 'listen_addresses=*' -c hba_file=/tmp/hba
"""
rules = "printf 'host all,replication all all scram-sha-256\\n' > /tmp/hba"
dump = 'pg_basebackup --checkpoint=fast --no-sync -D "$DUMP/postgres"'
client = {"PGPASSWORD": login["password"], "PGUSER": "app", "PGDATABASE": "postgres"}
database = StatefulSet(
    shop,
    "database",
    image=POSTGRES,
    command=["sh", "-c", rules + start],
    port=5432,
    env={"PGDATA": "/data/postgres", "PGHOST": "127.0.0.1", **client},
    mounts={
        "/data": ClaimTemplate("data", size="1Gi", backup=Backup(target=bucket, password=key, dump=dump)),
        "/login": login,
    },
    pod_security=PodSecurity(user=1000, group=1000, fs_group=1000, fs_group_change="OnRootMismatch"),
    readiness=Probe.exec(["pg_isready"], period=1, timeout=10),
    timeout=240,
)
service = database.expose()

# A Job that waits for the database. It would hide a database that came back empty, as a real app's migration does.
schema = "until psql -c 'CREATE TABLE IF NOT EXISTS orders (id int, item text)'; do sleep 1; done"
Job(
    shop,
    "schema",
    image=POSTGRES,
    command=["sh", "-c", schema],
    env={"PGHOST": service.host, "PGCONNECT_TIMEOUT": "2", **client},
    depends_on=[database, service],
    timeout=240,
)

# A wait that nothing but wait_for makes. The drill stands in for the operator that sets the condition.
licence = Manifest(
    shop, "shop", api_version="example.com/v1", kind="Licence", spec={"seats": 1}, wait_for="Ready", timeout=600
)
ConfigMap(shop, "licensed", data={"open": "yes"}, depends_on=[licence])

# Files of several owners, on a class that binds late.
photos = AppStack(site, "photos")
files = VolumeClaim(
    photos,
    "files",
    size="1Gi",
    storage_class="late",
    access="ReadWriteMany",
    backup=Backup(target=bucket, password=key),
)
DaemonSet(
    photos,
    "web",
    image=BUSYBOX,
    command=["sh", "-c", "trap exit TERM; httpd -f -p 8080 -h /files & wait $!"],
    port=8080,
    mounts={"/files": files},
    readiness=Probe.tcp(period=1),
    timeout=240,
)

# A claim that only a CronJob mounts. Each run adds a line, and prints them all.
diary = VolumeClaim(photos, "diary", size="1Gi", storage_class="late", backup=Backup(target=bucket, password=key))
CronJob(
    photos,
    "diary",
    image=BUSYBOX,
    schedule="@yearly",
    suspend=True,
    command=["sh", "-c", "echo $HOSTNAME >> /diary/runs && cat /diary/runs"],
    mounts={"/diary": diary},
)
app.synth()
