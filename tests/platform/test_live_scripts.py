"""The scripts of the example's CronJobs, against an API server and with no more rights than their Roles give."""

import base64
import sys
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from ruamel.yaml import YAML

from cdktf_homelab.terraform.templates import unescape
from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import stand_in
from tests.platform.helpers import example
from tests.support import eventually, require, run

pytestmark = pytest.mark.live


def as_its_pod(sandbox, folder, stack, name, home):
    """Prepare what a CronJob's pod would have, in the namespace `home`. The result runs Python code beside `script`."""
    built, metadata = example(), {"name": name, "namespace": home}
    sandbox.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": home}})
    [rule] = built.resources(stack, "kubernetes_role_v1")[name]["rule"]
    rules = [{"apiGroups": rule["api_groups"], "resources": rule["resources"], "verbs": rule["verbs"]}]
    sandbox.apply({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": metadata, "rules": rules})
    create = require("kubectl"), "--namespace", home, "create"
    run(*create, "serviceaccount", name, env=sandbox.env)
    run(*create, "rolebinding", name, f"--role={name}", f"--serviceaccount={home}:{name}", env=sandbox.env)
    cluster = YAML(typ="safe").load(sandbox.kubeconfig)["clusters"][0]["cluster"]
    [script] = built.resources(stack, "kubernetes_config_map_v1")[name]["data"].values()
    (folder / "script.py").write_text(unescape(script))
    (folder / "ca.crt").write_bytes(base64.b64decode(cluster["certificate-authority-data"]))
    (folder / "token").write_text(run(*create, "token", name, env=sandbox.env).stdout.strip())
    (folder / "namespace").write_text(home)
    job = built.resources(stack, "kubernetes_cron_job_v1")[name]
    [container] = job["spec"]["job_template"]["spec"]["template"]["spec"]["container"]
    server = urlsplit(cluster["server"])
    env = {variable["name"]: variable.get("value", "") for variable in container["env"]}
    env |= {"KUBERNETES_SERVICE_HOST": server.hostname, "KUBERNETES_SERVICE_PORT": str(server.port)}
    env |= {"ACCOUNT_FOLDER": str(folder), "no_proxy": "*"}
    return lambda code: run(sys.executable, "-c", f"import script; {code}", cwd=folder, env=env, check=False)


def test_a_longhorn_volume_whose_backup_is_overdue_is_named(sandbox, tmp_path):
    home, later = "watched", datetime.now(UTC) + timedelta(days=3)
    python = as_its_pod(sandbox, tmp_path, "longhorn-verify", "backup-verify", home)
    for kind in ("Volume", "BackupTarget"):
        sandbox.apply(stand_in(Resource(kind, "longhorn.io", "v1beta2", f"{kind.lower()}s", namespaced=True)))

    def put(kind, name, group="default", **status):
        labels = {f"recurring-job-group.longhorn.io/{group}": "enabled"}
        metadata = {"name": name, "namespace": home, "labels": labels}
        sandbox.apply({"apiVersion": "longhorn.io/v1beta2", "kind": kind, "metadata": metadata})
        sandbox.patch(kind, name, {"status": status}, namespace=home, status=True)

    def verify():
        result = python(f"exit(script.main(script.datetime.fromisoformat({later.isoformat()!r})))")
        return result.returncode, (result.stdout + result.stderr).splitlines()

    put("BackupTarget", "default", available=False)
    put("Volume", "pvc-1", lastBackupAt="", kubernetesStatus={"namespace": "wiki", "pvcName": "data"})
    put("Volume", "pvc-2", group="scratch", lastBackupAt="")
    faults = ["the backup target default is not available", "the volume wiki/data has had no backup in 26 hours"]
    assert verify() == (1, faults)
    put("BackupTarget", "default", available=True)
    put("Volume", "pvc-1", lastBackupAt=(later - timedelta(hours=25)).strftime("%Y-%m-%dT%H:%M:%SZ"))
    assert verify() == (0, ["Every backup is recent."])


def test_only_a_crowdsec_agent_that_cannot_register_is_replaced(sandbox, tmp_path):
    home = "agents"
    python = as_its_pod(sandbox, tmp_path, "crowdsec", "restart-agents", home)
    eventually(lambda: sandbox.get("ServiceAccount", "default", namespace=home))
    looping = {"waiting": {"reason": "CrashLoopBackOff"}}
    for name, type_, state in (
        ("stuck", "agent", looping),
        ("patient", "agent", {"running": {}}),
        ("api", "lapi", looping),
    ):
        metadata = {"name": name, "namespace": home, "labels": {"k8s-app": "crowdsec", "type": type_}}
        spec = {"initContainers": [{"name": "first", "image": "a"}], "containers": [{"name": "main", "image": "a"}]}
        sandbox.apply({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})
        status = {"initContainerStatuses": [{"name": "first", "state": state}]}
        sandbox.patch("Pod", name, {"status": status}, namespace=home, status=True)
    assert python("script.main()").stdout == "Deleted stuck.\n"
    assert {pod["metadata"]["name"] for pod in sandbox.list("Pod", namespace=home)} == {"patient", "api"}
