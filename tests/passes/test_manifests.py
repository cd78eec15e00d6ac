"""A manifest of a built-in kind is checked, and gets drift rules, as the typed resource does."""

import pytest

from cdktf_homelab import AppStack, DriftRule, Manifest, SynthError
from cdktf_homelab.objects.conversion import field_path
from tests.helpers import IMAGE, program, refusal, resource, synth, synth_site


def deployment(stack, container=(), pod=(), **options):
    spec = {"containers": [{"name": "main", "image": IMAGE, **dict(container)}], **dict(pod)}
    template = {"metadata": {"labels": {"myApp": "web"}}, "spec": spec}
    spec = {"selector": {"matchLabels": {"myApp": "web"}}, "template": template}
    return Manifest(stack, "web", api_version="apps/v1", kind="Deployment", spec=spec, **options)


def test_a_privileged_manifest_with_a_bad_quantity_is_refused_for_both():
    container = {"securityContext": {"privileged": True}, "resources": {"limits": {"memory": "10GB"}}}
    with pytest.raises(SynthError) as caught:
        synth_site(lambda site: deployment(AppStack(site, "app", pod_security="baseline"), container))
    assert "'10GB' is not a quantity" in str(caught.value)
    assert "[pod-security]" in str(caught.value)


@pytest.mark.parametrize(
    ("api_version", "kind", "spec", "message"),
    [
        ("v1", "Service", {"ports": [{"port": 70000}]}, "port is 70000"),
        ("v1", "LimitRange", {"limits": [{"type": "Container", "max": {"memory": "1GB"}}]}, "'1GB' is not a quantity"),
        ("networking.k8s.io/v1", "Ingress", {"rules": [{"host": "Bad_Host"}]}, "the host 'Bad_Host'"),
        ("networking.k8s.io/v1", "NetworkPolicy", {"ingress": [{"ports": [{"port": 0}]}]}, "port is 0"),
    ],
)
def test_other_built_in_kinds_are_checked_and_custom_kinds_of_their_name_are_not(api_version, kind, spec, message):
    assert message in refusal(lambda stack: Manifest(stack, "x", api_version=api_version, kind=kind, spec=spec))
    assert synth(lambda stack: Manifest(stack, "x", api_version="traefik.io/v1", kind=kind, spec=spec))


def test_what_only_a_typed_resource_cannot_take_passes_in_a_manifest():
    container = {"resources": {"limits": {"hugepages-2Mi": "2Mi"}}, "ports": [{"name": "http", "containerPort": 80}]}
    container["readinessProbe"] = {"httpGet": {"port": "http"}}
    pod = {"securityContext": {}, "volumes": [{"name": "c", "configMap": {"name": "c", "defaultMode": 420}}]}
    assert synth(lambda stack: deployment(stack, container, pod))


def test_a_manifest_workload_gets_the_rules_of_its_kind():
    document = synth(lambda stack: deployment(stack, drift=[DriftRule.ci_image("main"), DriftRule.autoscaled()]))
    assert {
        "spec.template.spec.dnsConfig",
        'spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"]',
        "spec.template.spec.containers[0].image",
        "spec.replicas",
    } <= set(resource(document, "manifest", "deployment_web")["computed_fields"])


@pytest.mark.parametrize(
    ("kind", "attribute", "field"),
    [
        (
            "CronJob",
            "spec[0].job_template[0].spec[0].template[0].spec[0].host_pid",
            "spec.jobTemplate.spec.template.spec.hostPID",
        ),
        ("CronJob", "spec[0].timezone", "spec.timeZone"),
        ("DaemonSet", "spec[0].strategy[0].type", "spec.updateStrategy.type"),
        ("Lease", 'metadata[0].labels["a_b.c/port"]', 'metadata.labels["a_b.c/port"]'),
        ("Service", "spec[0].port[0].port", "spec.ports[0].port"),
        ("Pod", "spec[0].init_container[1].env[0].value_from", "spec.initContainers[1].env[0].valueFrom"),
        ("PersistentVolume", "spec[0].persistent_volume_source[0].csi[0].fs_type", "spec.csi.fsType"),
    ],
)
def test_field_paths(kind, attribute, field):
    assert field_path(kind, attribute) == field


def test_a_manifest_workload_keeps_what_others_set_and_plans_nothing(project, sandbox):
    code = program("""
        from tests.passes.test_manifests import deployment
        deployment(AppStack(site, "manifest-drift"), drift=[DriftRule.ci_image("main")], labels=LABELS)
    """)
    made = project(code.replace("LABELS", "None"), sandbox=sandbox)
    made.synth()
    made.apply("manifest-drift")
    kubectl = "kubectl", "--namespace=manifest-drift"
    made.run(*kubectl, "set", "image", "deployment/web", "main=busybox:1.38")
    made.run(*kubectl, "rollout", "restart", "deployment/web")
    assert made.plan("manifest-drift") == 0

    made.write(code.replace("LABELS", "{'edited': 'yes'}"))
    made.synth()
    made.apply("manifest-drift")
    live = made.run(*kubectl, "get", "deployment/web", "-o", "json").stdout
    assert all(text in live for text in ('"image": "busybox:1.38"', "restartedAt", '"edited": "yes"'))
