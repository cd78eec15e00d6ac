"""The processes of a sandbox: etcd, kube-apiserver and kube-controller-manager."""

import base64
import contextlib
import fcntl
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, TypeVar

from cdktf_homelab import toolchain
from cdktf_homelab.testing.client import LOOPBACK, Client, RequestError, SandboxError, retry

T = TypeVar("T")

PROGRAMS = ("etcd", "kube-apiserver", "kube-controller-manager")
CONTROLLERS = (
    # Without these, deleting a namespace, a workload or a volume never finishes.
    "namespace",
    "garbagecollector",
    "pvc-protection",
    "pv-protection",
    # Without these, creating a pod, a volume or a quota fails or never finishes.
    "serviceaccount",
    "persistentvolume-binder",
    "resourcequota",
)
MARKER = ".homelab-sandbox"
CONTENTS = ("kubeconfig", "state", "servers")

# etcd has no authentication here, so it listens on sockets in the private folder. It wants them named like host:port.
_ETCD, _ETCD_PEER = "unix://etcd:1", "unix://etcd:2"

# Leads the servers' process group. Its input ends when the process that started it dies, however that happens.
_WATCHDOG = 'read _; rm -rf -- "$@"; kill -KILL 0'


class Servers:
    """One process group of servers, working in `<directory>/servers`."""

    def __init__(self, directory: Path, guard: IO[str], executables: Mapping[str, str]) -> None:
        self._executables = executables
        self._directory = directory
        self._home = directory / "servers"
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "homelab-sandbox", *(directory / name for name in CONTENTS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[guard.fileno()],
            process_group=0,
        )

    def start(self) -> Client:
        """Start the servers, wait until they are ready, and write the kubeconfig."""
        self._clear()
        self._home.mkdir(mode=0o700)
        token = secrets.token_hex(24)
        (self._home / "tokens.csv").write_text(f"{token},sandbox,sandbox,system:masters\n")
        self._spawn(
            "etcd",
            "--data-dir=etcd",
            "--unsafe-no-fsync",
            f"--listen-client-urls={_ETCD}",
            f"--advertise-client-urls={_ETCD}",
            f"--listen-peer-urls={_ETCD_PEER}",
            f"--initial-advertise-peer-urls={_ETCD_PEER}",
            f"--initial-cluster=default={_ETCD_PEER}",
        )
        client = self._start_api_server(token)
        self._spawn(
            "kube-controller-manager",
            "--kubeconfig=../kubeconfig",
            f"--controllers={','.join(CONTROLLERS)}",
            "--leader-elect=false",
            "--secure-port=0",
            "--kube-api-qps=500",
            "--kube-api-burst=1000",
        )
        self.wait(lambda: client.request("GET", "/api/v1/namespaces/default/serviceaccounts/default"))
        return client

    def wait(self, attempt: Callable[[], T]) -> T:
        """Repeat a request until it succeeds. Give up at once if a server has stopped."""

        def checked() -> T:
            self.check()
            return attempt()

        try:
            return retry(checked)
        except RequestError as error:
            raise SandboxError(f"The sandbox did not get ready: {error}\n{self._log('kube-apiserver')}") from None

    def check(self) -> None:
        """Raise, with the end of its log, if a server has stopped."""
        for program, process in self._running.items():
            if process.poll() is not None:
                raise SandboxError(f"{program} stopped with status {process.returncode}.\n{self._log(program)}")

    def stop(self) -> None:
        """End the servers and delete what they held. Nothing is worth a graceful shutdown, which takes a minute."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._watchdog.pid, signal.SIGKILL)
        for process in (*self._running.values(), self._watchdog):
            process.communicate()
        self._clear()

    def _start_api_server(self, token: str) -> Client:
        """Start kube-apiserver on a free port, again if another program takes that port first."""
        while True:
            port = _free_port()
            self._spawn(
                "kube-apiserver",
                f"--etcd-servers={_ETCD}",
                f"--bind-address={LOOPBACK}",
                f"--advertise-address={LOOPBACK}",
                f"--secure-port={port}",
                "--endpoint-reconciler-type=none",
                "--service-cluster-ip-range=10.96.0.0/16",
                "--token-auth-file=tokens.csv",
                "--authorization-mode=RBAC",
                "--allow-privileged",
                # The server makes this key for its own certificate before it reads the other two flags.
                "--cert-dir=.",
                "--service-account-key-file=apiserver.key",
                "--service-account-signing-key-file=apiserver.key",
                "--service-account-issuer=https://kubernetes.default.svc",
                "--feature-gates=MutatingAdmissionPolicy=true",
                "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
            )
            try:
                return self._connect(port, token)
            except SandboxError as error:
                if "address already in use" not in str(error):
                    raise

    def _connect(self, port: int, token: str) -> Client:
        def read_certificate() -> str:
            if not (self._home / "apiserver.key").exists():  # It is written after the certificate.
                raise RequestError("kube-apiserver has not made its certificate", 0)
            return (self._home / "apiserver.crt").read_text()

        certificate = self.wait(read_certificate)
        client = Client(port, certificate, token)
        self.wait(lambda: client.request("GET", "/readyz"))
        cluster = {
            "server": f"https://{LOOPBACK}:{port}",
            "certificate-authority-data": base64.b64encode(certificate.encode()).decode(),
        }
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "sandbox", "cluster": cluster}],
            "users": [{"name": "sandbox", "user": {"token": token}}],
            "contexts": [{"name": "sandbox", "context": {"cluster": "sandbox", "user": "sandbox"}}],
            "current-context": "sandbox",
        }
        kubeconfig = self._directory / "kubeconfig"
        kubeconfig.touch(mode=0o600)
        kubeconfig.write_text(json.dumps(config, indent=2) + "\n")
        return client

    def _spawn(self, program: str, *arguments: str) -> None:
        with (self._home / f"{program}.log").open("w") as log:
            self._running[program] = subprocess.Popen(
                [program, *arguments],
                executable=self._executables[program],
                cwd=self._home,
                env={},  # ETCD_* variables and proxies would redirect the servers.
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=self._watchdog.pid,
            )

    def _log(self, program: str) -> str:
        lines = (self._home / f"{program}.log").read_text(errors="replace").splitlines()
        return "\n".join([f"The log of {program} ends with:", *(f"  {line}" for line in lines[-8:])])

    def _clear(self) -> None:
        (self._directory / "kubeconfig").unlink(missing_ok=True)
        for name in CONTENTS:
            shutil.rmtree(self._directory / name, ignore_errors=True)


@contextlib.contextmanager
def claim(directory: Path) -> Iterator[Servers]:
    """Take a folder for a sandbox, and stop its servers at the end."""
    try:
        executables = {program: toolchain.program(program) for program in PROGRAMS}
    except toolchain.ToolError as error:
        raise SandboxError(str(error)) from None
    try:
        directory.mkdir(parents=True, exist_ok=True)
        # The sandbox deletes state/ and kubeconfig, so it must never be pointed at a folder with real ones.
        if not (directory / MARKER).exists() and any(directory.iterdir()):
            raise SandboxError(f"{directory} holds other files. Give the sandbox a new or empty folder.")
        guard = (directory / MARKER).open("w")
    except OSError as error:
        raise SandboxError(f"Cannot use {directory} for the sandbox: {error.strerror}. Give another folder.") from None
    with guard:
        try:
            fcntl.flock(guard, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SandboxError(
                f"A sandbox is already running in {directory}. Stop it, or give another folder."
            ) from None
        (directory / ".gitignore").write_text("*\n")
        servers = Servers(directory, guard, executables)
        try:
            yield servers
        finally:
            servers.stop()


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port: int = probe.getsockname()[1]
        return port
