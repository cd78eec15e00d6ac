"""The platform on a real API server, with small charts in place of the upstream ones."""

import base64
import json
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pytest
from ruamel.yaml import YAML

from cdktf_homelab import Kyverno
from cdktf_homelab.terraform.templates import unescape
from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import stand_in
from tests.platform.helpers import build, example
from tests.support import eventually, require, run

pytestmark = pytest.mark.live

HEAD = """
from cdktf import App
from cdktf_homelab import *

app = App()
existing = [Capability.crds("traefik.io"), Capability.middleware("traefik", "internal-basic-auth")]
existing += [Capability.crds("external-secrets.io"), Capability.secret_store("openbao")]
site = Site(app, "home", domain="example.com", kubeconfig=".sandbox/kubeconfig", existing=existing)
"""
LONGHORN = """
keys = {"access_key": SensitiveVariable("access_key"), "secret_key": SensitiveVariable("secret_key")}
storage = Longhorn(
    site,
    chart="./longhorn",
    key=SensitiveVariable("key"),
    replicas=2,
    volume_replicas=1,
    nodes={"disk-1": [StorageDisk()], "disk-2": [StorageDisk(path="/mnt/fast", tags=["local"])]},
    backup=BackupTarget(bucket="volumes", endpoint="https://s3.example.com", **keys),
)
"""


def chart(name, **templates):
    files = {f"{name}/templates/{file}.yaml": json.dumps(content) for file, content in templates.items()}
    return {f"{name}/Chart.yaml": f"apiVersion: v2\nname: {name}\nversion: 1.0.0\n", **files}


def namespace(name):
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}


def test_longhorns_classes_and_secrets_end_in_an_empty_plan(sandbox, project):
    for name in ("disk-1", "disk-2"):
        sandbox.apply({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {"own": "label"}}})
    jobs = stand_in(Resource("RecurringJob", "longhorn.io", "v1beta2", "recurringjobs", namespaced=True))
    key = 'pass "${phrase}"'
    variables = {"TF_VAR_key": key, "TF_VAR_access_key": "id", "TF_VAR_secret_key": "made-up"}
    variables["HOMELAB_SANDBOX"] = ""  # Synthesized as for a real cluster, since the sandbox drops prevent_destroy.
    live = project(f"{HEAD}{LONGHORN}app.synth()", chart("longhorn", crds=jobs), sandbox=sandbox, env=variables)
    live.synth()
    live.apply("longhorn")
    live.apply("longhorn-jobs")

    def secret(name):
        data = sandbox.get("Secret", name, namespace="longhorn-system")["data"]
        return {field: base64.b64decode(value).decode() for field, value in data.items()}

    assert secret("longhorn-crypto") == {
        "CRYPTO_KEY_VALUE": key,
        "CRYPTO_KEY_PROVIDER": "secret",
        "CRYPTO_KEY_CIPHER": "aes-xts-plain64",
        "CRYPTO_KEY_HASH": "sha256",
        "CRYPTO_KEY_SIZE": "256",
        "CRYPTO_PBKDF": "argon2i",
    }
    assert secret("backup-target-credential") == {
        "AWS_ENDPOINTS": "https://s3.example.com",
        "AWS_ACCESS_KEY_ID": "id",
        "AWS_SECRET_ACCESS_KEY": "made-up",
        "AWS_REGION": "us-east-1",
    }
    classes = [sandbox.get("StorageClass", f"longhorn-crypto{suffix}") for suffix in ("", "-local", "-volume")]
    assert [item["parameters"]["numberOfReplicas"] for item in classes] == ["2", "1", "1"]
    assert {(item["reclaimPolicy"], item["parameters"]["encrypted"]) for item in classes} == {("Retain", "true")}
    node = sandbox.get("Node", "disk-2")["metadata"]
    assert node["labels"] == {"own": "label", "node.longhorn.io/create-default-disk": "config"}
    disks = json.loads(node["annotations"]["node.longhorn.io/default-disks-config"])
    assert disks == [{"path": "/mnt/fast", "allowScheduling": True, "tags": ["local"]}]

    # What Longhorn's manager and its webhook change.
    noted = {"metadata": {"annotations": {"longhorn.io/backup-target": "s3://volumes@us-east-1/longhorn/"}}}
    sandbox.patch("Secret", "backup-target-credential", noted, namespace="longhorn-system")
    sandbox.patch("RecurringJob", "backup", {"spec": {"labels": {}, "parameters": {}}}, namespace="longhorn-system")
    assert (live.plan("longhorn"), live.plan("longhorn-jobs")) == (0, 0)

    for other, message in (("another", "prevent_destroy"), ("", "The Longhorn key is empty")):
        live.env["TF_VAR_key"] = other
        assert message in live.apply("longhorn", check=False).stderr
    assert secret("longhorn-crypto")["CRYPTO_KEY_VALUE"] == key
    for item in classes:  # A default class would reach the claims of other tests.
        sandbox.delete("StorageClass", item["metadata"]["name"])


def test_a_service_moves_to_a_stack_of_its_own_with_its_release_and_secrets(sandbox, project):
    def program(scope, more=""):
        secrets = "{'stored': FromStore('mover'), 'known': {'key': SensitiveVariable('key')}}"
        service = f"HelmService({scope}, 'mover', chart='./mover', secrets={secrets})"
        return f"{HEAD}unit = AppStack(site, 'mover-unit')\nservice = {service}\n{more}\napp.synth()"

    def identities():
        objects = (("ConfigMap", "made"), ("ExternalSecret", "stored"), ("Secret", "stored"), ("Secret", "known"))
        return [sandbox.get(kind, name, namespace="mover")["metadata"]["uid"] for kind, name in objects]

    made = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "made"}}
    live = project(program("unit"), chart("mover", made=made), sandbox=sandbox, env={"TF_VAR_key": "made-up"})
    live.synth()
    live.apply("mover-unit")
    before = identities()

    live.write(program("site", "move(service, from_stack=unit)"))
    live.synth()
    live.apply("mover")
    live.apply("mover-unit")
    assert identities() == before
    assert live.plan("mover") == 0


def test_the_ndots_policies_mutate_every_kind_that_has_no_dns_settings(sandbox):
    """Kyverno's policies are written in the API server's own language, so the server can run them."""
    sandbox.apply(namespace("ndots"))
    elsewhere = {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["ndots"]}]}
    for binding in sandbox.list("MutatingAdmissionPolicyBinding"):  # The sandbox's own policies would get there first.
        patch = {"spec": {"matchResources": {"namespaceSelector": elsewhere}}}
        sandbox.patch("MutatingAdmissionPolicyBinding", binding["metadata"]["name"], patch)
    for policy in build(lambda site: Kyverno(site, ndots=3)).manifests("kyverno-policies"):
        head = {"apiVersion": "admissionregistration.k8s.io/v1beta1", "metadata": policy["metadata"]}
        spec = {key: value for key, value in policy["spec"].items() if key != "autogen"}
        sandbox.apply({**head, "kind": "MutatingAdmissionPolicy", "spec": {**spec, "reinvocationPolicy": "Never"}})
        here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "ndots"}}}
        binding = {"policyName": policy["metadata"]["name"], "matchResources": here}
        sandbox.apply({**head, "kind": "MutatingAdmissionPolicyBinding", "spec": binding})
    eventually(lambda: sandbox.get("ServiceAccount", "default", namespace="ndots"))

    def ndots(kind, **settings):
        pod = {"containers": [{"name": "main", "image": "busybox:1.37"}], **settings}
        job = {"template": {"spec": {**pod, "restartPolicy": "Never"}}}
        labels = {"app": kind.lower()}
        rolling = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
        batch = {"Job": job, "CronJob": {"schedule": "@daily", "jobTemplate": {"spec": job}}}
        version = "v1" if kind == "Pod" else "batch/v1" if kind in batch else "apps/v1"
        metadata = {"name": f"probe-{next(numbers)}", "namespace": "ndots"}
        spec = {"Pod": pod, **batch}.get(kind, rolling)
        spec = sandbox.apply({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec})["spec"]
        for step in ("jobTemplate", "template"):
            spec = spec[step]["spec"] if step in spec else spec
        return spec.get("dnsConfig", {}).get("options")

    numbers = iter(range(10**6))
    for kind in ("Pod", "Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"):
        eventually(lambda kind=kind: ndots(kind) == [{"name": "ndots", "value": "3"}])
        own = [{"name": "ndots", "value": "1"}]
        assert ndots(kind, dnsConfig={"options": own}) == own


@pytest.fixture
def heartbeat():
    """A monitor on loopback, with the paths that were called."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            calls.append(self.path)
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/ping", calls
        server.shutdown()


def test_the_verify_script_passes_only_with_recent_complete_backups(sandbox, tmp_path, heartbeat):
    """The example's script, with its environment and no more than its Role allows."""
    built, home = example(), "velero"
    sandbox.apply(namespace(home))
    for kind in ("Backup", "Schedule", "BackupStorageLocation"):
        sandbox.apply(stand_in(Resource(kind, "velero.io", "v1", f"{kind.lower()}s", namespaced=True)))

    def put(kind, name, labels=None, **status):
        metadata = {"name": name, "namespace": home, "labels": labels or {}}
        sandbox.apply({"apiVersion": "velero.io/v1", "kind": kind, "metadata": metadata})
        sandbox.patch(kind, name, {"status": status}, namespace=home, status=True)

    def kubectl(*arguments):
        return run(require("kubectl"), "--namespace", home, *arguments, env=sandbox.env).stdout.strip()

    [rule] = built.resources("velero-schedules", "kubernetes_role_v1")["backup-verify"]["rule"]
    head = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": "verify", "namespace": home}}
    sandbox.apply(
        {
            **head,
            "kind": "Role",
            "rules": [{"apiGroups": rule["api_groups"], "resources": rule["resources"], "verbs": rule["verbs"]}],
        }
    )
    kubectl("create", "serviceaccount", "verify")
    kubectl("create", "rolebinding", "verify", "--role=verify", f"--serviceaccount={home}:verify")
    cluster = YAML(typ="safe").load(sandbox.kubeconfig)["clusters"][0]["cluster"]
    script = built.resources("velero-schedules", "kubernetes_config_map_v1")["backup-verify"]["data"]["verify.py"]
    (tmp_path / "verify.py").write_text(unescape(script))
    (tmp_path / "ca.crt").write_bytes(base64.b64decode(cluster["certificate-authority-data"]))
    (tmp_path / "token").write_text(kubectl("create", "token", "verify"))
    (tmp_path / "namespace").write_text(home)
    job = built.resources("velero-schedules", "kubernetes_cron_job_v1")["backup-verify"]
    [container] = job["spec"]["job_template"]["spec"]["template"]["spec"]["container"]
    server, (url, calls) = urlsplit(cluster["server"]), heartbeat
    env = {variable["name"]: variable.get("value", url) for variable in container["env"]}
    env |= {"KUBERNETES_SERVICE_HOST": server.hostname, "KUBERNETES_SERVICE_PORT": str(server.port)}
    env |= {"ACCOUNT_FOLDER": str(tmp_path), "no_proxy": "*"}
    assert json.loads(env["MAX_HOURS"]) == {"daily": 26, "weekly": 170}
    later = datetime.now(UTC) + timedelta(days=3)

    def verify():
        """Run it three days from now."""
        code = f"import sys, verify; sys.exit(verify.main(verify.datetime.fromisoformat({later.isoformat()!r})))"
        result = run(sys.executable, "-c", code, cwd=tmp_path, env=env, check=False)
        return result.returncode, (result.stdout + result.stderr).splitlines()

    def backup(name, phase, hours_ago):
        ended = (later - timedelta(hours=hours_ago)).strftime("%Y-%m-%dT%H:%M:%SZ")
        put("Backup", name, {"velero.io/schedule-name": "daily"}, phase=phase, completionTimestamp=ended)

    put("Schedule", "daily")
    put("BackupStorageLocation", "offsite", phase="Unavailable")
    backup("old", "Completed", 27)
    backup("broken", "PartiallyFailed", 1)
    assert verify() == (
        1,
        [
            "the location offsite is Unavailable",
            "the schedule daily has completed no backup in 26 hours",
            "the schedule weekly is missing",
        ],
    )
    assert calls == []

    put("Schedule", "weekly")  # Too new to have run.
    put("BackupStorageLocation", "offsite", phase="Available")
    backup("recent", "Completed", 25)
    assert verify() == (0, ["Every backup is recent."])
    assert calls == ["/ping"]
