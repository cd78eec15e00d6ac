"""What the platform's tests share."""

import functools
import json
from dataclasses import dataclass
from unittest import mock

import pytest

from cdktf_homelab import BackupTarget, Capability, SensitiveVariable, Site, SynthError
from cdktf_homelab.model.program import Program
from cdktf_homelab.passes.order import solve_order
from cdktf_homelab.platform.catalogue import merged
from cdktf_homelab.synth import pipeline
from cdktf_homelab.terraform.templates import unescape
from cdktf_homelab.testing import synthesize
from stacks import clusters, platform

STORE = [Capability.crds("external-secrets.io"), Capability.secret_store("openbao")]
KEY = SensitiveVariable("key")
REPOSITORY = "https://charts.example.com"


@dataclass
class Built:
    """The result of a synth."""

    documents: dict
    program: Program
    needs: dict
    order: dict

    def after(self, stack):
        """The stacks that `stack` comes directly after."""
        return set(self.order[stack])

    def earlier(self, stack):
        """Every stack that `stack` comes after, however indirectly."""
        return {found for other in self.after(stack) for found in (other, *self.earlier(other))}

    def held_back_by(self, stack):
        return {other for other in self.documents if stack in self.earlier(other)}

    def resources(self, stack, type_):
        return self.documents[stack].get("resource", {}).get(type_, {})

    def release(self, stack):
        [release] = self.resources(stack, "helm_release").values()
        return release

    def values(self, stack):
        """A release's values, as Helm merges them."""
        return functools.reduce(merged, (json.loads(unescape(v)) for v in self.release(stack).get("values", ())), {})

    def manifests(self, stack, kind=None):
        """A stack's manifests, by name if a kind is given."""
        found = [resource["manifest"] for resource in self.resources(stack, "kubernetes_manifest").values()]
        return {item["metadata"]["name"]: item for item in found if item["kind"] == kind} if kind else found

    @property
    def warnings(self):
        return "\n".join(map(str, self.program.problems))


def build_app(fill):
    solved = []

    def keep(program, needs, rendered):
        order = solve_order(program, needs, rendered)
        solved.extend([program, needs, order])
        return order

    with mock.patch.object(pipeline, "solve_order", keep):
        return Built(synthesize(fill), *solved)


def build(fill, **options):
    """Synthesize a site on an existing cluster, which `fill(site)` fills."""
    defaults = {"domain": "example.com", "kubeconfig": "kubeconfig", "existing": []}
    return build_app(lambda app: fill(Site(app, "home", **(defaults | options))))


def refusal(fill, **options):
    """The text of the error that synth gives for such a site."""
    with pytest.raises(SynthError) as caught:
        build(fill, **options)
    return str(caught.value)


@functools.cache
def example():
    """The example's platform on its cluster, without the apps."""
    chain = ["traefik/security-headers", "traefik/rate-limit", "traefik/crowdsec"]
    return build_app(
        lambda app: platform.build(
            Site(app, "example", domain="example.com", cluster=clusters.build(app), middlewares=chain)
        )
    )


def bucket(**options):
    keys = {"access_key": SensitiveVariable("access_key"), "secret_key": SensitiveVariable("secret_key")}
    return BackupTarget(**({"bucket": "backups", **keys} | options))
