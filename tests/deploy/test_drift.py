"""`homelab drift`, and the guard of `homelab up`, against a real API server."""

import base64
import json

import pytest

from cdktf_homelab.deploy.changes import Redactor, lines_of, read_changes, secrets_of, summary
from tests.deploy.commands import results, steps

PROGRAM = """
    from cdktf import App
    from cdktf_homelab import AppStack, ConfigMap, Deployment, Secret, SensitiveVariable, Site, VolumeClaim

    app = App()
    site = Site(app, "home", kubeconfig="unused")
    wiki = AppStack(site, "drift-wiki")
    Secret(wiki, "db", data={"dsn": f"postgres://wiki:{SensitiveVariable('password')}@db"})
    ConfigMap(wiki, "settings", data={"mode": "calm"})
    Deployment(wiki, "web", image="ghcr.io/example/wiki:1.0.0")
    VolumeClaim(wiki, "data", size="1Gi", storage_class="fast")
    AppStack(site, "drift-quiet")
    app.synth()
"""


@pytest.mark.live
def test_drift_is_shown_without_secrets_and_up_mends_it_but_never_replaces_a_claim(project, sandbox):
    site = project(PROGRAM, sandbox=sandbox, env={"TF_VAR_password": "correct-horse"})
    site.homelab("up", "--yes")
    there = {"namespace": "drift-wiki"}
    sandbox.patch("Secret", "db", {"data": {"dsn": base64.b64encode(b"set-by-hand").decode()}}, **there)
    env = [{"name": "ADMIN_PASSWORD", "value": "hunter2"}, {"name": "COPY", "value": "x correct-horse"}]
    patch = [{"op": "add", "path": "/spec/template/spec/containers/0/env", "value": env}]
    sandbox.patch("Deployment", "web", patch, **there)
    sandbox.patch("ConfigMap", "settings", {"data": {"mode": "wild"}}, **there)

    text, data = site.homelab("drift", "drift-w*", check=False), site.homelab("drift", "--json", check=False)
    for result in (text, data):
        assert result.returncode == 2
        for secret in ("correct-horse", "set-by-hand", "hunter2"):
            assert secret not in result.stdout + result.stderr
    assert 'data.mode: "wild" -> "calm"' in text.stdout
    assert "data.dsn: (secret) -> (secret)" in text.stdout
    assert "0 clean, 1 drifted" in text.stdout
    quiet, wiki = json.loads(data.stdout)
    assert (quiet["status"], wiki["status"], len(wiki["changes"])) == ("clean", "drifted", 3)
    assert wiki["changes"][0] == {
        "address": "kubernetes_config_map_v1.settings",
        "action": "update",
        "attributes": [{"path": "data.mode", "actual": '"wild"', "wanted": '"calm"'}],
    }
    assert sandbox.get("ConfigMap", "settings", **there)["data"] == {"mode": "wild"}

    site.homelab("up", "--yes", "drift-wiki")
    assert site.homelab("drift", "drift-wiki").stdout.startswith("1 clean, 0 drifted")

    claim = sandbox.get("PersistentVolumeClaim", "data", **there)
    site.write(PROGRAM.replace('"fast"', '"slow"').replace('"calm"', '"new"'))
    refused = site.homelab("up", "--yes", "drift-wiki", check=False)
    assert (refused.returncode, results(refused.stdout)) == (1, {"drift-wiki": "failed"})
    assert "the plan would replace the claim drift-wiki/data" in refused.stdout
    assert sandbox.get("PersistentVolumeClaim", "data", **there)["metadata"]["uid"] == claim["metadata"]["uid"]
    assert sandbox.get("ConfigMap", "settings", **there)["data"] == {"mode": "calm"}


@pytest.mark.live
def test_an_error_outranks_drift_and_hides_no_other_stack(project):
    site = project(steps("""step("new", after=[step("bad", input="${local.missing}")])"""))
    result = site.homelab("drift", "--json", check=False)
    bad, new = json.loads(result.stdout)
    assert (result.returncode, bad["status"], new["status"]) == (1, "error", "drifted")
    assert "undeclared local value" in bad["error"]
    assert not (site.path / "log").exists()


def shown(type_, before, after, **marks):
    change = {"actions": ["update"], "before": before, "after": after, **marks}
    plan = {"resource_changes": [{"address": f"{type_}.a", "type": type_, "mode": "managed", "change": change}]}
    [change] = read_changes(plan, Redactor(secrets_of(plan)))
    return [line.strip() for line in lines_of([change])][1:]


def test_a_value_is_hidden_if_either_side_is_marked_and_so_are_its_copies():
    before, after = ({"data": word, "copy": f"<{word}>", "size": len(word)} for word in ("swordfish", "opensesame"))
    assert shown("x", before, after, after_sensitive={"data": True}, before_sensitive={"data": True})[1:] == [
        'copy: "<(secret)>" -> "<(secret)>"',
        "size: 9 -> 10",
    ]
    assert shown("x", {"a": ["old"]}, {"a": ["new"]}, after_sensitive={"a": True}) == ["a[0]: (secret) -> (secret)"]


def test_a_secret_in_a_manifest_is_hidden_though_nothing_marks_it():
    before, after = ({"manifest": {"kind": "Secret", "data": {"a": word}}} for word in ("b2xk", "bmV3"))
    assert shown("kubernetes_manifest", before, after) == ["manifest.data.a: (secret) -> (secret)"]


def test_a_long_value_is_cut_down_to_its_difference():
    before, after = ({"values": f"{'a' * 500} tag={tag} {'b' * 500}"} for tag in (1, 2))
    [line] = shown("helm_release", before, after)
    assert len(line) < 200
    assert line.index("tag=1") < line.index("->") < line.index("tag=2")


def test_steps_that_change_no_object_still_count():
    def step(address, actions, previous=None, **more):
        change = {"actions": actions, **more}
        return {
            "address": address,
            "previous_address": previous or address,
            "type": "x",
            "mode": "managed",
            "change": change,
        }

    plan = {
        "resource_changes": [
            step("x.same", ["no-op"]),
            step("x.adopted", ["no-op"], importing={"id": "a"}),
            step("x.moved", ["no-op"], "x.old"),
            step("x.left", ["forget"]),
        ]
    }
    assert summary(read_changes(plan, Redactor())) == "1 to import, 1 to move, 1 to forget"
