"""Freezes a release's programs and what it made of them: `python -m tests.releases.record TREE NAME`."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.releases import facts

APPLIED = {"example": ["monitoring", "notes", "openclaw"], "every-field": ["fields", "raw"]}
"""The stacks whose whole documents are kept, for the live test to apply."""

EVERY_FIELD_MAIN = """\
from cdktf import App
from cdktf_cdktf_provider_kubernetes.priority_class_v1 import PriorityClassV1

import every_field
from cdktf_homelab import AppStack, Capability, Deployment, Site

EXISTING = [
    Capability.crds("external-secrets.io"),
    Capability.crds("traefik.io"),
    Capability.secret_store("openbao"),
    Capability.service("reloader"),
    Capability.service("pvc-autoresizer"),
    Capability.csi_driver("nfs.csi.k8s.io"),
    Capability.csi_driver("csi.example.com"),
    Capability.storage_class("slow"),
    Capability.ingress_class("traefik"),
    Capability.middleware("traefik", "forward-auth"),
]

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="kubeconfig", existing=EXISTING)
every_field.build(site)

raw = AppStack(site, "raw")
low = PriorityClassV1(raw, "low", metadata={"name": "low"}, value=-10)
encoder = Deployment(raw, "encoder", image="ghcr.io/example/encoder:1.2", priority_class="low", depends_on=[low])
encoder.resource.add_override("spec.template.spec.hostname", "encoder")

app.synth()
"""
CLUSTERS_MAIN = """\
from cdktf import App

from cdktf_homelab import Clusters, LibvirtNodes

app = App()
Clusters(app, "clusters.yaml", host=LibvirtNodes(uri="qemu+sshcmd://virt@kvm.example.com/system"))
app.synth()
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_json(path, content):
    write(path, json.dumps(content, indent=1, sort_keys=True) + "\n")


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def copy_example(tree, programs):
    shutil.copytree(tree / "stacks", programs / "example" / "stacks", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "clusters.yaml", "homelab.lock"):
        shutil.copy(tree / name, programs / "example")


def copy_every_field(tree, programs):
    write(programs / "every-field" / "main.py", EVERY_FIELD_MAIN)
    shutil.copy(next(tree.glob("tests/*/every_field.py")), programs / "every-field")


def copy_manual(tree, programs):
    for page in [tree / "README.md", *tree.glob("docs/**/*.md")]:
        for number, code in enumerate(code_blocks(page, "python"), start=1):
            if "def test_" in code:
                continue
            folder = programs / f"manual-{page.stem.lower()}-{number}"
            write(folder / "main.py", code)
            if "clusters.yaml" in code:
                shutil.copy(tree / "clusters.yaml", folder)


def copy_clusters_files(tree, programs):
    """Each clusters file that the release accepts becomes a program. The manual also shows other kinds of YAML."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in tree.glob("tests/clusters/files/*.yaml")}
    pages = sorted(tree.glob("docs/**/clusters*.md"))
    for number, text in enumerate((text for page in pages for text in code_blocks(page, "yaml")), start=1):
        texts[f"manual-{number}"] = text
    for name, text in texts.items():
        folder = programs / f"clusters-file-{name}"
        write(folder / "clusters.yaml", text)
        write(folder / "main.py", CLUSTERS_MAIN)
        check = [sys.executable, "-m", "cdktf_homelab.cli", "clusters", "check"]
        if subprocess.run(check, cwd=folder, capture_output=True).returncode:
            print(f"Left out {folder.name}, which `homelab clusters check` refuses.")
            shutil.rmtree(folder)


def record_program(program, release):
    """Run a program in a process of its own, keep its lock file and documents, and return the facts of its stacks."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(program, Path(scratch, program.name))
        facts.run_programs(folder)
        documents = facts.documents(folder)
        if (folder / "homelab.lock").exists():
            shutil.copy(folder / "homelab.lock", program)
    for stack in APPLIED.get(program.name, ()):
        write_json(release / "applied" / program.name / f"{stack}.json", documents[stack])
    return {stack: facts.stack_facts(document) for stack, document in documents.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="an unpacked copy of the release")
    parser.add_argument("name", help="the release's name, which becomes a folder in tests/releases")
    arguments = parser.parse_args()
    tree, release = arguments.tree.resolve(), facts.HERE / arguments.name
    if release.exists():
        parser.error(f"{release} exists, and a release's record never changes. Give the new release another name.")
    if not (tree / "constructs" / "cdktf_homelab").is_dir():
        parser.error(f"{tree} has no constructs/cdktf_homelab. Give the root of an unpacked release.")

    sources = [str(tree / "constructs"), str(tree / "imports")]
    os.environ.update(PYTHONPATH=os.pathsep.join(sources), PYTHONDONTWRITEBYTECODE="1")
    os.environ.update(HOMELAB_SANDBOX="", HOMELAB_STACKS="", HOMELAB_LOCK="")

    programs = release / "programs"
    for copy in (copy_example, copy_every_field, copy_manual, copy_clusters_files):
        copy(tree, programs)
    stacks = {program.name: record_program(program, release) for program in sorted(programs.iterdir())}
    write_json(release / "record.json", {"command_line": facts.command_line(), "programs": stacks})


if __name__ == "__main__":
    main()
