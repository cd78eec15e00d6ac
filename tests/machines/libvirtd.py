"""A private libvirtd and the real libvirt provider, for live tests.

The daemon runs in network, mount and PID namespaces of its own, so it sees none of the machine's libvirt state or
networks, and nothing outlives it. Guests must use software emulation (`emulate=True`).

    with private_libvirtd() as libvirtd:            # skips the test where it cannot run
        engine = libvirtd.engine(document)          # a stack's cdk.tf.json, with uri=libvirtd.uri
        engine.apply()
        assert engine.changes() == {}
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

VERSION = "0.9.7"
PLUGINS_VARIABLE = "HOMELAB_TEST_PLUGINS"
PROGRAMS = ("libvirtd", "virtlogd", "virsh", "qemu-img", "qemu-system-x86_64", "dnsmasq", "unshare", "nsenter", "tofu")

# Without user = "root", defining a domain hangs. The rest turns off what a container does not have.
QEMU_CONF = """\
user = "root"
group = "root"
security_driver = "none"
remember_owner = 0
namespaces = []
cgroup_controllers = []
max_core = 0
"""

START = """\
set -e
ip link set lo up
mount -t sysfs sysfs /sys
for folder in /run /var/lib /var/log /var/cache; do mount -t tmpfs tmpfs "$folder"; done
mkdir -p /var/lib/misc /run/libvirt "$1/run"
mount --bind "$1/run" /run/libvirt
mount --bind "$1/etc" /etc/libvirt
# Debian's build looks this account up, and only the package with the system's service makes it.
{ cat /etc/passwd; echo libvirt-qemu:x:64055:64055::/:/bin/false; } > "$1/passwd"
{ cat /etc/group; echo libvirt-qemu:x:64055:; } > "$1/group"
for file in passwd group; do mount --bind "$1/$file" "/etc/$file"; done
virtlogd &
exec libvirtd
"""


def find_provider() -> Path | None:
    """Return the provider's binary from $HOMELAB_TEST_PLUGINS, the plugin cache or the standard plugin folders."""
    folders = [os.environ.get(PLUGINS_VARIABLE), os.environ.get("TF_PLUGIN_CACHE_DIR")]
    folders += ["~/.terraform.d/plugins", "~/.terraform.d/plugin-cache", "~/.local/share/terraform/plugins"]
    folders += ["/usr/local/share/terraform/plugins", "/usr/share/terraform/plugins"]
    for folder in filter(None, folders):
        pattern = f"*/dmacvicar/libvirt/{VERSION}/linux_amd64/terraform-provider-libvirt*"
        for binary in Path(folder).expanduser().glob(pattern):
            return binary.resolve()
    return None


def require_provider() -> Path:
    """Return the provider's binary, or skip the test."""
    binary = find_provider()
    if binary is None:
        pytest.skip(f"dmacvicar/libvirt {VERSION} is not in a plugin folder; name one in {PLUGINS_VARIABLE}")
    return binary


class Engine:
    """OpenTofu with the real libvirt provider, on one document and its state."""

    def __init__(self, folder: Path, document: dict[str, Any], prefix: list[str]) -> None:
        self.folder = folder
        self.variables: dict[str, str] = {}
        self._prefix = prefix
        for registry in ("registry.terraform.io", "registry.opentofu.org"):
            mirror = folder / "plugins" / registry / "dmacvicar/libvirt" / VERSION / "linux_amd64"
            mirror.mkdir(parents=True)
            (mirror / f"terraform-provider-libvirt_v{VERSION}").symlink_to(require_provider())
        (folder / "tmp").mkdir()
        (folder / "empty.tfrc").touch()
        self.load(document)
        self.run("init", f"-plugin-dir={folder / 'plugins'}")

    def load(self, document: dict[str, Any]) -> None:
        """Replace the configuration and keep the state, which stays in this folder whatever the backend."""
        settings = {key: value for key, value in document["terraform"].items() if key != "backend"}
        (self.folder / "cdk.tf.json").write_text(json.dumps({**document, "terraform": settings}, indent=1))

    def run(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Run a tofu command."""
        environment = {key: value for key, value in os.environ.items() if key != "TF_PLUGIN_CACHE_DIR"}
        environment |= {"TMPDIR": str(self.folder / "tmp"), "TF_INPUT": "0", "TF_CLI_ARGS": "-no-color"}
        environment |= {"TF_CLI_CONFIG_FILE": str(self.folder / "empty.tfrc")}
        environment |= {f"TF_VAR_{name}": value for name, value in self.variables.items()}
        command = [*self._prefix, "tofu", f"-chdir={self.folder}", *arguments]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=1800, check=False)
        assert not (check and result.returncode), result.stdout[-3000:] + result.stderr[-6000:]
        return result

    def apply(self) -> None:
        """Apply the configuration."""
        self.run("apply", "-auto-approve")

    def changes(self) -> dict[str, str]:
        """Plan, and return what would change: {"libvirt_volume.a": "replace", "output.b": "update"}."""
        found = {}
        for line in self.run("plan", "-json").stdout.splitlines():
            event = json.loads(line)
            if event["type"] == "planned_change":
                found[event["change"]["resource"]["addr"]] = event["change"]["action"]
            elif event["type"] == "outputs":
                found |= {f"output.{name}": output["action"] for name, output in event["outputs"].items()}
        return {address: action for address, action in found.items() if action != "noop"}

    def outputs(self) -> dict[str, Any]:
        """Return the value of each output."""
        return {name: output["value"] for name, output in json.loads(self.run("output", "-json").stdout).items()}


class Libvirtd:
    """A running private daemon."""

    def __init__(self, folder: Path, pid: int) -> None:
        self.uri = f"qemu:///system?socket={folder}/run/libvirt-sock"
        """What to give a LibvirtHost."""
        self.folder = folder
        """A scratch folder that both the test and the daemon see: put pools and images here."""
        self.prefix = ["nsenter", f"--net=/proc/{pid}/ns/net", f"--mount=/proc/{pid}/ns/mnt"]
        """Put before a command to run it on the daemon's "host"."""

    def run(self, *command: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Run a command on the daemon's "host"."""
        result = subprocess.run([*self.prefix, *command], capture_output=True, text=True, timeout=300, check=False)
        assert not (check and result.returncode), result.stdout + result.stderr
        return result

    def virsh(self, *arguments: str) -> str:
        """Run virsh and return what it printed."""
        return self.run("virsh", "--connect", self.uri, *arguments).stdout.strip()

    def blank_image(self, name: str, size: str = "64M") -> str:
        """Make an empty qcow2 image, on which a domain runs but boots nothing, and return its URL."""
        self.run("qemu-img", "create", "-f", "qcow2", str(self.folder / name), size)
        return f"file://{self.folder / name}"

    def engine(self, document: dict[str, Any]) -> Engine:
        """Initialise a working folder for a synthesized stack that needs no provider but libvirt's."""
        return Engine(Path(tempfile.mkdtemp(prefix="s", dir=self.folder)), document, self.prefix)


@contextmanager
def private_libvirtd() -> Iterator[Libvirtd]:
    """Start a daemon for the length of the block, or skip the test and say what is missing."""
    require_provider()
    if missing := [program for program in PROGRAMS if shutil.which(program) is None]:
        pytest.skip(f"live libvirt tests need {', '.join(missing)}")
    unshare = ["unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]
    if subprocess.run([*unshare, "true"], capture_output=True, check=False).returncode:
        pytest.skip("live libvirt tests need root, to make network and mount namespaces")
    # Not pytest's tmp_path: the provider's plugin socket goes below this folder, and socket paths must be short.
    with tempfile.TemporaryDirectory(prefix="virt", dir="/tmp") as name:
        folder = Path(name)
        (folder / "etc").mkdir()
        (folder / "etc/qemu.conf").write_text(QEMU_CONF)
        (folder / "etc/libvirtd.conf").write_text('auth_unix_rw = "none"\nauth_unix_ro = "none"\n')
        with (folder / "libvirtd.log").open("w") as log:
            # The shell stays as process 1 of the namespace, to reap what libvirt daemonises. It ends, and everything
            # with it, when its input closes: even if this process is killed.
            init = '{ sh -c "$1" start "$2"; touch "$2/ended"; } & cat; exit'
            command = [*unshare, "sh", "-c", init, "init", START, name]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 120
            while not (folder / "run/libvirt-sock").exists():
                ended = process.poll() is not None or (folder / "ended").exists()
                assert not ended and time.monotonic() < deadline, (folder / "libvirtd.log").read_text()
                time.sleep(0.1)
            libvirtd = Libvirtd(folder, process.pid)
            answer = libvirtd.run("virsh", "--connect", libvirtd.uri, "version", check=False)
            assert answer.returncode == 0, answer.stderr + (folder / "libvirtd.log").read_text()
            yield libvirtd
        finally:
            process.communicate()
