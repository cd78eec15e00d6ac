"""Finds the programs that `make test` installed, and lays out the folder that a node runs them from."""

import contextlib
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from cdktf_homelab import toolchain
from cdktf_homelab.toolchain.pins import pins

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
DEBIAN = TOOLS / "debian"
CACHE = TOOLS / "pods"

_FROM_CONDA = (
    *("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "kube-proxy"),
    *("runc", "coredns", "bridge", "host-local", "loopback"),
)
_NOT_ON_PATH = {
    **dict.fromkeys(("kube-scheduler", "kubelet", "kube-proxy"), "kubernetes"),
    **dict.fromkeys(("bridge", "host-local", "loopback"), "cni-plugins"),
    "postgres": "postgresql",
}
"""The pin of each program that tools.toml does not list."""
_FROM_DEBIAN = ("containerd", "containerd-shim-runc-v2", "ctr", "nft", "busybox")
# kubelet passes options that busybox's versions lack.
_FROM_MACHINE = ("mount", "umount")


class UnavailableError(Exception):
    """This machine cannot run pods. The message says why."""


def conda_package(program: str) -> Path:
    """The folder of the pinned conda-forge package that has a program. It is fetched if need be."""
    offered = (pin.name for pin in pins().values() if program in pin.programs)
    try:
        return toolchain.prefix(_NOT_ON_PATH.get(program) or next(offered, program))
    except toolchain.ToolError as error:
        raise UnavailableError(str(error)) from None


def conda_program(name: str) -> Path:
    package = conda_package(name)
    return _first(name, [*package.glob(f"bin/{name}"), *package.glob(f"lib/cni/{name}")])


def debian_file(name: str, folders: str = "*bin") -> Path:
    """A file of the unpacked Debian packages, which keep some under /usr and some not."""
    return _first(name, [*DEBIAN.glob(f"{folders}/{name}"), *DEBIAN.glob(f"usr/{folders}/{name}")])


def machine_program(name: str) -> Path:
    path = shutil.which(name)
    if path is None:
        raise UnavailableError(f"{name} is not on PATH. CONTRIBUTING.md says where each tool comes from.")
    return Path(path)


def _first(name: str, paths: Iterable[Path]) -> Path:
    for path in sorted(paths):
        return path
    raise UnavailableError(f"{name} is not installed. Run `make tools-test`, on Debian or Ubuntu.")


def libraries(programs: Iterable[Path]) -> set[Path]:
    """The shared libraries that these programs load, and their loader."""
    search = os.pathsep.join(str(path) for path in DEBIAN.glob("**/lib/*-linux-gnu"))
    listing = subprocess.run(
        [machine_program("ldd"), *programs], env={"LD_LIBRARY_PATH": search}, capture_output=True, text=True
    )
    found = re.findall(r"^\t(?:\S+ => )?(/.*) \(0x\w+\)$", listing.stdout, re.MULTILINE)
    return {Path(os.path.normpath(path)) for path in found}


def applets() -> list[str]:
    """The commands that busybox provides."""
    names = subprocess.check_output([debian_file("busybox"), "--list"], text=True).split()
    return [name for name in names if name != "busybox"]


def cached(name: str, inputs: Iterable[Path | str | bytes], make: Callable[[Path], None]) -> Path:
    """A file or folder in the cache, which `make` writes once for these inputs. Processes may ask at the same time."""
    described = [
        (str(item), item.stat().st_mtime, item.stat().st_size) if isinstance(item, Path) else item for item in inputs
    ]
    path = CACHE / f"{name}-{hashlib.sha256(repr(described).encode()).hexdigest()[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        if not path.exists():
            draft = path.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            make(draft)
            draft.rename(path)
    return path


def system_folder() -> Path:
    """A folder with the node's /bin, /lib and /lib64, which every user can read."""
    others = [*map(debian_file, _FROM_DEBIAN), *map(machine_program, _FROM_MACHINE)]
    from_conda = [conda_program(name) for name in _FROM_CONDA]
    programs = [*from_conda, *others]

    def make(folder: Path) -> None:
        for path in (folder, folder / "bin", folder / "lib"):
            path.mkdir()
            path.chmod(0o755)
        (folder / "lib64").symlink_to("lib")
        for program in programs:
            _place(program, folder / "bin")
        # Where both have a library, conda-forge's is the newer one.
        for library in (*libraries(from_conda), *libraries(others)):
            _place(library, folder / "lib")
        for applet in applets():
            with contextlib.suppress(FileExistsError):
                (folder / "bin" / applet).symlink_to("busybox")

    return cached("system", [*programs, Path(__file__).read_bytes()], make)


def _place(source: Path, folder: Path) -> None:
    target = folder / source.name
    if target.exists():
        return
    source = source.resolve()
    status = source.stat()
    # The servers weigh 500 MB, so they are linked if every user may run them as they are.
    mine = status.st_uid == os.getuid() and status.st_dev == folder.stat().st_dev
    if mine and status.st_size > 2**24 and status.st_mode & 0o7005 == 0o005:
        target.hardlink_to(source)
    else:
        shutil.copyfile(source, target)
        target.chmod(0o755)
