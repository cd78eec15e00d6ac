"""On a real API server: what would go along with something else, what a prune deletes, and what a destroy may not."""

import base64
import json
import textwrap

import pytest

from tests.deploy.commands import results
from tests.support import require

pytestmark = pytest.mark.live

CLAIM = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: board\nversion: 0.1.0\n",
    "chart/templates/claim.yaml": "{apiVersion: v1, kind: PersistentVolumeClaim, "
    f"metadata: {{name: '{{{{ .Release.Name }}}}-{{{{ .Values.disk | default `data` }}}}'}}, spec: {CLAIM}}}",
}


def program(body, existing=None):
    names = "AppStack, Capability, ConfigMap, GeneratedPassword, HelmRelease, Secret, Site, VolumeClaim, adopt, move"
    head = f"from cdktf import App\nfrom cdktf_homelab import {names}\napp = App()\n"
    site = f'site = Site(app, "home", kubeconfig="unused", domain="example.com", existing={existing})'
    return f"{head}{site}\n{textwrap.dedent(body)}\napp.synth()\n"


@pytest.fixture
def site(project, sandbox):
    made = project("", files=CHART, sandbox=sandbox, env={"HOMELAB_LOCK": "homelab.lock"})

    def up(body, *arguments, status=0, existing=None):
        made.write(program(body, existing))
        result = made.homelab("up", "--yes", *arguments, check=False)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr + result.stdout

    made.up = up
    return made


def is_live(sandbox, kind, name, namespace=None):
    found = sandbox.get(kind, name, namespace=namespace)
    return bool(found) and "deletionTimestamp" not in found["metadata"]


def test_a_namespace_or_a_release_cannot_take_claims_along(site, sandbox):
    body = 'HelmRelease(AppStack(site, "a", namespace="{}"), "{}", chart="./chart")'
    site.up(body.format("along", "board"))
    assert "and with it the claim along/board-data" in site.up(body.format("along", "wall"), status=1)
    with_values = 'HelmRelease(AppStack(site, "a", namespace="along"), "board", chart="./chart", values={})'
    output = site.up(with_values.format({"disk": "other"}), status=1)
    assert "the claim along/board-data, which the chart of the Helm release along/board no longer has" in output
    assert "cannot render" not in site.up(with_values.format({"other": "value"}))
    metadata = {"name": "photos", "namespace": "along"}
    sandbox.apply({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": CLAIM})
    output = site.up("", "--prune", status=1)
    assert "Namespace along, and with it the claims along/board-data, along/photos" in output
    assert all(is_live(sandbox, "PersistentVolumeClaim", name, "along") for name in ("board-data", "photos"))

    sandbox.delete("PersistentVolumeClaim", "board-data", namespace="along")
    site.up(body.format("along", "wall"))
    assert is_live(sandbox, "PersistentVolumeClaim", "photos", "along")


def test_a_custom_resource_cannot_take_the_claims_that_it_owns(site, sandbox):
    body = """
        from cdktf_homelab import Manifest
        stack = AppStack(site, "owner")
    """
    owner = '    Manifest(stack, "db", api_version="traefik.io/v1alpha1", kind="Middleware", spec={"compress": {}})'
    site.up(body + owner, existing='[Capability.crds("traefik.io")]')
    uid = sandbox.get("Middleware.traefik.io", "db", namespace="owner")["metadata"]["uid"]
    owners = [{"apiVersion": "traefik.io/v1alpha1", "kind": "Middleware", "name": "db", "uid": uid}]
    metadata = {"name": "db-1", "namespace": "owner", "ownerReferences": owners}
    sandbox.apply({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": CLAIM})
    assert "and with it the claim owner/db-1" in site.up(body, status=1)
    assert is_live(sandbox, "PersistentVolumeClaim", "db-1", "owner")


def test_a_prune_deletes_dependents_first_and_spares_what_has_moved(site, sandbox):
    site.up("""
        base = AppStack(site, "base", namespace="pruned")
        ConfigMap(base, "moved", data={"a": "b"}), ConfigMap(base, "base", data={"a": "b"})
        ConfigMap(AppStack(site, "guest", namespace=base), "guest", data={"a": "b"})
    """)
    uid = sandbox.get("ConfigMap", "moved", namespace="pruned")["metadata"]["uid"]
    body = """
        new = AppStack(site, "new", namespace="pruned", create_namespace=False)
        move(ConfigMap(new, "moved", data={"a": "b"}), from_stack="base")
    """
    output = site.up(body)
    assert results(output) == {"new": "applied"}
    assert "Left the program, and not deleted: home/base, home/guest" in output
    assert is_live(sandbox, "ConfigMap", "guest", "pruned")
    status = site.homelab("status", "guest", check=False)
    assert (status.returncode, "guest: orphaned" in status.stdout) == (2, True)

    output = site.up(body, "--prune")
    assert output.index("guest: applied") < output.index("base: planning")
    left = {item["metadata"]["name"]: item["metadata"]["uid"] for item in sandbox.list("ConfigMap", namespace="pruned")}
    assert (left.keys() - {"kube-root-ca.crt"}, left["moved"]) == ({"moved"}, uid)
    assert is_live(sandbox, "Namespace", "pruned")
    assert "has left" not in site.synth().stderr


def test_a_destroy_a_rotation_and_a_lost_lock_file(site, sandbox):
    def password():
        return base64.b64decode(sandbox.get("Secret", "login", namespace="guarded")["data"]["a"])

    body = """
        stack = AppStack(site, "guarded")
        VolumeClaim(stack, "data", size="1Gi", prevent_destroy=False)
        Secret(stack, "login", data={"a": GeneratedPassword(stack, "db", rotation=0)})
    """
    key = '    Secret(stack, "key", data={"a": "b"}, prevent_destroy=True)'
    site.up(body + key)
    first, body = password(), body.replace("rotation=0", "rotation=1")
    site.up(body + key)
    second = password()
    assert second != first

    (site.path / "homelab.lock").unlink()
    assert "would delete the protected resource guarded/Secret/key" in site.up(body, status=1)
    refused = site.destroy("guarded", check=False)
    assert ("prevent_destroy" in refused.stdout + refused.stderr, password()) == (True, second)
    assert refused.returncode and is_live(sandbox, "PersistentVolumeClaim", "data", "guarded")
    site.homelab("lock", "release", "guarded", "--delete")
    site.synth()
    site.tofu("guarded", "plan", "-destroy")


def test_adopting_a_release_shows_none_of_its_live_values(site, sandbox):
    body = """
        stack = AppStack(site, "a", namespace="default")
        HelmRelease(stack, "adopted", chart="./chart", values={"secret": "login"})
        HelmRelease(stack, "packed", chart="./board-0.1.0.tgz", values={"secret": "login"})
        HelmRelease(stack, "bare", chart="./chart")
        adopt(stack)
    """
    site.write(program(body))
    site.run(require("helm"), "package", "./chart")
    for name in ("adopted", "packed", "bare"):
        site.run("helm", "install", name, "./chart", "--set", "adminPassword=made-up-marker")
    uid = sandbox.get("PersistentVolumeClaim", "adopted-data", namespace="default")["metadata"]["uid"]
    site.synth()
    output = site.apply("a").stdout
    assert ("helm_release.adopted" in output, "made-up-marker" in output) == (True, False)
    assert sandbox.get("PersistentVolumeClaim", "adopted-data", namespace="default")["metadata"]["uid"] == uid
    assert site.plan("a") == 0
    assert "made-up-marker" not in site.tofu("a", "plan", "-destroy").stdout


def test_moving_a_release_shows_none_of_its_secret_values(site, sandbox):
    body = """
        from cdktf_homelab import SensitiveVariable
        old, new = (AppStack(site, name, namespace="default") for name in ("old", "new"))
        secrets = {{"password": SensitiveVariable("password")}}
        release = HelmRelease({}, "moved", chart="./chart", secret_values=secrets, prevent_destroy=True)
    """
    site.env["TF_VAR_password"] = "made-up-marker"
    site.up(body.format("old"))
    uid = sandbox.get("PersistentVolumeClaim", "moved-data", namespace="default")["metadata"]["uid"]
    site.write(program(body.format("new") + '    move(release, from_stack="old")'))
    site.synth()
    output = site.apply("new").stdout + site.apply("old").stdout
    assert ("helm_release.moved" in output, "made-up-marker" in output) == (True, False)
    assert sandbox.get("PersistentVolumeClaim", "moved-data", namespace="default")["metadata"]["uid"] == uid
    assert (site.plan("new"), site.plan("old")) == (0, 0)
    site.up(body.format("new"))
    assert len(json.loads(site.run(require("helm"), "history", "moved", "--output=json").stdout)) == 2


def test_a_plan_shows_the_live_annotation_that_the_provider_does_not_read(site, sandbox):
    body = """
        from cdktf_homelab import Deployment, Ingress
        stack = AppStack(site, "chain")
        web = Deployment(stack, "web", image="app:1", port=80)
        Ingress(stack, "web", service=web.expose(), host="web.example.com", annotations={})
    """
    key = "traefik.ingress.kubernetes.io/router.priority"
    site.up(body)
    sandbox.patch("Ingress", "web", {"metadata": {"annotations": {key: "7"}}}, namespace="chain")
    assert f'["{key}"]: "7" -> "9"' in site.up(body.replace("{}", f'{{"{key}": "9"}}'))
