"""Bring conda.lock.json in line with tools.toml. Runs in the bootstrap environment.

What is locked already is kept. To solve a tool afresh, delete its entry first.
"""

import asyncio
import json
import os
import sys

import rattler
from rattler.exceptions import SolverError

from cdktf_homelab.toolchain.pins import CONDA_LOCK, PLATFORMS, Pin, pins

TESTED_PLATFORM = "linux-64"
OLDEST_SYSTEMS = {
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"},
    "osx": {"__unix": "0", "__osx": "12.0"},
}


async def solve(pin: Pin, platform: str, gateway: rattler.Gateway) -> dict[str, str]:
    """Every file that a tool needs on the oldest supported system, with its hash."""
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in OLDEST_SYSTEMS[platform.split("-")[0]].items()
    ]
    subdirs = [rattler.Subdir(platform), rattler.Subdir("noarch")]
    records = await rattler.solve(["conda-forge"], [pin.spec], gateway, subdirs, virtual_packages=system)
    return {f"{record.subdir}/{record.file_name}": (record.sha256 or b"").hex() for record in records}


async def lock() -> None:
    """Lock each tool for every platform that the channel has it for."""
    before, after, gateway = json.loads(CONDA_LOCK.read_text()), {}, rattler.Gateway()
    for pin in pins().values():
        if pin.source == "npm":
            continue
        known = before.get(pin.name, {})
        platforms = known["platforms"] if known.get("spec") == pin.spec else {}
        for platform in sorted(set(PLATFORMS.values()) - set(platforms)):
            try:
                platforms[platform] = await solve(pin, platform, gateway)
            except SolverError:
                if platform == TESTED_PLATFORM:
                    raise
        if missing := sorted(set(PLATFORMS.values()) - set(platforms)):
            print(f"The channel has no {pin.title} for {', '.join(missing)}.", file=sys.stderr)
        after[pin.name] = {"spec": pin.spec, "platforms": platforms}
    CONDA_LOCK.write_text(json.dumps(after, indent=2, sort_keys=True) + "\n")


if __name__ == "__main__":
    asyncio.run(lock())
    os._exit(0)  # py-rattler's threads can crash an orderly shutdown.
