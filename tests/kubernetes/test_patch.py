"""The `patch` option."""

import pytest

from cdktf_homelab import (
    ConfigMap,
    CronJob,
    Deployment,
    DriftRule,
    ExternalSecret,
    HelmRelease,
    Ingress,
    Job,
    Manifest,
    Port,
    SensitiveVariable,
    Service,
    VolumeClaim,
)
from tests.helpers import IMAGE, pod, program, refusal, resource, synth

MIDDLEWARES = "traefik.ingress.kubernetes.io/router.middlewares"


def in_pod(**fields):
    return {"spec": {"template": {"spec": fields}}}


def in_web(**fields):
    return in_pod(containers=[{"name": "web", **fields}])


def web(patch, **options):
    return lambda stack: Deployment(stack, "web", image=IMAGE, patch=patch, **options)


def test_a_patch_changes_only_what_it_names():
    options = {"port": 80, "env": {"A": "${a}"}, "memory": "1Gi", "timeout": 700}
    plain, patched = synth(web(None, **options)), synth(web(in_pod(runtimeClassName="nvidia"), **options))
    assert pod(patched).pop("runtime_class_name") == "nvidia"
    assert patched == plain


def test_deleted_resources_are_still_stated_so_that_the_live_ones_go():
    [container] = pod(synth(web(in_web(resources=None), memory="1Gi")))["container"]
    assert container["resources"] == {"requests": {}, "limits": {}}


def test_a_service_and_a_route_see_patched_ports():
    def build(stack):
        web(in_web(ports=[{"containerPort": 81, "name": "metrics"}]), port=80)(stack).expose()
        patch = {"spec": {"ports": [{"port": 82}, {"port": 80, "$patch": "delete"}]}}
        Ingress(stack, "other", service=Service(stack, "other", target={"a": "b"}, ports=[Port(80)], patch=patch))

    document = synth(build)
    assert [port["port"] for port in resource(document, "service_v1", "web")["spec"]["port"]] == [80, 81]
    [path] = resource(document, "ingress_v1", "other")["spec"]["rule"][0]["http"]["path"]
    assert path["backend"]["service"]["port"] == {"number": 82}


def test_patched_content_restarts_its_readers_and_other_patches_do_not():
    def stamp(patch, key="a"):
        def build(stack):
            config = ConfigMap(stack, "config", data={"a": "${1}"}, patch=patch)
            Deployment(stack, "web", image=IMAGE, env={"A": config[key]})

        return resource(synth(build), "deployment_v1", "web")["spec"]["template"]["metadata"]["annotations"]

    assert stamp(None) == stamp({"metadata": {"labels": {"a": "b"}}}) != stamp({"data": {"b": "2"}}, "b")


def test_a_construct_in_a_patch_is_a_name_a_dependency_and_a_reason_to_restart():
    def build(stack):
        config = ConfigMap(stack, "config", data={"a": "1"})
        web(in_pod(volumes=[{"name": "all", "projected": {"sources": [{"configMap": {"name": config}}]}}]))(stack)

    deployment = resource(synth(build), "deployment_v1", "web")
    template = deployment["spec"]["template"]
    assert template["spec"]["volume"][0]["projected"] == [{"sources": [{"config_map": [{"name": "config"}]}]}]
    assert "kubernetes_config_map_v1.config" in deployment["depends_on"]
    assert "cdktf-homelab/config-hash" in template["metadata"]["annotations"]


def test_a_job_runs_again_when_a_patch_changes_its_pods_metadata():
    patch = {"spec": {"template": {"metadata": {"annotations": {"run": "2"}}}}}
    document = synth(lambda stack: Job(stack, "once", image=IMAGE, patch=patch))
    assert document["resource"]["terraform_data"]["job_once"]["triggers_replace"]["annotations"] == {"run": "2"}


def test_a_workload_sees_a_claims_patched_access_mode():
    def build(stack):
        claim = VolumeClaim(stack, "data", size="1Gi", patch={"spec": {"accessModes": ["ReadWriteMany"]}})
        web(None, mounts={"/data": claim})(stack)

    assert resource(synth(build), "deployment_v1", "web")["spec"]["strategy"]["type"] == "RollingUpdate"


def test_drift_rules_find_a_container_where_the_patch_left_it():
    patch = in_pod(containers=[{"name": "first", "image": IMAGE}])
    deployment = resource(synth(web(patch, drift=[DriftRule.keel("web")])), "deployment_v1", "web")
    first, second = deployment["spec"]["template"]["spec"]["container"]
    assert first["image"] == IMAGE
    assert 'one.image if one.name == "web"' in second["image"]
    assert not [path for path in deployment["lifecycle"]["ignore_changes"] if path.endswith(".image")]


def test_manifests_take_patches():
    def build(stack):
        spec = in_web(image=IMAGE)["spec"]
        patch = in_pod(hostUsers=False, containers=[{"name": "web", "tty": True}])
        Manifest(stack, "web", api_version="apps/v1", kind="Deployment", spec=spec, patch=patch)
        ExternalSecret(stack, "db", extract="db", patch={"spec": {"target": {"deletionPolicy": "Delete"}}})

    document = synth(build)
    spec = resource(document, "manifest", "deployment_web")["manifest"]["spec"]["template"]["spec"]
    container = {"name": "web", "image": IMAGE, "imagePullPolicy": "IfNotPresent", "tty": True}
    assert spec == {"hostUsers": False, "containers": [container]}
    target = resource(document, "manifest", "externalsecret_db")["manifest"]["spec"]["target"]
    assert target == {"name": "db", "deletionPolicy": "Delete"}


def endless():
    patch = {}
    patch["spec"] = patch["metadata"] = patch
    return patch


def open_route(stack):
    service = Service(stack, "web", target={"a": "b"}, ports=[80])
    Ingress(stack, "web", service=service, patch={"metadata": {"annotations": {MIDDLEWARES: None}}})


REFUSED = [
    (web(in_pod(runtimeClasName="a")), "patch.spec.template.spec has no field 'runtimeClasName'", "'runtimeClassName'"),
    (web(in_pod(host_aliases=[])), "Did you mean 'hostAliases'?", "not Terraform's"),
    (web({"spec": {"hostname": "a"}}), "patch.spec has no field 'hostname'", "at spec.template.spec.hostname"),
    (web(in_pod(hostUsers=False)), "spec.template.spec.hostUsers, which version 2.38.0", "as a Manifest"),
    (web(in_web(restartPolicy="Always")), "containers[0].restartPolicy", "cannot carry"),
    (web({"spec": {"replicas": "3"}}), "patch.spec.replicas is '3'", "a whole number"),
    (web({"spec": {"replicas": True}}), "patch.spec.replicas is True", "a whole number"),
    (web({"metadata": {"labels": {"a": 1}}}), "patch.metadata.labels['a'] is 1", "a string"),
    (web(in_pod(containers={"name": "web"})), "containers is {'name': 'web'}", "a list"),
    (web(in_pod(containers=[None])), "containers[0] is None", "a dict"),
    (web(in_pod(containers=[{"tty": True}])), "containers[0] has no 'name'", "merged by"),
    (web(in_pod(tolerations=[{"$patch": "delete"}])), "tolerations[0] has a directive", "whole list"),
    (web({"spec": {"$patch": "merge"}}), "patch.spec.$patch is 'merge'", "'replace' or 'delete'"),
    (web({"spec": {"strategy": {"$retainKeys": [], "type": "Recreate"}}}), "lacks 'type'", "Add it"),
    (web(in_pod(**{"$setElementOrder/volums": []})), "names no list", "whole list"),
    (web(in_pod(hostAliases=[{"ip": "192.0.2.7"}])), "no spec.template.spec.hostAliases[0].hostnames", "requires"),
    (web(in_pod(containers=None)), "leaves no container", "Keep one"),
    (web({"metadata": {"name": "other"}}), "its patch changes its", "as arguments"),
    (web({"spec": {"template": {"metadata": {"labels": None}}}}), "takes the labels", "selector="),
    (web(endless()), "nested more than 100 deep", "holds itself"),
    (web("spec: {}"), "patch is 'spec: {}'", "a dict"),
    (web(in_web(env=[{"name": "A", "value": SensitiveVariable("a")}])), "the secret 'a' would be readable", "Secret"),
    (web(in_web(resources={"limits": {"memory": "1GB"}})), "'1GB' is not a quantity", "'1Gi'"),
    (web(in_pod(hostNetwork=True), replicas=2), "[host-network-replicas]", "Affinity.apart"),
    (web({"spec": {"replicas": 3}}, drift=[DriftRule.autoscaled()]), "[set-and-ignored]", "replicas"),
    (lambda s: CronJob(s, "a", image=IMAGE, schedule="@daily", patch={"spec": {"timeZone": "Mars"}}), "'Mars'", "Fix"),
    (lambda s: HelmRelease(s, "a", chart="oci://a/b", version="1.0.0", patch={"a": 1}), "takes no patch", "values"),
    (lambda s: ExternalSecret(s, "a", extract="a", patch={"spec": {"$patch": "replace"}}), "directive", "no keys"),
    (open_route, "its authentication", "middlewares="),
]


@pytest.mark.parametrize(("build", "problem", "fix"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_bad_patch_is_refused(build, problem, fix):
    text = refusal(build)
    assert problem in text
    assert fix in text


def test_a_patch_arrives_as_written_with_no_trip_to_node(project, sandbox):
    text = '${a} %{b} $${c} "d"\n'
    patch = in_pod(
        runtimeClassName="nvidia",
        hostAliases=[{"ip": "192.0.2.7", "hostnames": ["nas"]}],
        volumes=[
            {
                "name": "info",
                "downwardAPI": {
                    "defaultMode": 0o440,
                    "items": [{"path": "name", "fieldRef": {"fieldPath": "metadata.name"}}],
                },
            }
        ],
        containers=[
            {
                "name": "web",
                "env": [{"name": "TEXT", "value": text}, {"name": "OLD", "$patch": "delete"}],
                "readinessProbe": {"grpc": {"port": 9000}},
                "resources": {"limits": {"cpu": 0.5}},
            }
        ],
    )
    app = project(
        program(f"""
            stack = AppStack(site, "patched")
            Deployment(stack, "web", image=IMAGE, env={{"OLD": 1}}, patch={patch!r})
            assert not stack._twin.in_node
        """),
        sandbox=sandbox,
    )
    app.synth()
    app.apply("patched")
    live = sandbox.get("Deployment", "web", namespace="patched")["spec"]["template"]["spec"]
    [container] = live["containers"]
    assert (live["runtimeClassName"], live["hostAliases"]) == ("nvidia", [{"ip": "192.0.2.7", "hostnames": ["nas"]}])
    assert live["volumes"][0]["downwardAPI"]["defaultMode"] == 0o440
    assert container["env"] == [{"name": "TEXT", "value": text}]
    assert container["readinessProbe"]["grpc"]["port"] == 9000
    assert container["resources"] == {"limits": {"cpu": "500m"}}
    assert app.plan("patched") == 0


def test_a_divisor_that_is_left_out_is_sent_as_kubernetes_stores_it():
    variable = {"name": "CORES", "valueFrom": {"resourceFieldRef": {"resource": "limits.cpu"}}}
    [container] = pod(synth(web(in_pod(containers=[{"name": "web", "env": [variable]}]))))["container"]
    assert container["env"][0]["value_from"]["resource_field_ref"] == {"resource": "limits.cpu", "divisor": "0"}
