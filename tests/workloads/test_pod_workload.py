"""The dns_config ignore, and what a workload derives from its arguments."""

import json
from pathlib import Path

import pytest
from cdktf import Aspects, IAspect, TerraformResource, TerraformResourceLifecycle, Testing
from jsii import implements

from cdktf_homelab import (
    AppStack,
    ConfigMap,
    Container,
    CronJob,
    DaemonSet,
    Deployment,
    EmptyDir,
    ExternalSecret,
    GeneratedPassword,
    Job,
    Mount,
    PodSecurity,
    PodWorkload,
    Secret,
    Security,
    SensitiveVariable,
    StatefulSet,
    VolumeClaim,
)
from cdktf_homelab.objects.kinds import POD_SPECS
from tests.helpers import IMAGE, make_site, pod, resource, synth, synth_site, warnings

TEMPLATE = "spec[0].template[0].spec[0].dns_config"
KINDS = [
    (Deployment, "deployment_v1", TEMPLATE, {}),
    (StatefulSet, "stateful_set_v1", TEMPLATE, {}),
    (DaemonSet, "daemon_set_v1", TEMPLATE, {}),
    (Job, "job_v1", TEMPLATE, {}),
    (CronJob, "cron_job_v1", f"spec[0].job_template[0].{TEMPLATE}", {"schedule": "@daily"}),
]


def assert_guarded(body, path=TEMPLATE):
    assert path in body["lifecycle"]["ignore_changes"]
    assert "KYVERNO_LIFECYCLE_V1" in body["lifecycle"]["//"]


@pytest.mark.parametrize(("kind", "type_", "path", "extra"), KINDS)
def test_each_kind_ignores_its_own_path(kind, type_, path, extra):
    assert issubclass(kind, PodWorkload)
    assert_guarded(resource(synth(lambda stack: kind(stack, "web", image=IMAGE, **extra)), type_, "web"), path)


def assign(web):
    web.resource.lifecycle = TerraformResourceLifecycle(ignore_changes=["spec[0].paused"], prevent_destroy=True)


def override(web):
    web.resource.add_override("lifecycle", [{"ignore_changes": ["spec[0].paused"]}])


def through_an_aspect(web):
    @implements(IAspect)
    class Assign:
        def visit(self, node):
            if isinstance(node, TerraformResource) and "deployment" in node.terraform_resource_type:
                node.lifecycle = TerraformResourceLifecycle(ignore_changes=["spec[0].paused"])

    Aspects.of(web.node.scope).add(Assign())


@pytest.mark.parametrize("change", [assign, override, through_an_aspect])
def test_the_ignore_survives_the_users_own_lifecycle(change):
    body = resource(synth(lambda stack: change(Deployment(stack, "web", image=IMAGE))), "deployment_v1", "web")
    assert_guarded(body)
    assert "spec[0].paused" in body["lifecycle"]["ignore_changes"]


def test_ignoring_everything_is_left_as_it_is():
    def build(stack):
        Deployment(stack, "web", image=IMAGE).resource.lifecycle = TerraformResourceLifecycle(ignore_changes="all")

    lifecycle = resource(synth(build), "deployment_v1", "web")["lifecycle"]
    assert lifecycle["ignore_changes"] == "all"
    assert "KYVERNO_LIFECYCLE_V1" in lifecycle["//"]


def test_every_raw_pod_owner_is_guarded():
    import cdktf_cdktf_provider_kubernetes as bindings

    def build(stack):
        for type_ in POD_SPECS:
            assert type_.removeprefix("kubernetes_") in dir(bindings)
            TerraformResource(stack, type_, terraform_resource_type=type_).override_logical_id("raw")

    resources = synth(build)["resource"]
    assert len(POD_SPECS) == 14
    for type_ in POD_SPECS:
        path = {"pod": "spec[0].dns_config", "cron": KINDS[-1][2]}.get(type_.split("_")[1], TEMPLATE)
        assert_guarded(resources[type_]["raw"], path)


def test_cdktfs_own_test_helper_sees_the_ignore():
    stack = AppStack(make_site(Testing.app()), "app")
    Deployment(stack, "web", image=IMAGE)
    assert TEMPLATE in resource(json.loads(Testing.synth(stack)), "deployment_v1", "web")["lifecycle"]["ignore_changes"]


def test_cdktfs_full_synth_writes_the_marker():
    stack = AppStack(make_site(Testing.app()), "app")
    Deployment(stack, "web", image=IMAGE)
    document = json.loads(Path(Testing.full_synth(stack), "stacks/app/cdk.tf.json").read_text())
    assert_guarded(resource(document, "deployment_v1", "web"))


@pytest.mark.parametrize(
    ("image", "floats"),
    [("busybox", True), ("host:5000/a", True), ("a:latest", True), ("host:5000/a:1", False), ("a@sha256:ab", False)],
)
def test_an_unpinned_image_gets_a_warning(image, floats):
    assert ("is not pinned" in warnings(lambda stack: Deployment(stack, "web", image=image))) == floats


@pytest.mark.parametrize(("access", "strategy"), [("ReadWriteOnce", "Recreate"), ("ReadWriteMany", "RollingUpdate")])
def test_a_single_node_claim_implies_recreate(access, strategy):
    def build(stack):
        init = Container("init", image=IMAGE, mounts={"/data": VolumeClaim(stack, "data", size="1Gi", access=access)})
        Deployment(stack, "web", image=IMAGE, init_containers=[init])

    web = resource(synth(build), "deployment_v1", "web")
    assert web["spec"]["strategy"]["type"] == strategy
    assert "kubernetes_persistent_volume_claim_v1.data" in web["depends_on"]


def test_one_source_is_one_volume_and_equal_names_stay_apart():
    def build(stack):
        config, claim = ConfigMap(stack, "data", data={"a": ""}), VolumeClaim(stack, "data", size="1Gi")
        mounts = {"/a": config, "/b": Mount(config, sub_path="a"), "/c": claim, "/d": EmptyDir()}
        Deployment(
            stack, "web", image=IMAGE, mounts=mounts, sidecars=[Container("s", image=IMAGE, mounts={"/d": EmptyDir()})]
        )

    spec = pod(synth(build))
    assert [volume["name"] for volume in spec["volume"]] == ["data", "data-2", "scratch"]
    assert [mount["name"] for mount in spec["container"][0]["volume_mount"]] == ["data", "data", "data-2", "scratch"]


def test_a_consumer_waits_for_the_gate_of_its_external_secret():
    def build(stack):
        Job(stack, "web", image=IMAGE, env={"A": ExternalSecret(stack, "keys", extract="app")["a"]})

    document = synth(build)
    assert "terraform_data.ready_externalsecret_keys" in resource(document, "job_v1", "web")["depends_on"]
    assert "wait" not in resource(document, "manifest", "externalsecret_keys")


def test_an_object_of_another_stack_orders_the_stacks(tmp_path):
    def build(site):
        base = AppStack(site, "base")
        config = ConfigMap(base, "config", data={"a": "1"})
        user = AppStack(site, "user", namespace=base)
        Deployment(user, "web", image=IMAGE, env_from=[config])
        models.append(user._model)

    models = []
    document = synth_site(build)["user"]
    assert list(models[0].after) == ["base"]
    assert "depends_on" not in resource(document, "deployment_v1", "web")
    assert "data" not in document


def test_only_a_change_of_content_changes_the_restart_stamp():
    def stamp(text, **options):
        def build(stack):
            Deployment(stack, "web", image=IMAGE, mounts={"/c": ConfigMap(stack, "c", data={"a": text}, **options)})

        return resource(synth(build), "deployment_v1", "web")["spec"]["template"]["metadata"]["annotations"]

    assert stamp("one") == stamp("one", labels={"a": "b"}) != stamp("two")


def test_a_secret_of_another_stack_gets_a_warning():
    def build(stack):
        secret = Secret(stack, "token", data={"a": SensitiveVariable("a")})
        Deployment(AppStack(stack._location.scope, "other", namespace=stack), "web", image=IMAGE, env_from=[secret])

    assert "do not restart when 'token' changes" in warnings(build)


def test_a_secret_in_env_is_routed_through_a_secret():
    def build(stack):
        env = {"TOKEN": SensitiveVariable("token"), "URL": f"db://{GeneratedPassword(stack, 'db')}@${{HOST}}"}
        Deployment(stack, "web", image=IMAGE, env=env)

    document = synth(build)
    assert all("value" not in variable for variable in pod(document)["container"][0]["env"])
    assert resource(document, "secret_v1", "web-deployment-env")["data"] == {
        "web.TOKEN": "${one(compact([(var.token)]))}",
        "web.URL": 'db://${random_password.db.result}@${"$"}{HOST}',
    }
    assert document["variable"]["token"]["sensitive"] is True


def test_a_container_context_keeps_what_the_pod_asks_for():
    def build(stack):
        Deployment(stack, "web", image=IMAGE, pod_security=PodSecurity(non_root=True), security=Security(user=5))

    context = pod(synth(build))["container"][0]["security_context"]
    assert (context["run_as_non_root"], context["allow_privilege_escalation"]) == (True, False)


def test_identity_comes_from_names_and_can_be_given():
    from constructs import Construct

    def grouped(stack):
        Deployment(Construct(stack, "group"), "web.v2", image=IMAGE)

    flat = synth(lambda stack: Deployment(stack, "web.v2", image=IMAGE))
    assert (
        resource(synth(grouped), "deployment_v1", "web_v2")["spec"] == resource(flat, "deployment_v1", "web_v2")["spec"]
    )

    given = synth(lambda stack: Deployment(stack, "web", image=IMAGE, logical_id="old", selector={"app": "x"}))
    assert resource(given, "deployment_v1", "old")["spec"]["selector"] == {"match_labels": {"app": "x"}}


def test_a_service_does_not_select_a_job_of_the_same_name():
    def build(stack):
        Deployment(stack, "web", image=IMAGE, port=80).expose()
        Job(stack, "web", image=IMAGE)

    document = synth(build)
    selector = resource(document, "service_v1", "web")["spec"]["selector"].items()
    assert selector <= resource(document, "deployment_v1", "web")["spec"]["template"]["metadata"]["labels"].items()
    assert not selector <= resource(document, "job_v1", "web")["spec"]["template"]["metadata"]["labels"].items()


def test_a_job_that_deletes_itself_gets_a_warning():
    assert "runs it again" in warnings(lambda stack: Job(stack, "once", image=IMAGE, ttl=60))
