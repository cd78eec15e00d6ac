"""Builds and runs the stand-in Talos nodes of stand_in/, in front of a sandbox's API server."""

import contextlib
import hashlib
import json
import os
import secrets
import subprocess
import urllib.request
from pathlib import Path

from cdktf_homelab import toolchain
from tests.support import ROOT, run

SOURCE = Path(__file__).parent / "stand_in"
OCTETS = (11, 12, 13, 21, 22, 121)


def build():
    """The program, which is built again only when its source changes."""
    source = b"".join(path.read_bytes() for path in sorted(SOURCE.iterdir()))
    program = ROOT / ".tools" / "talos-stand-in" / hashlib.sha256(source).hexdigest()[:16]
    if not program.exists():
        partial = program.with_suffix(f".{os.getpid()}")
        # Unoptimised code compiles in about half the time.
        options = ["-trimpath", "-buildvcs=false", "-gcflags=all=-N -l -dwarf=false", "-o", partial]
        env = {"CGO_ENABLED": "0", "GOTOOLCHAIN": "local"}
        run(toolchain.program("go"), "build", *options, ".", cwd=SOURCE, env=env, timeout=1800)
        partial.replace(program)
    return program


def write_snapshot(sandbox, path):
    """The sandbox's etcd database and its SHA-256, as etcd streams them. talosctl opens what it is sent."""
    database = next(sandbox.directory.rglob("member/snap/db"))
    content = b""
    while content != (again := database.read_bytes()):  # A copy that a write has torn would differ from the next.
        content = again
    path.write_bytes(content + hashlib.sha256(content).digest())
    return path


class Nodes:
    """Blank nodes at `<prefix>.11` and the other `OCTETS`, and an image factory."""

    def __init__(self, prefix):
        self.prefix = prefix
        self.factory = f"http://{prefix}.1:8080"

    def order(self, action="", node="", faults=()):
        body = json.dumps({"action": action, "node": node, "faults": faults}).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.factory}/control", body, timeout=120) as answer:
            return json.load(answer)

    def fail(self, *faults):
        """Say what goes wrong from now on, each as `<fault> <node>`."""
        self.order("faults", faults=faults)

    def journal(self, *verbs):
        """What has happened to the nodes since `forget`, or only the lines that start with one of `verbs`."""
        return [line for line in self.order()["journal"] or [] if not verbs or line.startswith(verbs)]

    def forget(self):
        self.order("forget")

    @property
    def overlaps(self):
        """The times that a node went down before a health check had found another one back."""
        return self.order()["overlaps"] or []

    def __getitem__(self, name):
        return self.order()["nodes"][name]


@contextlib.contextmanager
def running_nodes(sandbox, snapshot):
    """Start the nodes on a loopback subnet that no other instance has, and remove their objects afterwards."""
    program = build()
    for _ in range(5):
        prefix = f"127.{1 + secrets.randbelow(250)}.{secrets.randbelow(256)}"
        command = [program, prefix, sandbox.kubeconfig, snapshot, *map(str, OCTETS)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            if not process.stdout.readline():
                continue
            try:
                yield Nodes(prefix)
            finally:
                process.kill()
                _remove_objects(sandbox)
            return
    raise AssertionError("the stand-in nodes did not start")


def _remove_objects(sandbox):
    for pod in sandbox.list("Pod", namespace="kube-system"):
        if "talos.dev/config-version" in pod["metadata"].get("annotations", {}):
            sandbox.delete("Pod", pod["metadata"]["name"], namespace="kube-system")
    for node in sandbox.list("Node"):
        if node["metadata"]["name"].startswith("rack-"):
            sandbox.delete("Node", node["metadata"]["name"])
    sandbox.delete("Secret", "stand-in-token", namespace="kube-system")
