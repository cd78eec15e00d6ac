"""The example's k3s and runner VMs. Its scripts run against stand-ins for the network and systemd."""

import hashlib
import io
import json
import os
import tarfile
from pathlib import Path

import pytest
from cdktf import App
from syrupy.assertion import SnapshotAssertion
from syrupy.extensions.json import JSONSnapshotExtension

import cdktf_homelab
from stacks import machines
from tests.machines.schema_check import schema_problems
from tests.support import Result, run

LOGGER = '#!/bin/sh\necho "$(basename "$0") $*" >> "$SETUP_ROOT/log"\n'
STAND_INS = {
    "systemctl": "",
    "chown": "",
    "restorecon": "",
    "runuser": 'shift 3; exec "$@"\n',
    "curl": 'while [ "$1" != --output ]; do shift; done; cp "$SETUP_ROOT/download" "$2"\n',
}
K3S_INSTALLER = """\
mkdir -p "$SETUP_ROOT/usr/local/bin" "$SETUP_ROOT/etc/systemd/system"
printf '#!/bin/sh\\necho "k3s version %s (abc)"\\n' "$INSTALL_K3S_VERSION" > "$SETUP_ROOT/usr/local/bin/k3s"
chmod +x "$SETUP_ROOT/usr/local/bin/k3s"
touch "$SETUP_ROOT/etc/systemd/system/k3s.service"
"""


def test_the_stack(tmp_path: Path, snapshot: SnapshotAssertion) -> None:
    app = App(outdir=str(tmp_path / "cdktf.out"))
    machines.build(app)
    app.synth()
    document = json.loads((tmp_path / "cdktf.out/stacks/machines/cdk.tf.json").read_text())
    assert schema_problems(document) == []
    assert document["variable"]["runner_token"]["sensitive"] is True
    assert document["output"]["k3s_ssh"]["value"] == "ssh -J virt@kvm.example.com admin@10.77.0.10"
    assert [name for name, value in document["locals"].items() if "var.runner_token" in str(value)] == [
        "runner_cloudinit"
    ]
    assert document == snapshot(extension_class=JSONSnapshotExtension)


def test_an_app_on_k3s_comes_after_the_vm_and_uses_its_own_kubeconfig(tmp_path: Path) -> None:
    app = App(outdir=str(tmp_path / "cdktf.out"))
    cdktf_homelab.AppStack(machines.build(app), "notes")
    app.synth()
    assert json.loads((tmp_path / "cdktf.out/manifest.json").read_text())["stacks"]["notes"]["dependencies"] == [
        "machines"
    ]
    provider = json.loads((tmp_path / "cdktf.out/stacks/notes/cdk.tf.json").read_text())["provider"]["kubernetes"]
    assert "~/.kube/k3s-oidc.yaml" in provider[0]["config_path"]


@pytest.fixture
def root(tmp_path: Path) -> Path:
    for folder in ("bin", "etc", "opt/actions-runner"):
        (tmp_path / folder).mkdir(parents=True)
    for name, body in STAND_INS.items():
        (tmp_path / "bin" / name).write_text(LOGGER + body)
        (tmp_path / "bin" / name).chmod(0o755)
    return tmp_path


def set_up(root: Path, script: str, *arguments: str, check: bool = True) -> tuple[Result, str]:
    (root / "log").write_text("")
    environment = {"SETUP_ROOT": str(root), "PATH": f"{root / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    return run("sh", machines.FILES / script, *arguments, env=environment, check=check), (root / "log").read_text()


def test_k3s_is_installed_once_for_each_version(root: Path) -> None:
    (root / "download").write_text(K3S_INSTALLER)
    logs = [set_up(root, "setup-k3s.sh", version)[1] for version in ("v1.34.3+k3s1", "v1.34.3+k3s1", "v1.35.0+k3s1")]
    assert ["curl" in log for log in logs] == [True, False, True]
    assert all("systemctl enable --now k3s" in log for log in logs)
    assert (root / "etc/rancher/node").resolve() == (root / "var/lib/rancher/node").resolve()


def test_the_runner_registers_once_and_only_from_the_right_archive(root: Path) -> None:
    config = (LOGGER + 'printf %s "$ACTIONS_RUNNER_INPUT_TOKEN" > .runner\n').encode()
    with tarfile.open(root / "download", "w:gz") as archive:
        member = tarfile.TarInfo("config.sh")
        member.size, member.mode = len(config), 0o755
        archive.addfile(member, io.BytesIO(config))
    checksum = hashlib.sha256((root / "download").read_bytes()).hexdigest()
    token, registration = root / "etc/actions-runner-token", root / "opt/actions-runner/.runner"
    arguments = ("setup-runner.sh", machines.RUNNER_REPOSITORY, "2.0.0")

    token.write_text("first-token")
    assert set_up(root, *arguments, "0" * 64, check=False)[0].returncode != 0
    assert not list(registration.parent.iterdir())

    _, log = set_up(root, *arguments, checksum)
    assert "config.sh --unattended" in log and "first-token" not in log
    assert not token.exists()

    token.write_text("second-token")
    _, log = set_up(root, *arguments, checksum)
    assert "curl" not in log and "systemctl enable --now actions-runner" in log
    assert registration.read_text() == "first-token"
