"""Takes snapshots of etcd, and checks one before it is trusted."""

import contextlib
import hashlib
import subprocess
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ... import toolchain
from ...clusters.problems import ClusterError
from .running import RunningCluster
from .talosctl import TalosError

_CHECKSUM_BYTES = 32
_PAGE_BYTES = 512
_DATABASE_MAGIC = (0xED0CDAED).to_bytes(4, "little")
_AGE_HEADERS = (b"age-encryption.org/", b"-----BEGIN AGE ENCRYPTED FILE-----")
_ZSTD_MAGIC = bytes.fromhex("28b52ffd")


class Snapshot(NamedTuple):
    """A database that etcd can start from."""

    path: Path
    has_checksum: bool
    """False for a database that was copied off a node."""


def default_path(project: Path, cluster: str, suffix: str = ".db") -> Path:
    """A new name for a snapshot. It is outside `state/clusters/`, which goes when its cluster is destroyed."""
    return project / "state" / "snapshots" / f"{cluster}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{suffix}"


def take_snapshot(cluster: RunningCluster, path: Path) -> None:
    """Write a verified snapshot with mode 0600, from the first control plane that can give one."""
    if path.exists():
        raise ClusterError(f"{path} exists, and was left as it is. Give another --output.")
    failures = []
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".snapshot-") as folder:
            for node in cluster.control_planes:
                partial = Path(folder, node.name)
                try:
                    cluster.talosctl.snapshot(node, partial)
                except TalosError as error:
                    failures.append(str(error))
                    continue
                if _checksum_holds(partial):
                    partial.chmod(0o600)
                    partial.rename(path)
                    return
                failures.append(f"The snapshot from {node.name} does not match its checksum.")
    except OSError as error:
        raise ClusterError(f"{path} cannot be written ({error.strerror}).") from None
    raise ClusterError("\n".join([*failures, f"No control plane of {cluster.name} gave a snapshot."]))


@contextlib.contextmanager
def opened(file: Path, identity: Path | None) -> Iterator[Snapshot]:
    """Check a snapshot, after decrypting it into a private folder if age encrypted it."""
    with tempfile.TemporaryDirectory(prefix="homelab-snapshot-") as folder:
        plain = file
        if _start(file).startswith(_AGE_HEADERS):
            plain = Path(folder, "snapshot")
            _decrypt(file, plain, identity)
        yield _checked(plain.absolute(), file)


def _start(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(64)
    except OSError as error:
        raise ClusterError(f"{file} cannot be read ({error.strerror}). Give a snapshot to --from.") from None


def _decrypt(file: Path, plain: Path, identity: Path | None) -> None:
    if identity is None:
        raise ClusterError(f"{file} is encrypted. Name the file that holds its age key with --identity.")
    command = [
        toolchain.program("age"),
        "--decrypt",
        f"--identity={identity}",
        f"--output={plain}",
        str(file.absolute()),
    ]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        reason = result.stderr.strip().partition("\n")[0]
        raise ClusterError(f"{file} cannot be decrypted with {identity} ({reason}).")


def _checked(plain: Path, given: Path) -> Snapshot:
    start = _start(plain)
    if start.startswith(_ZSTD_MAGIC):
        raise ClusterError(f"{given} is compressed. Decrypt it with `age -d` if need be, and unpack it with `zstd -d`.")
    if start[16:20] != _DATABASE_MAGIC:
        raise ClusterError(f"{given} is not a snapshot of etcd. `homelab clusters snapshot` writes one.")
    if _checksum_holds(plain):
        return Snapshot(plain, has_checksum=True)
    if plain.stat().st_size % _PAGE_BYTES == 0:
        return Snapshot(plain, has_checksum=False)
    raise ClusterError(f"{given} is damaged: it does not match its checksum. Use another snapshot.")


def _checksum_holds(path: Path) -> bool:
    """Whether the file is a whole number of pages, followed by their SHA-256."""
    left = path.stat().st_size - _CHECKSUM_BYTES
    if left <= 0 or left % _PAGE_BYTES:
        return False
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while left:
            piece = stream.read(min(left, 1 << 20))
            digest.update(piece)
            left -= len(piece)
        return stream.read() == digest.digest()
