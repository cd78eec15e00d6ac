"""CDKTF's own features, used with the library's constructs."""

import gc
import sys

import jsii
import pytest
from cdktf import TerraformHclModule, TerraformIterator, TerraformOutput, TerraformVariable, Token
from cdktf_cdktf_provider_kubernetes.config_map_v1 import ConfigMapV1, ConfigMapV1Metadata
from constructs import Construct, IValidation

from cdktf_homelab import AppStack, ConfigMap, Deployment, SynthError
from tests.helpers import IMAGE, pod, program, refusal, resource, synth, synth_site
from tests.support import run


class Wiki(Construct):
    def __init__(self, scope, id_):
        super().__init__(scope, id_)
        self.settings = ConfigMap(self, "settings", data={"a": "b"})
        self.web = Deployment(self, "web", image=IMAGE)


def test_a_wrapper_construct_changes_only_paths():
    def bare(stack):
        ConfigMap(stack, "settings", data={"a": "b"}), Deployment(stack, "web", image=IMAGE)

    wrapped, plain = synth(lambda stack: Wiki(stack, "wiki")), synth(bare)
    assert resource(wrapped, "deployment_v1", "web")["//"]["metadata"]["path"] == "home/app/wiki/deployment-web"
    for document in (wrapped, plain):
        for of_type in document["resource"].values():
            for body in of_type.values():
                del body["//"]
    assert wrapped == plain


def test_a_wrapper_construct_can_be_depended_on():
    document = synth(lambda stack: Deployment(stack, "later", image=IMAGE, depends_on=[Wiki(stack, "wiki")]))
    after = resource(document, "deployment_v1", "later")["depends_on"]
    assert {"kubernetes_config_map_v1.settings", "kubernetes_deployment_v1.web"} <= set(after)


def test_a_wrapper_construct_around_stacks_keeps_their_site():
    documents = synth_site(lambda site: AppStack(Construct(site, "group"), "app"))
    assert documents["app"]["terraform"]["backend"]["local"]["path"].endswith("state/home/app.tfstate")


def test_an_iterator_drives_a_raw_resource():
    def build(stack):
        each = TerraformIterator.from_list(["a", "b"])
        for_one = ConfigMapV1Metadata(name=Token.as_string(each.key), namespace=stack.namespace)
        ConfigMapV1(stack, "many", for_each=each, metadata=for_one)

    many = resource(synth(build), "config_map_v1", "many")
    assert many["for_each"] == '${toset(["a", "b"])}'
    assert many["metadata"]["name"] == "${each.key}"
    assert "kubernetes_namespace_v1.app" in many["depends_on"]


def test_an_iterator_drives_a_library_resource():
    def build(stack):
        each = TerraformIterator.from_list(TerraformVariable(stack, "names", type="list(string)").list_value)
        key = Token.as_string(each.key)
        settings = ConfigMap(stack, key, data={"name": key}, logical_id="many")
        settings.resource.for_each = each

    many = resource(synth(build), "config_map_v1", "many")
    assert many["for_each"] == "${toset(var.names)}"
    assert (many["metadata"]["name"], many["data"]) == ("${each.key}", {"name": "${each.key}"})


def test_a_module_gives_and_takes_values_and_can_be_depended_on():
    def build(stack):
        settings = ConfigMap(stack, "settings", data={"a": "b"})
        module = TerraformHclModule(
            stack,
            "db",
            source="example/db/kubernetes",
            variables={"name": settings.name},
            depends_on=[settings.resource],
        )
        Deployment(stack, "web", image=IMAGE, env={"HOST": module.get_string("host")}, depends_on=[module])
        TerraformOutput(stack, "host", value=module.get_string("host"))

    document = synth(build)
    assert document["module"]["db"]["name"] == "settings"
    assert document["module"]["db"]["depends_on"] == ["kubernetes_config_map_v1.settings"]
    assert pod(document)["container"][0]["env"] == [{"name": "HOST", "value": "${module.db.host}"}]
    assert "module.db" in resource(document, "deployment_v1", "web")["depends_on"]


def test_a_module_cannot_depend_on_a_library_construct_in_silence():
    def build(stack):
        TerraformHclModule(stack, "db", source="a/b/c", depends_on=[ConfigMap(stack, "settings", data={"a": "b"})])

    assert "Pass that construct's .resource" in refusal(build)


@jsii.implements(IValidation)
class Verdict:
    def __init__(self, *messages):
        self.messages = list(messages)

    def validate(self):
        return self.messages


@pytest.mark.parametrize("where", ["app", "site", "group", "stack", "workload"])
def test_a_validation_runs_wherever_it_is_added(where):
    def build(site, verdict):
        group = Construct(site, "group")
        stack = AppStack(group, "app")
        workload = Deployment(stack, "web", image=IMAGE)
        places = {"app": site.node.root, "site": site, "group": group, "stack": stack, "workload": workload}
        places[where].node.add_validation(verdict)

    assert "app" in synth_site(lambda site: build(site, Verdict()))
    with pytest.raises(SynthError, match="not on a Friday"):
        synth_site(lambda site: build(site, Verdict("not on a Friday")))


@pytest.mark.parametrize("enabled", [True, False])
def test_the_garbage_collector_is_left_as_it_was(enabled):
    gc.enable() if enabled else gc.disable()
    try:
        refusal(lambda stack: Deployment(stack, "web", image=IMAGE, memory="1GB"))
        assert (gc.isenabled(), gc.get_freeze_count()) == (enabled, 0)
    finally:
        gc.enable()


def test_objects_are_frozen_in_a_process_that_the_cli_started_for_synth(tmp_path):
    code = program("import gc; print(gc.get_freeze_count())")
    assert int(run(sys.executable, "-c", code, cwd=tmp_path, env={"CDKTF_OUTDIR": "cdktf.out"}).stdout) > 0
