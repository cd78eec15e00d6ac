"""The limits of the Kubernetes and PostgreSQL backends."""

import json
import os
import socket
import subprocess
import tempfile

import pytest

from cdktf_homelab import toolchain
from tests.deploy.commands import results
from tests.secrets.helpers import keyed
from tests.support import eventually, require, run

pytestmark = pytest.mark.live

IN_A_SECRET = """
    import os
    from cdktf import App
    from cdktf_homelab import AppStack, ConfigMap, KubernetesBackend, Site

    app = App()
    stack = AppStack(Site(app, "home", kubeconfig=os.environ["KUBECONFIG"], backend=KubernetesBackend()), "bulky")
    for name in os.environ["NAMES"]:
        ConfigMap(stack, name, data={"text": "x" * 600_000})
    app.synth()
"""


def test_a_state_too_large_for_its_secret_is_refused_and_a_rescued_one_is_put_back(project, sandbox):
    site = keyed(project, IN_A_SECRET, env={"KUBECONFIG": str(sandbox.kubeconfig), "NAMES": "ab"})
    assert "1 MiB" not in site.synth().stderr  # In the clear it compresses well.
    site.homelab("secrets", "init")
    refused = site.homelab("up", "--yes", check=False)
    assert "Warning: home/bulky: its state would take about 1.1 MiB" in refused.stderr
    assert "Nothing was applied" in refused.stdout
    assert sandbox.get("Namespace", "bulky") is None

    # Stock OpenTofu goes ahead. The state that it rescues is encrypted, and here it is made to fit.
    assert "errored.tfstate" in site.apply("bulky", check=False).stderr
    rescued = site.stack_dir("bulky") / "errored.tfstate"
    assert "encrypted_data" in rescued.read_text()
    local = site.stack_dir("bulky").with_name("local")
    local.mkdir()
    settings = {"encryption": site.document("bulky")["terraform"]["encryption"]}
    (local / "cdk.tf.json").write_text(json.dumps({"terraform": settings}))
    rescued.rename(local / "terraform.tfstate")
    site.run("tofu", f"-chdir={local}", "state", "rm", "kubernetes_config_map_v1.b")
    (local / "terraform.tfstate").rename(rescued)
    (site.path / "cdktf.out/stacks/bulky/.terraform/homelab-saving-state").touch()
    site.env["NAMES"] = "a"
    assert results(site.homelab("up", "--yes").stdout) == {"bulky": "unchanged"}
    assert not rescued.exists()


@pytest.fixture
def postgres():
    """The address of a real server on loopback. It refuses to run as root, so there it gets a user namespace."""
    programs = toolchain.prefix("postgresql") / "bin"
    as_user = [require("unshare"), "--user", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with tempfile.TemporaryDirectory() as folder:
        run(*as_user, programs / "initdb", "--no-sync", "--username=test", "--auth=trust", folder)
        options = "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", "", "-F"
        with subprocess.Popen([*as_user, programs / "postgres", *options]) as server:
            try:
                eventually(lambda: run(programs / "pg_isready", "-h127.0.0.1", "-p", port, check=False).returncode == 0)
                yield f"postgres://test@127.0.0.1:{port}/postgres?sslmode=disable"
            finally:
                server.terminate()


IN_POSTGRES = """
    from cdktf import App
    from cdktf_homelab import PostgresBackend
    from cdktf_homelab.core.component import declare
    from cdktf_homelab.core.stack import Stack

    app = App()
    for name in "abcdef":
        declare(Stack(app, name, backend=PostgresBackend()), "terraform_data", "thing", {}, provider=None)
    app.synth()
"""


def test_terraform_starts_several_states_in_one_database(project, postgres):
    require("terraform")
    up = project(IN_POSTGRES, engine="terraform", env={"PG_CONN_STR": postgres}).homelab("up", "--yes", "--parallel=6")
    assert set(results(up.stdout).values()) == {"applied"}
    assert "--parallelism 1" in up.stderr
