"""Secrets, encrypted states and kept passwords, through the real engine."""

import base64
import gzip
import json
import shutil
import string

import pytest

from cdktf_homelab.deploy.secrets.passwords import derive
from tests.deploy.commands import log, steps
from tests.secrets.helpers import files_holding, keyed, opened, put

pytestmark = pytest.mark.live

TWO_STACKS = """
    def writes(name, variable):
        stack = step(name)
        environment = {"VALUE": reveal(stack, SensitiveVariable(variable))}
        script = {"command": f'printf %s "$VALUE" > ../../../../{name}.txt', "environment": environment}
        body = {"triggers_replace": environment, "provisioner": [{"local-exec": script}]}
        declare(stack, "terraform_data", "write", body, provider=None)

    writes("one", "first")
    writes("two", "second")
"""


def test_secrets_reach_the_engine_and_no_file_holds_one(project):
    site = keyed(project, steps(TWO_STACKS))
    site.homelab("secrets", "init")
    refused = site.homelab("up", "--yes", check=False)
    assert "2 secrets are missing" in refused.stderr
    assert "  first, for one\n  second, for two\n" in refused.stderr
    assert not log(site)

    value = ' hunter2 ${a} %{b} \\n "é"\r\n007\n'
    put(site, "first", value.encode())
    put(site, "second", b"from-the-file")
    site.env |= {"TF_VAR_first": "", "TF_VAR_second": "from-the-shell"}
    output = site.homelab("up", "--yes").stdout
    assert (site.path.parent / "one.txt").read_bytes() == value.encode()
    assert (site.path.parent / "two.txt").read_text() == "from-the-shell"
    assert site.homelab("drift", "one").stdout.startswith("1 clean")
    assert "hunter2" not in output

    # Stock OpenTofu gets the key by itself, and encrypts the plan that it saves.
    plan = "tofu", f"-chdir={site.stack_dir('one')}", "plan", "-out=plan", "-input=false", "-detailed-exitcode"
    site.homelab("run", "--", *plan)
    assert "encrypted_data" in (site.stack_dir("one") / "plan").read_text()
    assert not files_holding(site.path, "hunter2")

    site.key.rename(site.key.with_suffix(".away"))
    site.synth()
    assert "There is no age key" in site.homelab("up", "--yes", check=False).stderr
    shutil.rmtree(site.path / "state")
    stock = site.run(*plan[:2], "apply", "-auto-approve", "-no-color", "-var=first=x", check=False)
    assert "The state is encrypted, and sops could not read" in " ".join(stock.stderr.split())
    assert not (site.path / "state").exists()

    site.env["TERRAFORM_BINARY_NAME"] = "terraform"
    assert "Error: In this project the states are encrypted" in site.homelab("up", check=False).stderr
    assert "--no-encrypt-state" in site.homelab("secrets", "init", check=False).stderr


PASSWORDS = """
    import os
    from cdktf import App
    from cdktf_homelab import AppStack, ConfigMap, GeneratedPassword, KubernetesBackend, Secret, Site

    app = App()
    local = AppStack(Site(app, "home", kubeconfig=os.environ["KUBECONFIG"]), "kept-local")
    data = {"old": GeneratedPassword(local, "old", special=True)}
    if os.path.exists("more"):
        data["new"] = GeneratedPassword(local, "new", length=20)
    Secret(local, "passwords", data=data)
    away = Site(app, "away", kubeconfig=os.environ["KUBECONFIG"], backend=KubernetesBackend())
    AppStack(away, "kept-remote")
    if not os.path.exists("fewer"):
        ConfigMap(AppStack(away, "left", namespace="default"), "left-behind", data={"a": "b"})
    app.synth()
"""


def live_passwords(sandbox):
    data = sandbox.get("Secret", "passwords", namespace="kept-local")["data"]
    return {key: base64.b64decode(value).decode() for key, value in data.items()}


def remote_state(sandbox, stack="kept-remote"):
    secret = sandbox.get("Secret", f"tfstate-default-away--{stack}-state", namespace="kube-system")
    return json.loads(gzip.decompress(base64.b64decode(secret["data"]["tfstate"])))


def test_states_are_migrated_both_ways_and_passwords_outlive_them(project, sandbox):
    site = keyed(project, PASSWORDS, env={"KUBECONFIG": str(sandbox.kubeconfig)})
    site.homelab("up", "--yes")
    old, state = live_passwords(sandbox)["old"], site.path / "state" / "home" / "kept-local.tfstate"
    copies = [state.with_name("kept-local.tfstate.backup"), state.with_name("departed.tfstate")]
    for copy in copies:
        shutil.copy(state, copy)
    resources = json.loads(state.read_text())["resources"]

    (site.path / "fewer").touch()
    site.homelab("secrets", "init")
    assert "encrypted_data" in remote_state(sandbox, "left")
    assert "left" not in site.stacks()
    assert all("encrypted_data" in json.loads(file.read_text()) for file in (state, *copies))
    assert "encrypted_data" in remote_state(sandbox)
    assert old in opened(site).values()
    assert site.plan("kept-local") == 0  # With no variable at all.

    (site.path / "more").touch()
    site.synth()
    assert "`homelab run -- cdktf deploy`" in " ".join(site.apply("kept-local", check=False).stderr.split())
    committed = (site.path / "secrets.sops.yaml").read_bytes()
    output = site.homelab("run", "--", "cdktf", "deploy", "--auto-approve", "kept-local").stdout
    both = live_passwords(sandbox)
    assert (both["old"], len(both["new"])) == (old, 20)
    assert both["new"] not in output
    assert (site.path / "secrets.sops.yaml").read_bytes() == committed

    assert sandbox.get("ConfigMap", "left-behind", namespace="default")
    site.homelab("up", "--yes", "--prune")
    assert not sandbox.get("ConfigMap", "left-behind", namespace="default")
    assert "encrypted_data" in remote_state(sandbox, "left")

    site.homelab("secrets", "decrypt-state")
    assert json.loads(copies[1].read_text())["resources"] == resources
    assert both["new"] in state.read_text()
    assert remote_state(sandbox)["resources"]

    # The state and the objects are lost. The file is all that is left.
    sandbox.delete("Secret", "passwords", namespace="kept-local")
    state.write_text(json.dumps({"version": 4, "serial": 99, "lineage": "new", "resources": _namespace(resources)}))
    output = site.homelab("up", "--yes", "kept-local").stdout
    assert live_passwords(sandbox) == both
    assert both["new"] not in output
    assert site.plan("kept-local") == 0

    site.write(PASSWORDS.replace("length=20", "length=20, rotation=1"))
    site.homelab("up", "--yes", "kept-local")
    changed = live_passwords(sandbox)
    assert changed["old"] == old
    assert changed["new"] != both["new"]


def _namespace(resources):
    """A sandbox cannot be emptied, so its namespace stays."""
    return [resource for resource in resources if resource["type"] == "kubernetes_namespace_v1"]


def test_a_derived_password_has_its_settings_and_never_changes():
    plain = derive("seed", "name", {"length": 32, "special": False})
    assert plain == "ZnQvYT73JFUyMnq6PNNkOlwlLEG0HKus"
    assert derive("seed", "other", {"length": 32, "special": False}) != plain
    assert derive("other", "name", {"length": 32, "special": False}) != plain
    strict = derive("seed", "name", {"length": 9, "upper": False, "override_special": "_", "min_special": 4})
    assert len(strict) == 9
    assert strict.count("_") >= 4
    assert set(strict) <= set(string.ascii_lowercase + string.digits + "_")
