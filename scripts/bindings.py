"""Regenerate the provider bindings in imports/ with `cdktf get`, offline, from the schemas in imports/schemas.

To keep more attributes or move to a new provider version, edit bindings.toml, save the output of
`tofu providers schema -json` for that provider, and pass it with --prune.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

Json = dict[str, Any]

PACKAGE = "cdktf_homelab_providers"
KINDS = ("resource_schemas", "data_source_schemas")


class BindingsError(Exception):
    """A problem to print without a traceback."""


def prune_block(block: Json, paths: list[str], where: str) -> Json:
    """Return a block or nested type with only the given dotted paths."""
    if "*" in paths:
        return block
    below: dict[str, list[str]] = {}
    for path in paths:
        head, _, rest = path.partition(".")
        below.setdefault(head, []).append(rest or "*")
    pruned = {key: value for key, value in block.items() if key not in ("attributes", "block_types")}
    for name, rest_paths in below.items():
        section, inner = (
            ("attributes", "nested_type") if name in block.get("attributes", {}) else ("block_types", "block")
        )
        entry = block.get(section, {}).get(name)
        if entry is None or (inner not in entry and "*" not in rest_paths):
            raise BindingsError(f"scripts/bindings.toml: the schema has no {where}.{name} of that shape")
        if inner in entry:
            entry = {**entry, inner: prune_block(entry[inner], rest_paths, f"{where}.{name}")}
        pruned.setdefault(section, {})[name] = entry
    return pruned


def prune(root: Path, providers: Json, dump: Path) -> None:
    """Write the pruned schema of every configured provider that the dump holds."""
    found = {
        address.split("/", 1)[1]: schema for address, schema in json.loads(dump.read_text())["provider_schemas"].items()
    }
    wanted = {name: provider for name, provider in providers.items() if provider["source"] in found}
    if not wanted:
        raise BindingsError(f"{dump} holds none of the providers in scripts/bindings.toml")
    for name, provider in wanted.items():
        full = found[provider["source"]]
        kept: Json = {"provider": full["provider"]}
        for kind in KINDS:
            for type_name, paths in provider.get(kind, {}).items():
                if type_name not in full.get(kind, {}):
                    raise BindingsError(f"scripts/bindings.toml: {dump} has no {type_name}")
                entry = full[kind][type_name]
                kept.setdefault(kind, {})[type_name] = {**entry, "block": prune_block(entry["block"], paths, type_name)}
        address = f"registry.terraform.io/{provider['source']}"
        schema = {
            "format_version": "1.0",
            "provider_versions": {address: provider["version"]},
            "provider_schemas": {address: kept},
        }
        for old in (root / "imports/schemas").glob(f"{name}@*.json"):
            old.unlink()
        schema_file(root, name, provider).write_text(json.dumps(schema, indent=1, sort_keys=True) + "\n")


def schema_file(root: Path, name: str, provider: Json) -> Path:
    """Return the path under which cdktf's schema cache looks for a provider."""
    return root / "imports/schemas" / f"{name}@{provider['version']}.json"


def digests(root: Path) -> dict[str, str]:
    """Return the SHA-256 of every input and output of the generator, by path."""
    files = [root / "scripts/bindings.toml", *(root / "imports/schemas").glob("*.json")]
    files += [path for path in (root / "imports" / PACKAGE).rglob("*") if path.is_file()]
    return {
        path.relative_to(root).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(files)
        if "__pycache__" not in path.parts
    }


def generate(root: Path, providers: Json) -> None:
    """Run `cdktf get` in a temporary project, and replace the bindings only once it has succeeded."""
    if shutil.which("cdktf") is None:
        raise BindingsError("cdktf is not on PATH: run `make bindings`, or `. scripts/activate` first")
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        (project / "schemas").mkdir()
        for name, provider in providers.items():
            schema = schema_file(root, name, provider)
            if not schema.exists():
                raise BindingsError(f"{schema.relative_to(root)} is missing: make it with --prune")
            shutil.copy(schema, project / "schemas")
        config = {
            "language": "python",
            "app": "true",
            "projectId": "bindings",
            "sendCrashReports": "false",
            "codeMakerOutput": PACKAGE,
            "terraformProviders": [f"{p['source']}@{p['version']}" for p in providers.values()],
        }
        (project / "cdktf.json").write_text(json.dumps(config))
        settings = {
            "CDKTF_EXPERIMENTAL_PROVIDER_SCHEMA_CACHE_PATH": str(project / "schemas"),
            "CHECKPOINT_DISABLE": "1",
            "DISABLE_VERSION_CHECK": "true",
        }
        command = ["cdktf", "get", "--force"]
        result = subprocess.run(command, cwd=project, env=os.environ | settings, capture_output=True, text=True)
        output = project / PACKAGE
        if result.returncode or not all((output / name / "__init__.py").exists() for name in providers):
            raise BindingsError(f"cdktf get failed; imports/ is unchanged\n{result.stdout[-2000:]}{result.stderr}")
        (output / "__init__.py").write_text('"""Generated by `make bindings`. Do not edit."""\n')
        (output / "py.typed").touch()
        shutil.rmtree(root / "imports" / PACKAGE, ignore_errors=True)
        shutil.copytree(output, root / "imports" / PACKAGE)
    (root / "imports/digests.json").write_text(json.dumps(digests(root), indent=1) + "\n")


def check(root: Path) -> None:
    """Fail unless the schemas and bindings are those of the last run of the generator."""
    record = root / "imports/digests.json"
    recorded = json.loads(record.read_text()) if record.exists() else {}
    actual = digests(root)
    stale = sorted(path for path in recorded.keys() | actual.keys() if recorded.get(path) != actual.get(path))
    if stale:
        raise BindingsError(
            "\n  ".join(["The bindings are stale; run `make bindings`. Changed since its last run:", *stale])
        )


def main() -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="change nothing, and fail if the bindings are stale")
    action.add_argument("--prune", type=Path, nargs="+", default=[], metavar="DUMP", help="first prune full schemas")
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parent.parent
    providers = tomllib.loads((root / "scripts/bindings.toml").read_text())
    try:
        if arguments.check:
            check(root)
        else:
            for dump in arguments.prune:
                prune(root, providers, dump)
            generate(root, providers)
    except (BindingsError, OSError, json.JSONDecodeError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
