"""Runs `talosctl` against one node at a time. Its output may hold keys and Secrets, so none is passed on unread."""

import contextlib
import json
import re
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ... import toolchain
from ...clusters.problems import ClusterError, printable
from ...clusters.versions import Version

_ANSWER_SECONDS = 60
_KUBERNETES_SECONDS = 4 * 3600
_ALWAYS_PRESERVES = Version(1, 8)
_KUBERNETES_PROGRESS = re.compile(
    r'updating "?[a-z-]+"? to version "[\d.]+"|updating manifests'
    r'| [<>] "[\d.]+": (starting update|successfully updated)'
)


class Member(NamedTuple):
    """A node that has been configured."""

    name: str
    address: str
    control_plane: bool


class Image(NamedTuple):
    """What a node has booted."""

    version: Version
    schematic: str


class TalosError(ClusterError):
    """A node refused a call, or did not answer."""


def program_for(*series: Version) -> str:
    """A talosctl of the first of these series that can be had."""
    refusals = []
    for version in series:
        try:
            return toolchain.program("talosctl", series=version.series)
        except toolchain.ToolError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def talosconfig_of(keys: Mapping[str, str]) -> str:
    """The text of a talosconfig, from the provider's `client_configuration`."""
    context = {"ca": keys["ca_certificate"], "crt": keys["client_certificate"], "key": keys["client_key"]}
    return json.dumps({"context": "cluster", "contexts": {"cluster": context}})


@contextlib.contextmanager
def private_file(text: str) -> Iterator[Path]:
    """A file that only its owner can read, for the length of a `with` block."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="homelab-") as file:
        file.write(text)
        file.flush()
        yield Path(file.name)


@dataclass(frozen=True)
class Talosctl:
    """The program, with the credentials of one cluster."""

    program: str
    talosconfig: Path
    timeout: int
    """Seconds that a node gets for work that takes time."""

    @classmethod
    def nearest(cls, running: Version, talosconfig: Path, timeout: int) -> "Talosctl":
        """One of the series that a cluster runs, or else any: only upgrades depend on the series."""
        try:
            return cls(program_for(running), talosconfig, timeout)
        except toolchain.ToolError:
            return cls(toolchain.program("talosctl"), talosconfig, timeout)

    def answers(self, node: Member) -> bool:
        """Whether the node is up, and has this cluster's configuration."""
        return self._succeeds(node, "version")

    def in_maintenance(self, node: Member) -> bool:
        """Whether the node is up, and has no configuration."""
        return self._succeeds(node, "version", "--insecure")

    def image(self, node: Member) -> Image:
        """The release and the schematic that the node runs. An image that no factory made has no schematic."""
        tag = re.search(r'"tag":\s*"(v\d+\.\d+\.\d+)', self._run(node, "version", "--json"))
        if not tag:
            raise TalosError(f"{node.name} did not say which version of Talos it runs.")
        listed = self._run(node, "get", "extensions", "--output", "json")
        extensions = json.loads("[" + re.sub(r"(?m)^\}\n(?=\{)", "},", listed) + "]")
        versions = {item["spec"]["metadata"]["name"]: item["spec"]["metadata"]["version"] for item in extensions}
        return Image(Version.parse(tag[1]), versions.get("schematic", ""))

    def wait_for_health(self, nodes: Sequence[Member], seconds: int) -> None:
        """Run Talos' own checks: etcd and its members, each node's services, the control plane and the Nodes."""
        # Without the lists it asks discovery, which remembers a removed node for half an hour.
        lists = {"--control-plane-nodes": True, "--worker-nodes": False}
        options = [f"--wait-timeout={seconds}s"]
        for option, control_plane in lists.items():
            options += [f"{option}={node.address}" for node in nodes if node.control_plane is control_plane]
        self._run(nodes[0], "health", *options, seconds=seconds)

    def upgrade(self, node: Member, installer: str, running: Version) -> None:
        """Drain the node, install an image and wait until it has booted."""
        preserve = ["--preserve"] if running < _ALWAYS_PRESERVES else []
        self._wait_for(node, "upgrade", f"--image={installer}", *preserve)

    def upgrade_kubernetes(self, node: Member, to: Version, progress: Callable[[str], None]) -> None:
        """Upgrade every component on every node, in turn."""

        def relay(line: str) -> None:
            if _KUBERNETES_PROGRESS.fullmatch(line):  # The other lines include diffs of Secrets.
                progress(line.strip(" <>"))

        target = f"--to={str(to).removeprefix('v')}"
        self._run(node, "upgrade-k8s", target, seconds=_KUBERNETES_SECONDS, on_line=relay)

    def needs_reboot(self, node: Member, configuration: str) -> bool:
        """Whether the node would have to reboot to run this configuration."""
        answer = self._configure(node, configuration, "--dry-run", "--mode=auto")
        return "Applied configuration with a reboot" in answer.partition("diff:")[0]

    def reboot_into(self, node: Member, configuration: str) -> None:
        """Reboot the node with this configuration, and wait until it is back."""
        # It was staged before, but an upgrade of Kubernetes overwrites what is staged.
        self._configure(node, configuration, "--mode=staged")
        self._wait_for(node, "reboot")

    def install(self, node: Member, configuration: str) -> None:
        """Give a node in maintenance mode its first configuration."""
        self._configure(node, configuration, "--insecure")

    def shut_down(self, node: Member) -> None:
        """Drain the node and switch it off."""
        self._wait_for(node, "shutdown")

    def wipe(self, node: Member, *partitions: str) -> None:
        """Wipe partitions of the boot disk and reboot, with no drain and without leaving etcd."""
        labels = f"--system-labels-to-wipe={','.join(partitions)}"  # Without this, it wipes the whole disk.
        # Without STATE it comes back in maintenance mode, perhaps at another address, where nothing waits for it.
        wait = f"--wait={'STATE' not in partitions}".lower()
        self._wait_for(node, "reset", "--graceful=false", "--reboot", labels, wait)

    def has_etcd_leader(self, node: Member) -> bool:
        """Whether the node's etcd follows a leader, which takes a quorum."""
        try:
            table = self._run(node, "etcd", "status")
        except TalosError:
            return False
        return any(int(leader, 16) for leader in re.findall(r"%\)\s+([0-9a-f]{16})\b", table))

    def etcd_is_waiting(self, node: Member) -> bool:
        """Whether the node's etcd waits to be bootstrapped or to join."""
        with contextlib.suppress(TalosError):
            return bool(re.search(r"(?m)^STATE\s+Preparing$", self._run(node, "service", "etcd")))
        return False

    def kubeconfig(self, node: Member, file: Path) -> None:
        self._run(node, "kubeconfig", str(file), "--merge=false")

    def snapshot(self, node: Member, file: Path) -> None:
        self._run(node, "etcd", "snapshot", str(file), seconds=self.timeout)

    def copy_database(self, node: Member, folder: Path) -> None:
        """Copy etcd's database to `folder/db`. It needs no quorum, and gives no checksum."""
        self._run(node, "copy", "/var/lib/etcd/member/snap/db", str(folder), seconds=self.timeout)

    def recover(self, node: Member, snapshot: Path, *, has_checksum: bool) -> None:
        unchecked = [] if has_checksum else ["--recover-skip-hash-check"]
        self._run(node, "bootstrap", f"--recover-from={snapshot}", *unchecked, seconds=self.timeout)

    def _configure(self, node: Member, configuration: str, *options: str) -> str:
        with private_file(configuration) as file:
            return self._run(node, "apply-config", f"--file={file}", *options, with_stderr=True)

    def _wait_for(self, node: Member, *arguments: str) -> None:
        self._run(node, *arguments, f"--timeout={self.timeout}s", seconds=self.timeout)

    def _succeeds(self, node: Member, *arguments: str) -> bool:
        try:
            self._run(node, *arguments)
        except TalosError:
            return False
        return True

    def _run(
        self,
        node: Member,
        *arguments: str,
        seconds: int = 0,
        on_line: Callable[[str], None] = lambda _: None,
        with_stderr: bool = False,
    ) -> str:
        # The node is its own endpoint: through another, a call would fail whenever that one is down.
        target = [f"--talosconfig={self.talosconfig}", f"--endpoints={node.address}", f"--nodes={node.address}"]
        with tempfile.TemporaryFile("w+", errors="replace") as errors:
            try:
                process = subprocess.Popen(
                    [self.program, *arguments, *target],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    text=True,
                    errors="replace",
                )
            except OSError as error:
                raise ClusterError(f"Cannot run {self.program}: {error.strerror}.") from None
            limit = threading.Timer(seconds + _ANSWER_SECONDS, process.kill)
            lines = []
            with process:
                limit.start()
                try:
                    for line in process.stdout or ():
                        lines.append(line)
                        on_line(line.rstrip("\n"))
                    process.wait()
                finally:
                    limit.cancel()
                    process.kill()
            errors.seek(0)
            said = errors.read()
        if process.returncode:
            reason = "it did not finish in time" if process.returncode < 0 else _reason(said)
            raise TalosError(f"`talosctl {arguments[0]}` failed on {node.name} ({node.address}): {reason}")
        return "".join(lines) + (said if with_stderr else "")


def _reason(stderr: str) -> str:
    """The last things that talosctl said, up to any diff."""
    lines = [line.strip() for line in stderr.partition("diff:")[0].splitlines() if line.strip()]
    return printable("; ".join(lines[-3:])) or "it gave no reason"
