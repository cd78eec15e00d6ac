"""Lock and install the conda-forge packages of tools.toml, without conda. Runs in the bootstrap environment.

conda.py lock            rewrite conda.lock.json
conda.py install TOOL    install one tool under .tools/conda/
"""

import asyncio
import json
import os
import sys
import tomllib
from pathlib import Path

import rattler

HERE = Path(__file__).resolve().parent
TOOLS = tomllib.loads((HERE / "tools.toml").read_text())
LOCK = HERE / "conda.lock.json"
CHANNEL = "conda-forge"
LOCKED_PLATFORM = "linux-64"
OLDEST_SYSTEM = {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"}


async def lock() -> None:
    """Solve each tool for the oldest supported system, and record every file with its hash."""
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in OLDEST_SYSTEM.items()
    ]
    platforms = [rattler.Subdir(LOCKED_PLATFORM), rattler.Subdir("noarch")]
    gateway = rattler.Gateway()
    locked = {}
    for name, tool in TOOLS.items():
        records = await rattler.solve([CHANNEL], [tool["spec"]], gateway, platforms, virtual_packages=system)
        files = {f"{record.subdir}/{record.file_name}": (record.sha256 or b"").hex() for record in records}
        locked[name] = {"spec": tool["spec"], "files": files}
    LOCK.write_text(json.dumps(locked, indent=2, sort_keys=True) + "\n")


def locked_record(path: str, sha256: str) -> rattler.RepoDataRecord:
    """Describe a locked file so that the installer downloads it and verifies its hash."""
    subdir, file_name = path.split("/")
    name, version, build = file_name.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    package = rattler.PackageRecord(name, version, rattler.BuildString(build), 0, subdir, sha256=bytes.fromhex(sha256))
    base = rattler.Channel(CHANNEL).base_url.rstrip("/")
    return rattler.RepoDataRecord(package, file_name, f"{base}/{path}", base)


async def install(name: str) -> None:
    """Install a tool from the lock, or by its pinned version on a platform that the lock does not cover."""
    spec = TOOLS[name]["spec"]
    if str(rattler.Subdir.current()) == LOCKED_PLATFORM:
        locked = json.loads(LOCK.read_text()).get(name, {})
        if locked.get("spec") != spec:
            sys.exit(f"{LOCK.name} does not have {spec!r}. Run `make pins`.")
        records = [locked_record(path, sha256) for path, sha256 in locked["files"].items()]
    else:
        records = await rattler.solve([CHANNEL], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, HERE.parents[1] / ".tools" / "conda" / name, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["lock"]:
            asyncio.run(lock())
        case ["install", tool_name]:
            asyncio.run(install(tool_name))
        case _:
            sys.exit(__doc__)
    # py-rattler's native threads can crash the interpreter while it shuts down, after the work is done.
    os._exit(0)
