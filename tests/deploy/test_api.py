"""The client for a live cluster, against a real API server."""

import json
import socket
import ssl
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from ruamel.yaml import YAML

from cdktf_homelab.deploy.api import Access, ClusterApi
from cdktf_homelab.deploy.api_errors import ApiError, Forbidden, Unreachable
from cdktf_homelab.deploy.project import SynthesizedStack
from tests.support import require, run


def variant(sandbox, folder, *, user=None, cluster=None):
    """A client whose kubeconfig is the sandbox's, with another user or more settings for the cluster."""
    config = YAML(typ="safe").load(sandbox.kubeconfig)
    config["clusters"][0]["cluster"] |= cluster or {}
    config["users"][0]["user"] = user or config["users"][0]["user"]
    (folder / "config").write_text(json.dumps(config))
    return ClusterApi(folder / "config")


def token_of(sandbox):
    return YAML(typ="safe").load(sandbox.kubeconfig)["users"][0]["user"]["token"]


def test_objects_are_created_read_changed_and_deleted(sandbox):
    api = ClusterApi(sandbox.kubeconfig)
    metadata = {"name": "api-a", "namespace": "default", "labels": {"test": "api"}}
    api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})
    api.patch("ConfigMap", "api-a", {"data": {"k": "v"}}, "default")

    [found] = api.list("ConfigMap", labels="test=api")
    assert (found["kind"], found["data"]) == ("ConfigMap", {"k": "v"})
    assert "data" not in api.list("ConfigMap", "default", labels="test=api", only_metadata=True)[0]
    with pytest.raises(ApiError, match="UID"):
        api.delete("ConfigMap", "api-a", "default", uid="another")
    api.delete("ConfigMap", "api-a", "default")
    assert api.get("ConfigMap", "api-a", "default") is None
    assert api.list("Nothing", api_version="example.com/v1") == []
    assert api.check().startswith("v1.")


def test_an_exec_plugin_is_run_again_when_its_token_is_refused(sandbox, tmp_path):
    plugin = tmp_path / "login"
    plugin.write_text(f"""#!{sys.executable}
import json, os, pathlib
mark = pathlib.Path(__file__).with_name("ran")
token = os.environ["TOKEN"] if mark.exists() else "stale"
mark.touch()
print(json.dumps(json.loads(os.environ["KUBERNETES_EXEC_INFO"]) | {{"status": {{"token": token}}}}))
""")
    plugin.chmod(0o755)
    env = [{"name": "TOKEN", "value": token_of(sandbox)}]
    user = {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": "./login", "env": env}}
    assert variant(sandbox, tmp_path, user=user).get("Namespace", "default")


def test_each_failure_is_one_line_that_names_its_cause(sandbox, tmp_path):
    def failure(api, kind=Unreachable):
        with pytest.raises(kind) as caught:
            api.list("Pod")
        assert "\n" not in str(caught.value)
        return str(caught.value)

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        server = f"https://127.0.0.1:{closed.getsockname()[1]}"
        assert f"Cannot reach the cluster at {server}" in failure(
            variant(sandbox, tmp_path, cluster={"server": server})
        )
    assert "Cannot trust" in failure(variant(sandbox, tmp_path, cluster={"tls-server-name": "other.example.com"}))
    assert "has expired" in failure(variant(sandbox, tmp_path, user={"token": "old"}))
    plugin = {"apiVersion": "client.authentication.k8s.io/v1", "command": "no-such-login", "installHint": "Get\nit."}
    assert failure(variant(sandbox, tmp_path, user={"exec": plugin})).endswith("Get it.")
    assert "has no context 'other'" in failure(ClusterApi(sandbox.kubeconfig, "other"))
    assert "No such file" in failure(ClusterApi(tmp_path / "absent"))
    (tmp_path / "broken").write_text("users: [{token: hunter2\n")
    assert "hunter2" not in failure(ClusterApi(tmp_path / "broken"))

    sandbox.apply({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "api-nobody"}})
    path = "/api/v1/namespaces/default/serviceaccounts/api-nobody/token"
    token = ClusterApi(sandbox.kubeconfig).request("POST", path, {"spec": {}})["status"]["token"]
    assert 'cannot list resource "pods"' in failure(variant(sandbox, tmp_path, user={"token": token}), Forbidden)


@pytest.mark.parametrize(
    ("providers", "expected"),
    [
        ({"kubernetes": [{"alias": "x", "config_path": "/x"}, {"config_path": "../k", "config_context": "c"}]}, "c"),
        ({"helm": [{"kubernetes": {"config_path": "../k"}}]}, None),
    ],
)
def test_a_stack_is_read_through_its_own_provider_settings(tmp_path, providers, expected):
    (tmp_path / "s").mkdir()
    (tmp_path / "s/cdk.tf.json").write_text(json.dumps({"provider": providers}))
    assert Access.of(SynthesizedStack("s", tmp_path / "s", {})) == Access(tmp_path / "k", expected)


@pytest.mark.parametrize("providers", [{}, {"kubernetes": [{}]}, {"kubernetes": [{"config_path": "${var.path}"}]}])
def test_there_is_no_ambient_cluster(tmp_path, providers):
    (tmp_path / "cdk.tf.json").write_text(json.dumps({"provider": providers}))
    assert ClusterApi.of(SynthesizedStack("s", tmp_path, {})) is None


def test_a_server_whose_certificate_has_expired_gets_one_line(tmp_path):
    openssl = require("openssl")
    request = "req -new -newkey ed25519 -nodes -subj /CN=old -keyout key.pem -out request.pem"
    run(openssl, *request.split(), cwd=tmp_path)
    (tmp_path / "names").write_text("subjectAltName=IP:127.0.0.1")
    sign = "x509 -req -in request.pem -signkey key.pem -days 0 -extfile names -out old.pem"
    run(openssl, *sign.split(), cwd=tmp_path)
    time.sleep(1.1)  # A certificate is still valid in its last second.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "old.pem", tmp_path / "key.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cluster = {"server": f"https://127.0.0.1:{server.server_port}", "certificate-authority": "old.pem"}
        config = {
            "clusters": [{"name": "old", "cluster": cluster}],
            "users": [{"name": "old", "user": {"token": "any"}}],
            "contexts": [{"name": "old", "context": {"cluster": "old", "user": "old"}}],
            "current-context": "old",
        }
        (tmp_path / "config").write_text(json.dumps(config))
        try:
            with pytest.raises(Unreachable, match=r"^Cannot trust .*certificate has expired.*Renew [^\n]*$"):
                ClusterApi(tmp_path / "config").check()
        finally:
            server.shutdown()
