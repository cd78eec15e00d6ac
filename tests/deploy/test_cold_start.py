"""From an empty API server to an empty plan, with real Helm releases of small local charts."""

import json
import os
import signal
import textwrap

import pytest

from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import EXTERNAL_SECRETS, SECRET_STORES, stand_in
from tests.deploy.commands import results, start
from tests.support import eventually, new_sandbox, require, run

pytestmark = pytest.mark.live

LATCHES = Resource("Latch", "example.com", "v1", "latches", namespaced=True)
FILES = {
    **{f"{name}/Chart.yaml": f"apiVersion: v2\nname: {name}\nversion: 1.0.0\n" for name in ("operator", "consumer")},
    **{f"operator/crds/{kind.plural}.json": json.dumps(stand_in(kind)) for kind in (SECRET_STORES, EXTERNAL_SECRETS)},
    "operator/crds/latches.json": json.dumps(stand_in(LATCHES)),
    "operator/templates/settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: operator}}",
    # No pod starts in the sandbox, so the chart itself fails where a real one's pods would wait for the Secret.
    "consumer/templates/installed.yaml": textwrap.dedent("""\
        {{- if not (lookup "v1" "Secret" .Release.Namespace .Values.existingSecret) }}
        {{- fail "installed before its Secret" }}
        {{- end }}
        {{- if .Values.broken }}{{ fail "this chart is broken" }}{{ end }}
        {apiVersion: v1, kind: ConfigMap, metadata: {name: installed}}
        """),
}


def program(services):
    """A site written in the worst order, in which no object is passed from one construct to another."""
    return f"""
from cdktf import App
from cdktf_homelab import AppStack, Capability, ExternalSecret, HelmRelease, Manifest, Site, VolumeClaim

app = App()
site = Site(app, "home", kubeconfig="unused")

def service(name, timeout=120, depends_on=lambda stack: [], **values):
    stack = AppStack(site, name)
    values["existingSecret"] = "key"
    HelmRelease(stack, name, chart="./consumer", values=values, depends_on=depends_on(stack))
    ExternalSecret(stack, "key", extract=name, timeout=timeout)
    return stack

{textwrap.dedent(services)}
Manifest(
    AppStack(site, "store", namespace="default"), "openbao", api_version="external-secrets.io/v1",
    kind="ClusterSecretStore", spec={{"provider": {{}}}}, wait_for="Ready", timeout=3,
)
operator = AppStack(site, "operator")
HelmRelease(operator, "operator", chart="./operator")
operator.provides(Capability.crds("external-secrets.io"), Capability.crds("example.com"))
app.synth()
"""


@pytest.fixture
def empty():
    """A sandbox with no custom resource definitions."""
    for tool in ("tofu", "kubectl"):
        require(tool)
    with new_sandbox(crds=False) as sandbox:
        assert sandbox.list("CustomResourceDefinition") == []
        yield sandbox


def installed(sandbox, name):
    return sandbox.get("ConfigMap", "installed", namespace=name) is not None


def uid(sandbox, kind, name, namespace=None):
    return sandbox.get(kind, name, namespace=namespace)["metadata"]["uid"]


def assert_every_plan_is_empty(site):
    reports = json.loads(site.homelab("drift", "--json").stdout)
    assert {report["stack"]: report["status"] for report in reports} == dict.fromkeys(site.stacks(), "clean")


def assert_crds_then_store_then_external_secret_then_consumer(sandbox, name):
    made = [
        sandbox.get("CustomResourceDefinition", "clustersecretstores.external-secrets.io"),
        sandbox.get("ClusterSecretStore", "openbao"),
        sandbox.get("ExternalSecret", "key", namespace=name),
        sandbox.get("ConfigMap", "installed", namespace=name),
    ]
    versions = [int(item["metadata"]["resourceVersion"]) for item in made]  # etcd's counter of writes.
    assert versions == sorted(versions)


def test_stock_cdktf_deploy_starts_cold(project, empty):
    site = project(program('service("wiki")'), files=FILES, sandbox=empty)
    site.cdktf("deploy", "*", "--auto-approve")
    assert_crds_then_store_then_external_secret_then_consumer(empty, "wiki")
    assert_every_plan_is_empty(site)


def test_homelab_up_starts_cold_and_a_broken_service_leaves_its_siblings_deployed(project, empty):
    require("terraform")  # The other tests here run OpenTofu.
    services = """
        service("crowdsec", broken={broken}).provides(Capability.service("bouncer"))
        AppStack(site, "edge").needs(Capability.service("bouncer"))
        service("velero")
    """
    site = project(program(services.format(broken=True)), files=FILES, sandbox=empty, engine="terraform")
    result = site.homelab("up", "--yes", check=False)
    assert result.returncode == 1
    applied = dict.fromkeys(["operator", "store", "velero"], "applied")
    assert results(result.stdout) == {**applied, "crowdsec": "failed", "edge": "held back"}
    assert "this chart is broken" in result.stdout
    assert_crds_then_store_then_external_secret_then_consumer(empty, "velero")
    assert not installed(empty, "crowdsec")
    assert empty.get("Namespace", "edge") is None

    site.write(program(services.format(broken=False)))
    site.homelab("up", "--yes", "--only", "crowdsec", "edge")
    assert installed(empty, "crowdsec")
    assert_every_plan_is_empty(site)


def test_a_sealed_store_is_named_and_the_retry_destroys_nothing(project, empty):
    site = project(program('service("wiki", timeout=3)'), files=FILES, sandbox=empty)
    empty.seal()
    first = site.homelab("up", "--yes", check=False)
    assert results(first.stdout) == {"operator": "applied", "store": "failed", "wiki": "held back"}
    store = uid(empty, "ClusterSecretStore", "openbao")
    empty.unseal()
    site.homelab("up", "--yes", "--only", "store")

    empty.seal()  # This time it is the ExternalSecret that cannot turn Ready.
    second = site.homelab("up", "--yes", "--only", "wiki", check=False)
    for result in (first, second):
        assert result.returncode == 1
        assert "may be sealed" in result.stdout.rpartition("\nStack ")[2]
    assert not installed(empty, "wiki")
    empty.unseal()
    before = [uid(empty, kind, "key", "wiki") for kind in ("ExternalSecret", "Secret")]
    site.homelab("up", "--yes", "--only", "wiki")
    assert installed(empty, "wiki")
    assert [uid(empty, kind, "key", "wiki") for kind in ("ExternalSecret", "Secret")] == before
    assert uid(empty, "ClusterSecretStore", "openbao") == store
    assert_every_plan_is_empty(site)


def family(root):
    """The command line of a process and of each of its descendants, by id."""
    rows = [line.split(None, 2) for line in run(require("ps"), "-Ao", "pid=,ppid=,args=").stdout.splitlines()]
    found = {root: ""}
    while new := {int(pid): args for pid, parent, args in rows if int(parent) in found and int(pid) not in found}:
        found |= new
    return found


def test_a_run_that_is_killed_half_way_resumes(project, empty):
    services = """
        def latch(stack):
            early = [HelmRelease(stack, "early", chart="./operator"), VolumeClaim(stack, "data", size="1Gi")]
            kind = {"api_version": "example.com/v1", "kind": "Latch"}
            return [Manifest(stack, "latch", **kind, spec={}, wait_for="Open", depends_on=early)]

        service("wiki", depends_on=latch)
    """
    site = project(program(services), files=FILES, sandbox=empty)
    process = start(site, "up", "--yes")
    for line in process.stdout:
        if "ready_externalsecret_key: Creation complete" in line:
            break
    eventually(lambda: any("wait latch" in command for command in family(process.pid).values()))
    for pid in family(process.pid):  # As a power cut would: the engine gets no chance to save anything.
        os.kill(pid, signal.SIGKILL)
    process.communicate()
    assert not installed(empty, "wiki")
    made = {"Secret": "key", "Latch": "latch", "ConfigMap": "operator", "PersistentVolumeClaim": "data"}
    before = [uid(empty, kind, name, "wiki") for kind, name in made.items()]

    opened = {"status": {"conditions": [{"type": "Open", "status": "True"}]}}
    empty.patch("Latch", "latch", opened, namespace="wiki", status=True)
    output = site.homelab("up", "--yes").stdout
    assert results(output) == {"operator": "unchanged", "store": "unchanged", "wiki": "applied"}
    assert installed(empty, "wiki")
    assert [uid(empty, kind, name, "wiki") for kind, name in made.items()] == before
    assert_every_plan_is_empty(site)
