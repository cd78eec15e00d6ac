"""Input that goes wrong when it is passed straight to cdktf or the providers. tests/kubernetes has the live side."""

import json

import pytest
from cdktf import App, TerraformVariable

from cdktf_homelab import (
    AppStack,
    ClaimTemplate,
    ConfigMap,
    Deployment,
    ExternalSecret,
    HelmRelease,
    Manifest,
    Mount,
    PodSecurity,
    StatefulSet,
    SynthError,
    VolumeClaim,
)
from tests.helpers import IMAGE, make_site, pod, refusal, resource, synth


def test_nested_keys_reach_the_prebuilt_class():
    def build(stack):
        web = Deployment(stack, "web", image=IMAGE, mounts={"/c": ConfigMap(stack, "c", data={})})
        web.resource.add_override("spec.template.spec.container.0.termination_message_policy", "File")
        web.resource.wait_for_rollout = False
        assert type(web.resource).__module__ == "cdktf_cdktf_provider_kubernetes.deployment_v1"

    document = synth(build)
    [container] = pod(document)["container"]
    assert container["volume_mount"] == [{"name": "c", "mount_path": "/c"}]
    assert container["termination_message_policy"] == "File"
    assert resource(document, "deployment_v1", "web")["wait_for_rollout"] is False


def test_text_is_escaped_and_keys_keep_their_dots():
    document = synth(lambda stack: ConfigMap(stack, "c", data={"app.conf": '"${A:-x}" %{b}\n\\'}))
    assert resource(document, "config_map_v1", "c")["data"] == {"app.conf": '"$${A:-x}" %%{b}\n\\'}


def test_tokens_resolve_inside_text_and_as_numbers():
    def build(stack):
        tag, count = TerraformVariable(stack, "tag"), TerraformVariable(stack, "copies", type="number")
        Deployment(
            stack,
            "web",
            image=f"a:{tag.string_value}",
            args=[f"${{A:-{tag.string_value}}}"],
            replicas=count.number_value,
        )

    web = resource(synth(build), "deployment_v1", "web")["spec"]
    assert web["replicas"] == "${var.copies}"
    [container] = web["template"]["spec"]["container"]
    assert (container["image"], container["args"]) == ("a:${var.tag}", ['${"$"}{A:-${var.tag}}'])


def test_what_would_stay_when_removed_is_always_stated():
    document = synth(lambda stack: Deployment(stack, "web", image=IMAGE))
    assert resource(document, "deployment_v1", "web")["spec"]["replicas"] == "1"
    assert pod(document)["service_account_name"] == "default"
    assert pod(document)["container"][0]["resources"] == {"limits": {}, "requests": {}}


def test_empty_blocks_are_left_out():
    spec = pod(synth(lambda stack: Deployment(stack, "web", image=IMAGE, pod_security=PodSecurity(), affinity=[])))
    assert spec.keys().isdisjoint({"security_context", "affinity"})


def test_a_cpu_that_would_be_rounded_is_refused():
    assert "finer than 1m" in refusal(lambda stack: Deployment(stack, "web", image=IMAGE, cpu=0.0001))


@pytest.mark.parametrize("mode", [0o600, 384, "600", "0600", "00600", "0o600"])
def test_every_spelling_of_a_mode_becomes_four_digits(mode):
    def build(stack):
        Deployment(stack, "web", image=IMAGE, mounts={"/c": Mount(ConfigMap(stack, "c", data={}), mode=mode)})

    assert pod(synth(build))["volume"][0]["config_map"]["default_mode"] == "0600"


def test_the_size_of_a_claim_template_is_ignored():
    document = synth(lambda stack: StatefulSet(stack, "db", image=IMAGE, mounts={"/d": ClaimTemplate("d", size="1Gi")}))
    ignored = resource(document, "stateful_set_v1", "db")["lifecycle"]["ignore_changes"]
    assert "spec[0].volume_claim_template[0].spec[0].resources[0].requests" in ignored


def test_a_claim_is_protected_and_never_awaited():
    claim = resource(synth(lambda stack: VolumeClaim(stack, "data", size="1Gi")), "persistent_volume_claim_v1", "data")
    assert (claim["wait_until_bound"], claim["lifecycle"]["prevent_destroy"]) == (False, True)


@pytest.mark.parametrize("edit", [{"size": "1Gi"}, {"size": "2Gi", "storage_class": "slow"}, None])
def test_shrinking_reclassing_or_removing_a_claim_is_refused(tmp_path, edit):
    def run(options):
        app = App(outdir=str(tmp_path / "cdktf.out"))
        stack = AppStack(make_site(app), "app")
        if options:
            VolumeClaim(stack, "data", **options)
        app.synth()

    run({"size": "2Gi"})
    with pytest.raises(SynthError, match="app/data"):
        run(edit)


def test_helm_values_are_one_exact_document():
    values = {"list": "a,b", "a.b": "true", "flag": True}
    document = synth(lambda stack: HelmRelease(stack, "r", chart="oci://example.com/c", version="1.0.0", values=values))
    release = document["resource"]["helm_release"]["r"]
    assert ([json.loads(text) for text in release["values"]], "set" in release) == ([values], False)


def test_hcl_output_is_refused(tmp_path):
    app = App(outdir=str(tmp_path / "cdktf.out"), hcl_output=True)
    make_site(app)
    with pytest.raises(SynthError, match="HCL output is not supported"):
        app.synth()


def test_external_secrets_use_v1():
    document = synth(lambda stack: ExternalSecret(stack, "keys", extract="app"))
    assert resource(document, "manifest", "externalsecret_keys")["manifest"]["apiVersion"] == "external-secrets.io/v1"
    old = {"api_version": "external-secrets.io/v1beta1", "kind": "ExternalSecret"}
    assert "no longer served" in refusal(lambda stack: Manifest(stack, "keys", **old))
