"""Installs one tool from conda-forge, without conda. cache.py runs this file, with the job as JSON on its input."""

import asyncio
import json
import os
import shutil
import sys
from pathlib import Path

import rattler


def locked_record(channel: str, path: str, sha256: str) -> rattler.RepoDataRecord:
    """Describe a locked file so that the installer downloads it and verifies its hash."""
    subdir, file_name = path.split("/")
    name, version, build = file_name.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    package = rattler.PackageRecord(name, version, rattler.BuildString(build), 0, subdir, sha256=bytes.fromhex(sha256))
    base = rattler.Channel(channel).base_url.rstrip("/")
    return rattler.RepoDataRecord(package, file_name, f"{base}/{path}", base)


async def install(spec: str, files: dict[str, str] | None, channel: str, folder: str, bars: bool) -> None:
    """Install the locked files. On a platform with none, take the pinned version and its hashes from the channel."""
    downloads = Path(folder, ".downloads")
    if files is None:
        gateway = rattler.Gateway(cache_dir=downloads / "index")
        records = await rattler.solve([channel], [spec], gateway, virtual_packages=rattler.VirtualPackage.detect())
    else:
        records = [locked_record(channel, path, sha256) for path, sha256 in files.items()]
    await rattler.install(records, folder, cache_dir=downloads, show_progress=bars)
    shutil.rmtree(downloads)


def main() -> int:
    """Do the job. If it fails, the output is the reason."""
    try:
        asyncio.run(install(**json.load(sys.stdin)))
    except KeyboardInterrupt:
        return 130
    except Exception as error:  # py-rattler's errors have no common base.
        print(error, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main())  # py-rattler's threads can crash an orderly shutdown.
