"""scripts/bindings.py, on a copy of imports/."""

import importlib
import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest

from cdktf_homelab.machines.hosts import LIBVIRT
from tests.machines.schema_check import load_schemas
from tests.support import ROOT, Result, run

SCRIPT = runpy.run_path(str(ROOT / "scripts/bindings.py"))


@pytest.fixture
def copy(tmp_path: Path) -> Path:
    shutil.copytree(ROOT / "imports", tmp_path / "imports", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "scripts").mkdir()
    for name in ("bindings.py", "bindings.toml"):
        shutil.copy(ROOT / "scripts" / name, tmp_path / "scripts")
    return tmp_path


def check(root: Path) -> Result:
    return run(sys.executable, root / "scripts/bindings.py", "--check", check=False)


def test_the_committed_bindings_are_current() -> None:
    assert check(ROOT).returncode == 0
    versions = json.loads((ROOT / "imports/cdktf_homelab_providers/versions.json").read_text())
    assert versions[f"registry.terraform.io/{LIBVIRT.source}"] == LIBVIRT.version


@pytest.mark.parametrize(
    "path",
    [
        "scripts/bindings.toml",
        "imports/schemas/libvirt@0.9.7.json",
        "imports/cdktf_homelab_providers/libvirt/pool/__init__.py",
        "imports/cdktf_homelab_providers/libvirt/added.py",
    ],
)
def test_a_changed_input_or_output_is_stale(copy: Path, path: str) -> None:
    with (copy / path).open("a") as file:
        file.write("\n")
    result = check(copy)
    assert result.returncode == 1
    assert path in result.stderr and "make bindings" in result.stderr


def test_pruning_keeps_the_named_paths_and_refuses_unknown_ones() -> None:
    block = load_schemas()["libvirt"]["resource_schemas"]["libvirt_volume"]["block"]
    kept = SCRIPT["prune_block"](block, ["name", "backing_store.path"], "libvirt_volume")["attributes"]
    assert kept.keys() == {"name", "backing_store"}
    assert kept["backing_store"]["nested_type"]["attributes"].keys() == {"path"}
    for path in ("backing_store.file", "name.first"):
        with pytest.raises(SCRIPT["BindingsError"], match="the schema has no libvirt_volume"):
            SCRIPT["prune_block"](block, [path], "libvirt_volume")


@pytest.mark.parametrize("provider", ["libvirt", "talos", "proxmox"])
def test_each_resource_of_a_schema_has_a_module(provider: str) -> None:
    modules = importlib.import_module(f"cdktf_homelab_providers.{provider}").__all__
    assert {name.removeprefix(f"{provider}_") for name in load_schemas()[provider]["resource_schemas"]} <= set(modules)
