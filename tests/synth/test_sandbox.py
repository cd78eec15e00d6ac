"""A sandbox writes no stack that could reach anything real."""

import json

import pytest
from cdktf import App, TerraformHclModule, TerraformOutput, TerraformStack, TerraformVariable

from cdktf_homelab import AppStack, ConfigMap, GeneratedPassword, SynthError
from tests.helpers import make_site


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Synthesizes `build(app, site)`, and returns each written stack with those it comes after."""

    def synth(build, sandbox=True):
        monkeypatch.setenv("HOMELAB_SANDBOX", str(tmp_path / "box") if sandbox else "")
        app = App(outdir=str(tmp_path / "cdktf.out"))
        build(app, make_site(app))
        app.synth()
        stacks = json.loads((tmp_path / "cdktf.out/manifest.json").read_text())["stacks"]
        assert {file.parent.name for file in tmp_path.glob("cdktf.out/stacks/*/cdk.tf.json")} == set(stacks)
        return {name: stack["dependencies"] for name, stack in stacks.items()}

    return synth


def mixed(app, site):
    TerraformStack(app, "outside")
    AppStack(site, "later").add_dependency(TerraformStack(site, "inside"))


def test_ordinary_stacks_are_left_out_and_their_old_documents_go(written, tmp_path, capsys):
    assert written(mixed, sandbox=False) == {"outside": [], "inside": [], "later": ["inside"]}
    assert capsys.readouterr().err == ""
    state = tmp_path / "cdktf.out/stacks/inside/terraform.tfstate"
    state.write_text("{}")
    assert written(mixed) == {"later": []}
    notes = capsys.readouterr().err
    assert "leaves out the stack 'outside'" in notes
    assert "leaves out the stack 'inside'" in notes
    assert "applied without it: later" in notes
    assert state.exists()


def test_the_note_is_printed_when_no_stack_is_left(written, capsys):
    assert written(lambda app, site: TerraformStack(site, "only")) == {}
    assert "leaves out the stack 'only'" in capsys.readouterr().err


def test_a_stack_that_is_not_selected_keeps_no_real_document(written, monkeypatch):
    def build(app, site):
        AppStack(site, "one"), AppStack(site, "two")

    written(build, sandbox=False)
    monkeypatch.setenv("HOMELAB_STACKS", "one")
    assert written(build) == {"one": []}


def test_selecting_a_stack_that_is_left_out_is_refused(written, monkeypatch):
    monkeypatch.setenv("HOMELAB_STACKS", "inside")
    with pytest.raises(SynthError, match="names 'inside', which the sandbox leaves out: it is an ordinary"):
        written(mixed)


def test_readers_of_a_left_out_state_are_left_out(written, capsys):
    def build(app, site):
        word = TerraformVariable(TerraformStack(site, "plain"), "word").string_value
        first = ConfigMap(AppStack(site, "first"), "c", data={"word": word})
        TerraformOutput(AppStack(site, "second"), "id", value=first.resource.get_string_attribute("id"))
        password = GeneratedPassword(AppStack(site, "source"), "p")
        TerraformOutput(AppStack(site, "reader"), "id", value=password.resource.get_string_attribute("id"))

    assert written(build) == {"source": [], "reader": ["source"]}
    assert "'second': it reads the state of 'first'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("path", "value", "stays"),
    [
        ("provider.kubectl", [{"config_path": "real.yaml"}], False),
        ("resource.kubectl_manifest.a", {"yaml_body": "a: b"}, False),
        ("terraform.required_providers.k8s", {"source": "hashicorp/kubernetes"}, False),
        ("terraform.required_providers.tls", {"source": "example/tls"}, False),
        ("terraform.required_providers.tls", {"source": "registry.opentofu.org/hashicorp/tls"}, True),
        ("resource.terraform_data.a", {"input": "a"}, True),
    ],
)
def test_a_provider_that_cannot_be_redirected_leaves_its_stack_out(written, path, value, stays):
    assert ("app" in written(lambda app, site: AppStack(site, "app").add_override(path, value))) == stays


def test_a_module_leaves_its_stack_out(written, capsys):
    assert written(lambda app, site: TerraformHclModule(AppStack(site, "app"), "m", source="example/a/b")) == {}
    assert "its module 'm'" in capsys.readouterr().err


def test_providers_given_as_overrides_target_the_sandbox(written, tmp_path):
    def build(app, site):
        stack = AppStack(site, "app")
        stack.add_override("provider.kubernetes", [{"alias": "other", "config_path": "real.yaml"}])
        stack.add_override("provider.helm", [{"kubernetes": {"config_path": "real.yaml"}}])

    written(build)
    access = {"config_path": str(tmp_path / "box/kubeconfig")}
    assert json.loads((tmp_path / "cdktf.out/stacks/app/cdk.tf.json").read_text())["provider"] == {
        "kubernetes": [access, access | {"alias": "other"}],
        "helm": [{"kubernetes": access}],
    }


def test_a_variable_that_names_another_server_is_refused(written, monkeypatch):
    monkeypatch.setenv("KUBE_HOST", "https://cluster.example.com")
    with pytest.raises(SynthError, match="Unset KUBE_HOST"):
        written(mixed)
