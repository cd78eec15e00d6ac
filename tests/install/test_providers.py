"""Which providers a stack gets from the mirror."""

import json
from pathlib import Path

import pytest

from cdktf_homelab import toolchain
from cdktf_homelab.terraform import providers
from cdktf_homelab.toolchain import settings
from cdktf_homelab.toolchain.pins import pins

pytestmark = pytest.mark.live

RANDOM = {"source": "hashicorp/random", "version": providers.RANDOM.version}


@pytest.fixture
def stack(tmp_path, monkeypatch):
    """The folder of a stack with two pinned providers, for a user with no settings of the engine's."""
    monkeypatch.setenv("HOMELAB_CACHE", str(settings.cache_folder()))
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("TF_CLI_CONFIG_FILE", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    required = {"random": RANDOM, "kubernetes": {"source": "hashicorp/kubernetes", "version": "3.1.0"}}
    (tmp_path / "cdk.tf.json").write_text(json.dumps({"terraform": {"required_providers": required}}))
    return tmp_path


def test_the_mirror_has_the_versions_that_synth_asks_for():
    pinned = {(pin.provider, pin.version) for pin in pins().values()}
    known = [item for item in vars(providers).values() if isinstance(item, providers.Provider)]
    assert {(item.source, item.version) for item in known if item.source.startswith("hashicorp/")} <= pinned


def test_another_version_is_left_to_the_registry(stack):
    text = Path(toolchain.provider_settings(stack)["TF_CLI_CONFIG_FILE"]).read_text()
    assert "hashicorp/random" in text
    assert "hashicorp/kubernetes" not in text


@pytest.mark.parametrize("name", [".tofurc", ".terraformrc", ".terraform.d/credentials.tfrc.json"])
def test_the_users_own_settings_are_not_hidden(stack, name):
    (stack / name).parent.mkdir(exist_ok=True)
    (stack / name).touch()
    assert toolchain.provider_settings(stack) == {}


@pytest.mark.parametrize(("locked", "mirrored"), [("hashicorp/random", False), ("dmacvicar/libvirt", True)])
def test_an_older_project_keeps_the_build_that_its_lock_file_records(stack, locked, mirrored):
    (stack / ".terraform.lock.hcl").write_text(
        f'provider "registry.opentofu.org/{locked}" {{\n  hashes = [\n    "h1:a",\n    "zh:b",\n  ]\n}}\n'
    )
    assert bool(toolchain.provider_settings(stack)) == mirrored


def test_with_downloads_off_the_engine_looks_by_itself(stack, monkeypatch):
    monkeypatch.setenv("HOMELAB_CACHE", str(stack / "empty"))
    monkeypatch.setenv("HOMELAB_DOWNLOADS", "off")
    assert toolchain.provider_settings(stack) == {}
    assert not (stack / "empty").exists()
