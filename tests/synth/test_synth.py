"""The two routes through synth, lazy loading, and selection."""

import json
import sys
from enum import StrEnum

import pytest
from cdktf import App, TerraformOutput, TerraformStack, TerraformVariable, Token

from cdktf_homelab import AppStack, ConfigMap, Deployment, GeneratedPassword, Probe, SynthError, VolumeClaim
from cdktf_homelab.bridge import lazy
from cdktf_homelab.core.app import bridge_of
from cdktf_homelab.testing import synthesize
from stacks import site as example
from tests.helpers import IMAGE, make_site, pod, resource, synth, synth_site
from tests.kubernetes import every_field
from tests.support import run


@pytest.mark.parametrize(
    "build", [example.build, lambda app: every_field.build(make_site(app))], ids=["example", "fields"]
)
def test_the_prebuilt_classes_give_the_same_bytes(build, monkeypatch):
    def through_node(app):
        build(app)
        for twin in bridge_of(app).stacks.values():
            twin.move_to_node()

    def instantiate(scope, id_, provider, type_, body, *, data):
        made, untyped = original(scope, id_, provider, type_, body, data=data)
        if type_.startswith(("kubernetes_", "helm_", "random_")):
            checked.append(type_)
            assert untyped == [], f"the class of {type_} has no such arguments"
        return made, untyped

    original, checked = lazy.instantiate, []
    monkeypatch.setattr(lazy, "instantiate", instantiate)
    direct = synthesize(build)
    assert checked == []
    assert synthesize(through_node) == direct
    assert len(checked) > 40


def test_an_ordinary_program_loads_no_bindings_and_every_form_of_import_still_works():
    code = """
import sys
from cdktf_homelab import AppStack, Deployment, Site
from cdktf_homelab.testing import synthesize
synthesize(lambda app: Deployment(AppStack(Site(app, "a", kubeconfig="k"), "a"), "web", image="a:1"))
assert not [name for name in sys.modules if name.startswith(("cdktf_cdktf_provider_kubernetes.", "pydantic", "typer"))]
import cdktf_cdktf_provider_kubernetes as bindings
from cdktf_cdktf_provider_kubernetes import secret_v1
from cdktf_cdktf_provider_kubernetes.role_v1 import RoleV1
import cdktf_cdktf_provider_kubernetes.labels
assert bindings.provider.KubernetesProvider and bindings.secret_v1 is secret_v1 and bindings.labels.Labels
assert "pod_v1" in bindings.__all__ and not hasattr(bindings, "nothing")
assert "cdktf_cdktf_provider_kubernetes.deployment_v1" not in sys.modules
"""
    assert run(sys.executable, "-c", code).returncode == 0


def test_bindings_that_were_imported_first_are_left_alone(monkeypatch):
    from cdktf_homelab.bridge.bindings import register_lazily

    monkeypatch.setitem(sys.modules, "cdktf_cdktf_provider_kubernetes", first := object())
    register_lazily("cdktf_cdktf_provider_kubernetes")
    assert sys.modules["cdktf_cdktf_provider_kubernetes"] is first


def test_a_token_from_another_stack_reads_that_stacks_real_state():
    def build(site):
        password = GeneratedPassword(AppStack(site, "first"), "p")
        ConfigMap(AppStack(site, "second"), "c", data={"length": password.resource.get_string_attribute("id")})

    second = synth_site(build)["second"]
    [state] = second["data"]["terraform_remote_state"].values()
    assert state["config"] == {"path": "../../../state/home/first.tfstate"}
    assert "terraform_remote_state" in resource(second, "config_map_v1", "c")["data"]["length"]


def test_ordinary_stacks_live_beside_ours(tmp_path):
    app = App(outdir=str(tmp_path / "cdktf.out"))
    plain = TerraformStack(app, "plain")
    TerraformOutput(plain, "word", value=TerraformVariable(plain, "input").string_value)
    first = AppStack(make_site(app), "first")
    plain.add_dependency(first)
    app.synth()
    stacks = json.loads((tmp_path / "cdktf.out" / "manifest.json").read_text())["stacks"]
    assert {name: stack["dependencies"] for name, stack in stacks.items()} == {"plain": ["first"], "first": []}
    assert "${var.input}" in (tmp_path / "cdktf.out" / stacks["plain"]["synthesizedStackPath"]).read_text()


def selected(folder, monkeypatch, selection, size="1Gi"):
    monkeypatch.setenv("HOMELAB_STACKS", selection)
    folder.mkdir(exist_ok=True)
    app = App(outdir=str(folder / "cdktf.out"))
    site = make_site(app)
    AppStack(site, "user", namespace=AppStack(site, "base")).add_dependency(AppStack(site, "needed"))
    VolumeClaim(AppStack(site, "bystander"), "data", size=size)
    app.synth()
    files = {file.parent.name: file.read_bytes() for file in folder.glob("cdktf.out/stacks/*/cdk.tf.json")}
    return files, (folder / "homelab.lock").read_text()


def test_selection_writes_the_same_bytes_and_the_same_lock(tmp_path, monkeypatch):
    everything, lock = selected(tmp_path / "all", monkeypatch, "")
    chosen, same_lock = selected(tmp_path / "some", monkeypatch, "us*,base")
    assert chosen == {name: everything[name] for name in ("user", "base", "needed")}
    assert same_lock == lock
    assert "bystander" in lock


def test_selection_drops_no_check(tmp_path, monkeypatch):
    with pytest.raises(SynthError, match="'1GB' is not a quantity"):
        selected(tmp_path, monkeypatch, "user", size="1GB")
    with pytest.raises(SynthError, match="Did you mean 'user'"):
        selected(tmp_path, monkeypatch, "usr")


def test_a_string_enum_is_its_value_in_node_too():
    word = StrEnum("Word", ["ALPHA"]).ALPHA
    document = synth(lambda stack: ConfigMap(stack, word, data={word: word}).resource)
    assert resource(document, "config_map_v1", "alpha")["data"] == {"alpha": "alpha"}


def test_a_number_token_alone_moves_its_stack_to_node():
    number = Token.as_number(Token.as_any("${local.n}"))
    document = synth(
        lambda stack: Deployment(stack, "web", image=IMAGE, timeout=number, readiness=Probe.tcp(80, delay=number))
    )
    assert pod(document)["container"][0]["readiness_probe"]["initial_delay_seconds"] == "${local.n}"
    assert resource(document, "deployment_v1", "web")["timeouts"]["create"] == "${local.n}s"
