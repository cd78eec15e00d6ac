"""What the tests with real providers need: the providers, from a folder that you name, and the first release."""

import os
from pathlib import Path

import pytest

from tests.machines.libvirtd import PLUGINS_VARIABLE
from tests.support import ROOT, run


def require_plugin(provider):
    """The folder that has this provider, or skip the test."""
    folder = os.environ.get(PLUGINS_VARIABLE)
    if not folder or not list(Path(folder).glob(f"*/{provider.source}/{provider.version}")):
        pytest.skip(f"{provider.source} {provider.version} is not in a plugin folder; name one in {PLUGINS_VARIABLE}")
    return folder


def plugin_environment(provider, scratch):
    """Variables that have the engine take the provider from there, and keep it out of the shared cache."""
    settings = Path(os.environ["TF_CLI_CONFIG_FILE"]).read_text()
    mirror = f'filesystem_mirror {{\n path = "{require_plugin(provider)}"\n include = ["{provider.source}"]\n}}\n'
    settings = settings.replace("direct {", mirror + "direct {")
    settings = settings.replace("exclude = [", f'exclude = ["{provider.source}", ')
    (scratch / "tofu.rc").write_text(settings[settings.index("provider_installation") :])
    (scratch / "cache").mkdir()
    return {"TF_CLI_CONFIG_FILE": str(scratch / "tofu.rc"), "TF_PLUGIN_CACHE_DIR": str(scratch / "cache")}


def first_release(scratch):
    """Variables with which a program imports the first release, unpacked from git."""
    run("git", "archive", f"--output={scratch}/release.tar", "d718781", "constructs", "imports", cwd=ROOT)
    run("tar", "xf", "release.tar", cwd=scratch)
    return {"PYTHONPATH": f"{scratch}/constructs:{scratch}/imports"}
