"""A store that needs nobody. Vault stands in for OpenBao: the test unseals it, and replays the set-up's requests."""

import base64
import contextlib
import json
import os
import re
import sys

import pytest
from ruamel.yaml import YAML

from cdktf_homelab import AppStack, ExternalSecret, ExternalSecretsOperator, FromStore, OpenBao, toolchain
from cdktf_homelab.terraform.templates import unescape
from tests.platform.helpers import KEY, build
from tests.platform.loopback import ask, free_port, running
from tests.platform.test_live import chart, namespace
from tests.support import eventually, require, run

pytestmark = pytest.mark.live


def fill(site):
    server = OpenBao(site, namespace="bao", unseal_key=KEY, fill=True, properties={"apps/shop": ["tls.key"]})
    ExternalSecretsOperator(site, namespace="bao-reader", server=server, mount="kv")
    ExternalSecret(AppStack(site, "shop"), "keys", keys={"token": FromStore("apps/shop", "api-token")})


def requests_in(config):
    for path, data in re.findall(r'operation = "update"\n +path = "(.+)"\n +data = \{\n((?: {6}.+\n)+)', config):
        yield path, {key: json.loads(value) for key, value in re.findall(r"(\w+) = (\".*)", data)}


class Vault:
    def __init__(self, folder, config):
        self.port, self.file = free_port(), folder / "config.hcl"
        cluster = f"127.0.0.1:{free_port()}"
        server = config.partition('seal "static"')[0].replace("/openbao/data", str(folder))
        server = server.replace("[::]:8200", f"127.0.0.1:{self.port}").replace("[::]:8201", cluster)
        server = server.replace('"raft" {', '"raft" {\n  performance_multiplier = 1')
        addresses = f'api_addr = "http://127.0.0.1:{self.port}"\ncluster_addr = "https://{cluster}"\n'
        self.file.write_text(f"{server}{addresses}disable_mlock = true\n")

    @contextlib.contextmanager
    def started(self):
        with running(toolchain.program("vault"), "server", f"-config={self.file}"):
            eventually(lambda: ask(self.port, "/v1/sys/health"))
            keys = self.call("sys/init", body={"secret_shares": 1, "secret_threshold": 1}).json()
            self.call("sys/unseal", body={"key": keys["keys"][0]})
            eventually(lambda: self.call("sys/health").status == 200)
            yield keys["root_token"]

    def call(self, path, token="", body=None):
        return ask(self.port, f"/v1/{path}", {"X-Vault-Token": token}, method="POST" if body else "GET", body=body)


def test_the_set_up_lets_the_writer_fill_the_store_and_the_operator_only_read_it(sandbox, tmp_path):
    built = build(fill)
    config = built.values("openbao")["server"]["standalone"]["config"]
    vault = Vault(tmp_path, config)

    def kubectl(*arguments):
        return run(require("kubectl"), *arguments, env=sandbox.env).stdout.strip()

    def account(home, name):
        sandbox.apply(namespace(home))
        kubectl("--namespace", home, "create", "serviceaccount", name)
        return kubectl("--namespace", home, "create", "token", name)

    def sign_in(role, token):
        return vault.call("auth/kubernetes/login", body={"role": role, "jwt": token}).json().get("auth")

    own, operator = account("bao", "openbao"), account("bao-reader", "external-secrets")
    kubectl(
        "create", "clusterrolebinding", "bao", "--clusterrole=system:auth-delegator", "--serviceaccount=bao:openbao"
    )
    [cluster] = YAML(typ="safe").load(kubectl("config", "view", "--flatten", "--minify"))["clusters"]
    authority = base64.b64decode(cluster["cluster"]["certificate-authority-data"]).decode()
    # What a server in a pod finds by itself.
    outside = {
        "kubernetes_host": cluster["cluster"]["server"],
        "kubernetes_ca_cert": authority,
        "token_reviewer_jwt": own,
    }

    (tmp_path / "token").write_text(account("bao", "openbao-entries"))
    values = {"store_apps_shop_api_token": "007", "store_apps_shop_tls_key": "é\r\n two\n"}
    assert built.documents["openbao-entries"]["variable"].keys() == values.keys()
    for name, value in values.items():
        (tmp_path / name).write_bytes(value.encode())
    [script] = built.resources("openbao-entries", "kubernetes_config_map_v1")["openbao-entries"]["data"].values()
    pod = built.resources("openbao-entries", "kubernetes_deployment_v1")["openbao-entries"]["spec"]["template"]["spec"]
    env = {variable["name"]: variable["value"] for variable in pod["container"][0]["env"]}
    ready = tmp_path / "ready"
    env |= {"STORE_URL": f"http://127.0.0.1:{vault.port}", "READY_FILE": str(ready), "PATH": os.environ["PATH"]}
    env |= dict.fromkeys(("ACCOUNT_FOLDER", "VALUES_FOLDER"), str(tmp_path))

    def write():
        ready.unlink(missing_ok=True)
        with running(sys.executable, "-c", unescape(script), env=env):
            eventually(ready.exists)

    with vault.started() as root:
        requests = list(requests_in(config))
        assert len(requests) == config.count('request "')
        for path, data in requests:
            assert vault.call(path, root, data | outside if path == "auth/kubernetes/config" else data).status < 300
        write()

        [store] = built.manifests("external-secrets-store")
        settings = store["spec"]["provider"]["vault"]
        reader = sign_in(settings["auth"]["kubernetes"]["role"], operator)["client_token"]
        entry = f"{settings['path']}/data/apps/shop"
        assert vault.call(entry, reader).json()["data"]["data"] == {"api-token": "007", "tls.key": "é\r\n two\n"}
        assert vault.call(entry, reader, {"data": {"a": "b"}}).status == 403
        assert sign_in("admin", operator) is None

        vault.call(entry, sign_in("admin", own)["client_token"], {"data": {"api-token": "old", "by-hand": "kept"}})
        write()
        write()
        now = vault.call(entry, reader).json()["data"]
        assert (now["data"]["api-token"], now["data"]["by-hand"], now["metadata"]["version"]) == ("007", "kept", 3)


PROGRAM = """
    import os
    from cdktf import App
    from cdktf_homelab import OpenBao, SensitiveVariable, Site

    app = App()
    site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"])
    OpenBao(site, "safe", namespace="safe", chart="./safe", unseal_key=SensitiveVariable("key"))
    app.synth()
"""


def test_the_key_cannot_change_and_a_server_on_files_is_not_emptied(sandbox, project):
    config = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "safe-config", "namespace": "safe"}}
    files = chart("safe")
    files["safe/templates/config.yaml"] = json.dumps(config | {"data": {"config.hcl": "X"}}).replace(
        '"X"', "{{ toJson .Values.server.standalone.config }}"
    )
    site = project(PROGRAM, files, env={"KUBECONFIG": str(sandbox.kubeconfig), "TF_VAR_key": "any length"})
    site.homelab("up", "--yes")
    assert len(base64.b64decode(sandbox.get("Secret", "unseal-key", namespace="safe")["data"]["key"])) == 64
    assert site.plan("safe") == 0

    site.env["TF_VAR_key"] = "another"
    assert "prevent_destroy" in site.apply("safe", check=False).stderr
    site.env["TF_VAR_key"] = "any length"
    sandbox.patch("ConfigMap", "safe-config", {"data": {"config.hcl": 'storage "file" {}'}}, namespace="safe")
    assert "already runs with another storage or seal" in site.apply("safe", check=False).stderr
