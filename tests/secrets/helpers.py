"""Projects with an age key of their own."""

import json
import os
import subprocess
import sys

from cdktf_homelab import toolchain


def keyed(project, program, **options):
    """A project whose key is beside it, and which finds no other."""
    site = project(program, **options)
    site.key = site.path.with_name(f"{site.path.name}-home") / "keys.txt"
    site.env |= {"SOPS_AGE_KEY_FILE": str(site.key), "XDG_CONFIG_HOME": str(site.key.parent / "config")}
    return site


def put(site, name, value, *options, env=None):
    """Run `homelab secrets set` with these bytes as its input."""
    command = [sys.executable, "-m", "cdktf_homelab.cli", "secrets", "set", *options, name]
    return subprocess.run(
        command, cwd=site.path, env=os.environ | site.env | (env or {}), input=value, capture_output=True
    )


def opened(site, **env):
    """The file as the real sops reads it."""
    command = toolchain.program("sops"), "decrypt", "--output-type", "json", "secrets.sops.yaml"
    return json.loads(site.run(*command, env=env).stdout)


def files_holding(folder, text):
    return [path for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
