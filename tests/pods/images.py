"""Container images made from installed packages, since a node can pull nothing. Each is built once, and cached."""

import hashlib
import io
import json
import platform
import tarfile
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.pods.programs import applets, cached, conda_package, debian_file, libraries

_ACCOUNTS = {
    "/etc/passwd": "root:x:0:0::/root:/bin/sh\napp:x:1000:1000::/tmp:/bin/sh\n",
    "/etc/group": "root:x:0:\napp:x:1000:\n",
}
_NOT_FOR_RUNNING = ("conda-meta", "include", "man", "share/doc", "share/man", "share/terminfo", "lib/terminfo")


def build(*programs: str, command: Sequence[str] = ("sh",), files: Mapping[str, str | Path] | None = None) -> Path:
    """An image of busybox, with the accounts root and app (1000). Give it to `PodCluster.load`.

    Args:
        programs: Such as "postgres" or "restic". The whole conda-forge package of each is added, and is on PATH.
        command: What a container runs if it names no command.
        files: More files by their path in the image: a text, or a file to copy. All can be executed.
    """
    prefixes = {name: conda_package(name).resolve() for name in programs}
    contents = {"/bin/busybox": debian_file("busybox"), **_ACCOUNTS, **(files or {})}
    config = {"Cmd": list(command), "Env": ["PATH=" + ":".join([*(f"/opt/{name}/bin" for name in programs), "/bin"])]}

    def make(archive: Path) -> None:
        with tempfile.TemporaryFile() as layer:
            with tarfile.open(fileobj=layer, mode="w") as tar:
                _add_base(tar, contents)
                for name, prefix in prefixes.items():
                    _add_package(tar, name, prefix)
            _write_archive(archive, layer, config)

    inputs = [Path(__file__).read_bytes(), json.dumps([config, list(contents)]), *contents.values()]
    return cached("image", [*inputs, *(prefix / "conda-meta" for prefix in prefixes.values())], make)


def _add_base(tar, contents):
    _add(tar, "/tmp", type=tarfile.DIRTYPE, mode=0o1777)
    for applet in applets():
        _add(tar, f"/bin/{applet}", type=tarfile.SYMTYPE, linkname="busybox")
    for path, content in contents.items():
        _add(tar, path, content.read_bytes() if isinstance(content, Path) else content.encode())


def _add_package(tar, name, prefix):
    left_out = {str(prefix / folder).lstrip("/") for folder in _NOT_FOR_RUNNING}

    def for_everyone(member):
        if member.name in left_out or member.name.endswith(".a"):
            return None
        member.uid, member.gid, member.uname, member.gname, member.mode = 0, 0, "", "", 0o755
        return member

    # conda writes a package's path into its programs, so the image has it at the same path.
    tar.add(prefix, filter=for_everyone)
    _add(tar, f"/opt/{name}", type=tarfile.SYMTYPE, linkname=str(prefix))
    for library in sorted(libraries((prefix / "bin").iterdir())):
        if not library.resolve().is_relative_to(prefix):
            _add(tar, f"/lib64/{library.name}", library.read_bytes())
            _add(tar, f"/lib/{library.name}", type=tarfile.SYMTYPE, linkname=f"/lib64/{library.name}")


def _write_archive(archive, layer, config):
    """The format of `docker save`, with one layer. Its name is the name of the file."""
    layer.seek(0)
    description = {
        "os": "linux",
        "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
        "config": config,
        "rootfs": {"type": "layers", "diff_ids": [f"sha256:{hashlib.file_digest(layer, 'sha256').hexdigest()}"]},
    }
    manifest = [
        {"Config": "config.json", "Layers": ["layer.tar"], "RepoTags": [f"localhost:5000/built:{archive.stem}"]}
    ]
    member = tarfile.TarInfo("layer.tar")
    member.size = layer.seek(0, io.SEEK_END)
    layer.seek(0)
    with tarfile.open(archive, "w") as tar:
        tar.addfile(member, layer)
        _add(tar, "config.json", json.dumps(description).encode())
        _add(tar, "manifest.json", json.dumps(manifest).encode())


def _add(tar, path, content=b"", *, type=tarfile.REGTYPE, mode=0o755, linkname=""):
    member = tarfile.TarInfo(path.lstrip("/"))
    member.size, member.type, member.mode, member.linkname = len(content), type, mode, linkname
    tar.addfile(member, io.BytesIO(content))
