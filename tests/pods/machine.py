"""The machine of a node: a disk, and processes in namespaces of their own, run by a user with no rights outside.

This is the containment. The node has user, network, mount, pid, host name, IPC and cgroup namespaces. Its root is an
unprivileged user outside them, so the kernel itself refuses any change to the real machine.
"""

import contextlib
import fcntl
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from tests.pods.programs import CACHE, UnavailableError, machine_program, system_folder

HERE = Path(__file__).resolve().parent
DISKS = CACHE / "disks"
_IDS = 65536
_FOLDERS = ("bin", "dev", "lib", "lib64", "mnt", "old", "proc", "run", "sys", "tmp", "var/lib", "var/log")
_NAMESPACES = ("--user", "--net", "--mount", "--pid", "--uts", "--ipc", "--cgroup")
# The shell has the rights of the namespaces' root only if it starts after the ids are mapped.
_FIRST_STEP = 'read -r pid _ </proc/self/stat; echo "$pid"; read -r _ && exec sh "$1/etc/node/enter.sh" "$@"'


class Machine:
    """Holds a new disk, with `settings` in its /etc/node, until `remove`."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        self._system = system_folder()
        self._process = None
        self._pid = None
        self._relays = []
        # Root gives each node ids of its own, far above those of any account, since the kernel's quotas are per user.
        self._first_id = 2**30 + _IDS * secrets.randbelow(4096) if os.getuid() == 0 else None
        if self._first_id is None:
            _subordinate_ids("uid")

        DISKS.mkdir(exist_ok=True)
        for folder in (CACHE, DISKS):
            folder.chmod(0o755)
        with (CACHE / "disks.lock").open("w") as guard:
            fcntl.flock(guard, fcntl.LOCK_EX)
            _delete_abandoned_disks()
            self.folder = Path(tempfile.mkdtemp(dir=DISKS))
            self._in_use = (self.folder / "in-use").open("w")
            fcntl.flock(self._in_use, fcntl.LOCK_EX)
        self.disk = self.folder / "root"
        shutil.copytree(HERE / "node", self.disk / "etc/node")
        for name in _FOLDERS:
            (self.disk / name).mkdir(parents=True)
        for name, text in settings.items():
            (self.disk / "etc/node" / name).write_text(text)
        for path in (self.disk, *self.disk.rglob("*")):
            path.chmod(0o755)
        if self._first_id:
            for path in (self.folder, self.disk, *self.disk.rglob("*")):
                os.chown(path, self._first_id, self._first_id)

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def power_on(self) -> None:
        """Start process 1, and wait until it has left the real machine's root."""
        folders = [path.relative_to(CACHE) for path in (self.disk, self._system)]
        user = {"user": self._first_id, "group": self._first_id, "extra_groups": []} if self._first_id else {}
        try:
            with (self.disk / "var/log/boot.log").open("w") as log:
                self._process = subprocess.Popen(
                    [machine_program("unshare"), *_NAMESPACES, "--kill-child", "sh", "-c", _FIRST_STEP, "sh", *folders],
                    cwd=CACHE,
                    env={"PATH": os.defpath},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    bufsize=0,
                    umask=0o022,
                    start_new_session=True,
                    **user,
                )
            self._pid = int(self._process.stdout.readline())
            self._map_ids()
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            reason = self.log("boot") or error
            raise UnavailableError(f"This machine does not allow user namespaces with {_IDS} ids: {reason}") from None
        self.proceed()
        if self._process.stdout.readline() != b"booted\n":
            raise UnavailableError(f"This machine does not allow the mounts or links of a node: {self.log('boot')}")

    def proceed(self) -> None:
        """Let process 1 go on from where it waits for a line."""
        self._process.stdin.write(b"\n")

    def power_off(self) -> None:
        """Kill every process at once. The mounts and the network go with them."""
        self.close_relays()
        if self.running and self._pid:
            os.kill(self._pid, signal.SIGKILL)
        if self._process:
            self._process.communicate()
        self._process = self._pid = None

    def erase(self) -> None:
        """Delete what the servers stored: objects, images and volumes."""
        _delete(*(self.disk / "var/lib").iterdir())

    def remove(self) -> None:
        self.power_off()
        _delete(self.folder)
        self._in_use.close()

    def log(self, server: str, lines: int = 10) -> str:
        """The end of a server's log."""
        path = self.disk / "var/log" / f"{server}.log"
        return "\n".join(path.read_text(errors="replace").splitlines()[-lines:]) if path.exists() else ""

    def inside(self) -> list[str]:
        """The start of a command line that runs as the node's root, with the node's files and programs."""
        return [*self._enter("--user", "--net", "--mount", "--pid", "--root", "--wd"), "/bin/env", "-i", "PATH=/bin"]

    def in_network(self) -> list[str]:
        """The start of a command line that runs in the node's network, with your own files and programs."""
        return self._enter("--net") if self._first_id else self._enter("--user", "--net")

    def relay(self, address: str, port: int, local_port: int = 0) -> int:
        """Open a port on the machine's loopback that leads to an address in the node's network, and return it."""
        with socket.create_server(("127.0.0.1", local_port)) as listener:
            arguments = [HERE / "relay.py", str(listener.fileno()), address, str(port)]
            self._relays.append(
                subprocess.Popen(
                    [*self.in_network(), sys.executable, "-I", "-S", *arguments],
                    stdin=subprocess.PIPE,
                    pass_fds=[listener.fileno()],
                    start_new_session=True,
                )
            )
            return listener.getsockname()[1]

    def close_relays(self) -> None:
        while self._relays:
            relay = self._relays.pop()
            relay.kill()
            relay.communicate()

    def _enter(self, *options):
        assert self.running, "The node is not running."
        return [str(machine_program("nsenter")), f"--target={self._pid}", *options]

    def _map_ids(self):
        for kind, own in (("uid", os.getuid()), ("gid", os.getgid())):
            if self._first_id:
                Path(f"/proc/{self._pid}/{kind}_map").write_text(f"0 {self._first_id} {_IDS}")
            else:
                ranges = (self._pid, 0, own, 1, 1, _subordinate_ids(kind), _IDS - 1)
                subprocess.run([machine_program(f"new{kind}map"), *map(str, ranges)], check=True)


@contextlib.contextmanager
def reserved_port() -> Iterator[int]:
    """A loopback port that `relay` can open and close, and that no other program is given meanwhile."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def _subordinate_ids(kind):
    """The first of the further ids that an ordinary user may map. Pods that do not run as root need them."""
    machine_program(f"new{kind}map")
    user, table = pwd.getpwuid(os.getuid()).pw_name, Path(f"/etc/sub{kind}")
    for line in table.read_text().splitlines() if table.exists() else ():
        if line.startswith(f"{user}:"):
            return int(line.split(":")[1])
    raise UnavailableError(f"{table} has no line for {user}.")


def _delete_abandoned_disks():
    """A test run that was killed leaves its disk behind."""
    for marker in DISKS.glob("*/in-use"):
        with contextlib.suppress(BlockingIOError, FileNotFoundError), marker.open() as guard:
            fcntl.flock(guard, fcntl.LOCK_EX | fcntl.LOCK_NB)
            _delete(marker.parent)


def _delete(*paths):
    # What pods wrote belongs to the subordinate ids.
    as_owner = [] if os.getuid() == 0 else ["unshare", "--map-root-user", "--map-auto"]
    subprocess.run([*as_owner, "rm", "-rf", "--one-file-system", "--", *paths], check=True)
