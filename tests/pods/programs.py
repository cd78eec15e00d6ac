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

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
DEBIAN = TOOLS / "debian"
CACHE = TOOLS / "pods"

_FROM_CONDA = (
    *("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "kube-proxy"),
    *("runc", "coredns", "bridge", "host-local", "loopback"),
)
_FROM_DEBIAN = ("containerd", "containerd-shim-runc-v2", "ctr", "nft", "busybox")
# kubelet passes options that busybox's versions lack.
_FROM_MACHINE = ("mount", "umount")


class UnavailableError(Exception):
    """This machine cannot run pods. The message says why."""


def conda_program(name: str) -> Path:
    """A program of any pinned conda-forge package, whether or not it is on PATH."""
    return _first(name, [*TOOLS.glob(f"conda/*/bin/{name}"), *TOOLS.glob(f"conda/*/lib/cni/{name}")])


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
    programs = [*map(conda_program, _FROM_CONDA), *map(debian_file, _FROM_DEBIAN), *map(machine_program, _FROM_MACHINE)]

    def make(folder: Path) -> None:
        for path in (folder, folder / "bin", folder / "lib"):
            path.mkdir()
            path.chmod(0o755)
        (folder / "lib64").symlink_to("lib")
        for program in programs:
            _place(program, folder / "bin")
        # Where both have a library, conda-forge's is the newer one.
        for library in sorted(libraries(programs), key=lambda path: not path.is_relative_to(TOOLS / "conda")):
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
    if source.is_relative_to(TOOLS) and source.stat().st_mode & 0o7777 in (0o755, 0o775):
        target.hardlink_to(source)  # The servers weigh 500 MB.
    else:
        shutil.copyfile(source, target)
        target.chmod(0o755)
