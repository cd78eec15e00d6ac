"""A stack may choose another version or source of a provider."""

import pytest
from cdktf_cdktf_provider_kubernetes.provider import KubernetesProvider

from cdktf_homelab import GeneratedPassword
from tests.helpers import synth
from tests.support import ROOT, example_project, require

KUBERNETES_3 = ROOT / ".tools/conda/provider-kubernetes-3"
EXAMPLE = """
from cdktf import App
from cdktf_homelab import AppStack
from cdktf_homelab.core.app import bridge_of
from cdktf_homelab.model.program import Participant
from stacks import site

class Override(Participant):
    def _declare_late(self):  # Some of the example's stacks are declared only then.
        for twin in bridge_of(app).stacks.values():
            if isinstance(twin.construct, AppStack):
                twin.construct.add_override("terraform.required_providers.kubernetes.version", "3.1.0")

app = App()
site.build(app)
bridge_of(app).program.participants.append(Override())
app.synth()
"""


@pytest.mark.parametrize(
    ("path", "value", "source", "version"),
    [
        ("kubernetes.version", "3.1.0", "hashicorp/kubernetes", "3.1.0"),
        ("kubernetes", "~> 3.0", "hashicorp/kubernetes", "~> 3.0"),
        ("helm.source", "example/helm", "example/helm", "3.1.1"),
        ("random", {"source": "example/random", "version": "1.0.0"}, "example/random", "1.0.0"),
    ],
)
def test_an_override_changes_only_what_it_names(path, value, source, version):
    def build(stack):
        GeneratedPassword(stack, "p")
        stack.add_override(f"terraform.required_providers.{path}", value)

    usual = synth(lambda stack: GeneratedPassword(stack, "p"))["terraform"]["required_providers"]
    changed = {path.partition(".")[0]: {"source": source, "version": version}}
    assert synth(build)["terraform"]["required_providers"] == usual | changed


def test_a_provider_from_the_bindings_keeps_the_pinned_version():
    document = synth(lambda stack: KubernetesProvider(stack, "own", config_path="own.yaml"))
    assert document["terraform"]["required_providers"] == synth(lambda stack: None)["terraform"]["required_providers"]


def test_the_example_plans_under_version_3_of_the_kubernetes_provider(tmp_path, sandbox):
    if not KUBERNETES_3.exists():
        pytest.skip("`make test` installs version 3 of the provider")
    (binary,) = (path for path in KUBERNETES_3.rglob("terraform-provider-*_v*") if path.is_file())
    folder = tmp_path / "plugins/registry.opentofu.org/hashicorp/kubernetes/3.1.0" / binary.parent.name
    folder.parent.mkdir(parents=True)
    folder.symlink_to(binary.parent)
    plugins = (f"-plugin-dir={tmp_path / 'plugins'}", f"-plugin-dir={ROOT / '.tools/providers'}")
    # With no settings, nothing is added to the plugin cache that other stacks share.
    (tmp_path / "empty.rc").touch()
    project = example_project(tmp_path / "site", sandbox, env={"TF_CLI_CONFIG_FILE": str(tmp_path / "empty.rc")})
    project.write(EXAMPLE)
    project.synth()

    planned = set()
    for stack in project.stacks():
        resources = project.document(stack)["resource"]
        manifests = [body["manifest"] for body in resources.get("kubernetes_manifest", {}).values()]
        groups = {manifest["apiVersion"].partition("/")[0] for manifest in manifests}
        if "helm_release" in resources or groups - {"external-secrets.io", "traefik.io"}:
            continue  # It needs an upstream chart, or that chart's definitions.
        tofu = (require("tofu"), f"-chdir={project.stack_dir(stack)}")
        assert "hashicorp/kubernetes v3.1.0" in project.run(*tofu, "init", "-no-color", *plugins).stdout
        variables = {f"TF_VAR_{name}": "made-up" for name in project.document(stack).get("variable", ())}
        assert " to add, 0 to change" in project.run(*tofu, "plan", "-input=false", "-no-color", env=variables).stdout
        planned.add(stack)
    assert planned >= {"openclaw", "notes", "traefik-middlewares", "external-secrets-store"}
