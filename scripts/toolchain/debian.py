"""Unpack the Debian packages that the tests on real pods need into .tools/debian/. Uses only the standard library.

apt works here on package lists of its own, so this needs no root and installs nothing on the machine. It checks each
download against the distribution's signatures.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PACKAGES = (
    # The node. conda-forge has none of these.
    "busybox-static",
    "containerd",
    "nftables",
    # A small C compiler, for a program that looks names up as an Alpine image does.
    "musl",
    "musl-dev",
    "tcc",
)
FOLDER = Path(__file__).resolve().parents[2] / ".tools" / "debian"


def install() -> None:
    """Unpack the packages, and those of their dependencies that the machine lacks."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    if not shutil.which("apt-get"):
        print("This machine has no apt, so the tests on real pods will be skipped.", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name in ("lists", "archives"):
            (work / name / "partial").mkdir(parents=True)
        (work / "apt.conf").write_text(
            f'Dir::State::lists "{work}/lists"; Dir::Cache "{work}"; Dir::Cache::archives "{work}/archives";\n'
            'Debug::NoLocking "true"; APT::Sandbox::User "root"; Acquire::Languages "none";\n'
            # The machine's hooks would tidy or refresh the machine's own caches.
            "#clear APT::Update::Pre-Invoke;\n#clear APT::Update::Post-Invoke;\n"
            "#clear APT::Update::Post-Invoke-Success;\n"
        )
        apt = ["apt-get", "-qq", "--config-file", str(work / "apt.conf")]
        subprocess.run([*apt, "update"], check=True)
        download = ["install", "--download-only", "--reinstall", "--no-install-recommends"]
        subprocess.run([*apt, *download, *PACKAGES], check=True)
        for package in sorted((work / "archives").glob("*.deb")):
            subprocess.run(["dpkg-deb", "--extract", package, FOLDER], check=True)


if __name__ == "__main__":
    install()
