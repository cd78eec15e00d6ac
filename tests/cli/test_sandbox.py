"""`homelab sandbox`: how it starts, and that it leaves nothing behind however it ends."""

import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from cdktf_homelab.testing import Sandbox, servers
from tests.install.machine import no_tools
from tests.support import eventually, require, run

pytestmark = pytest.mark.live

SANDBOX = [sys.executable, "-m", "cdktf_homelab.cli", "sandbox"]


@pytest.fixture(autouse=True)
def _servers():
    for program in (*servers.PROGRAMS, "ps"):
        require(program)


def living():
    """The parent of every process that still runs."""
    rows = [line.split() for line in run("ps", "-A", "-o", "pid=,ppid=,stat=").stdout.splitlines()]
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


@pytest.mark.parametrize(("how", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
def test_it_prints_one_line_and_leaves_nothing_when_stopped(tmp_path, how, status):
    with subprocess.Popen([*SANDBOX, "--empty"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            word, *assignments = shlex.split(process.stdout.readline())
            exported = dict(assignment.split("=", 1) for assignment in assignments)
            assert (word, exported["HOMELAB_SANDBOX"]) == ("export", str(tmp_path / ".sandbox"))
            assert "kube-system" in run(require("kubectl"), "get", "namespaces", env=exported).stdout
            children = {pid for pid, parent in living().items() if parent == process.pid}
            assert len(children) > len(servers.PROGRAMS)
        finally:
            process.send_signal(how)
        assert process.stdout.read() == ""
    assert process.returncode == status
    eventually(lambda: not children & living().keys())
    assert not Path(exported["KUBECONFIG"]).exists()


def test_it_runs_a_command_and_passes_its_status_on(tmp_path):
    require("kubectl")
    result = run(*SANDBOX, "--", "sh", "-c", "kubectl get crds -o name; exit 7", cwd=tmp_path, check=False)
    assert result.returncode == 7
    for plural in ("externalsecrets", "clustersecretstores", "middlewares", "ingressroutes"):
        assert plural in result.stdout


def test_a_port_that_another_program_takes_first_is_given_up(monkeypatch):
    with socket.socket() as rival:
        rival.bind(("127.0.0.1", 0))
        ports = [servers._free_port(), rival.getsockname()[1]]
        monkeypatch.setattr(servers, "_free_port", ports.pop)
        with Sandbox(crds=False) as sandbox:
            assert sandbox.get("Namespace", "default")
    assert ports == []


def test_a_server_that_fails_is_reported_with_its_log(tmp_path):
    (tmp_path / "etcd").write_text("#!/bin/sh\necho no space left; exit 3\n")
    (tmp_path / "etcd").chmod(0o755)
    result = run(*SANDBOX, cwd=tmp_path, env={"HOMELAB_TOOL_ETCD": str(tmp_path / "etcd")}, check=False)
    assert result.returncode == 1
    assert "etcd stopped with status 3" in result.stderr
    assert "no space left" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "install etcd 3.4 or newer on PATH"), (["--", "nope"], "no command 'nope'")],
)
def test_a_missing_program_is_named(tmp_path, arguments, message):
    result = run(*SANDBOX, *arguments, cwd=tmp_path, env=no_tools(tmp_path), check=False)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr
