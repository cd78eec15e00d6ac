"""A project folder in which tests edit a program, synthesize it and run `homelab lock`."""

import json
import sys
from pathlib import Path

import pytest
from cdktf import App
from typer.testing import CliRunner

from cdktf_homelab import AppStack, Site, SynthError, VolumeClaim
from cdktf_homelab.cli.main import build_app
from cdktf_homelab.core.component import declare
from cdktf_homelab.core.stack import Stack
from cdktf_homelab.lock import file
from cdktf_homelab.terraform.documents import resources_of
from cdktf_homelab.terraform.folder import PROTECTIONS

CLAIM = "kubernetes_persistent_volume_claim_v1.data"
NAMESPACE = "kubernetes_namespace_v1.wiki"


def wiki(name="data", size="10Gi", stack="wiki", **options):
    """A program with one claim, or none if it has no name."""

    def build(site):
        scope = AppStack(site, stack, namespace="wiki")
        if name:
            VolumeClaim(scope, name, size=size, **options)

    return build


def nothing(site):
    """A program whose site has no stacks."""


def resources(bodies, stack="infra", in_site=False):
    """A program with one stack of resources given as Terraform JSON, by address."""

    def build(site):
        scope = Stack(site if in_site else site._location.bridge.app, stack)
        for address, body in bodies.items():
            declare(scope, *address.split("."), body, provider=None)

    return build


class Folder:
    def __init__(self, path: Path, monkeypatch: pytest.MonkeyPatch):
        self.path, self.lock, self._monkeypatch = path, path / "homelab.lock", monkeypatch
        monkeypatch.chdir(path)

    def synth(self, *builders, site="home", script="main.py", **options):
        """Synthesize, and return the warnings."""
        (self.path / script).touch()
        self._monkeypatch.setattr(sys.modules["__main__"], "__file__", str(self.path / script), raising=False)
        app = App(outdir=str(self.path / "cdktf.out"))
        scope = Site(app, site, domain="example.com", kubeconfig="kubeconfig", **options)
        for build in builders:
            build(scope)
        app.synth()
        return [str(problem) for problem in scope._location.program.problems]

    def refused(self, *builders, **options):
        """Synthesize, see it refused with nothing changed on disk, and return the message."""
        before = self._files()
        with pytest.raises(SynthError) as error:
            self.synth(*builders, **options)
        assert self._files() == before
        return str(error.value.code)

    def homelab(self, *arguments, status=0):
        result = CliRunner().invoke(build_app("lock"), ["lock", *arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def follow(self, message, ending):
        """Run each command in a message that ends in the given way, as a user would."""
        commands = [part.split()[2:] for part in message.split("`") if part.startswith("homelab lock")]
        chosen = [command for command in commands if ending in (command[0], command[-1])]
        assert chosen, message
        for command in dict.fromkeys(map(tuple, chosen)):
            self.homelab(*command)

    def document(self, stack="wiki"):
        return json.loads((self.path / "cdktf.out" / "stacks" / stack / "cdk.tf.json").read_text())

    def stacks(self):
        return sorted(json.loads((self.path / "cdktf.out" / "manifest.json").read_text())["stacks"])

    def removed(self, stack="wiki"):
        blocks = self.document(stack).get("removed", [])
        assert all(block["lifecycle"] == {"destroy": False} for block in blocks)
        return sorted(block["from"] for block in blocks)

    def protected(self, stack="wiki"):
        """What the lock file adds prevent_destroy to."""
        path = self.path / "cdktf.out" / "stacks" / stack / PROTECTIONS
        override = json.loads(path.read_text()) if path.exists() else {}
        return sorted(resource.address for resource in resources_of(override))

    def held(self):
        return {key: sorted(map(str, record.holds)) for key, record in file.read(self.lock).items() if record.holds}

    def _files(self):
        return {path: path.read_bytes() for path in self.path.rglob("*") if path.is_file() and path.suffix != ".py"}
