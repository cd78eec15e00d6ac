"""Each drift rule keeps the plan empty after a real mutation, and the same stack without it does not."""

import json

import pytest

from tests.helpers import IMAGE, program

pytestmark = pytest.mark.live

PROGRAM = program("""
    from cdktf_cdktf_provider_kubernetes.pod_v1 import PodV1
    from cdktf_cdktf_provider_kubernetes.daemonset import Daemonset

    stack = AppStack(site, "drift", drift=[DriftRule.metallb(), DriftRule.stamped_labels("team", kinds=["Namespace"])])
    sidecar = Container("sidecar", image=IMAGE)
    Deployment(stack, "keel", image=IMAGE, drift=[DriftRule.keel("keel")])
    Deployment(stack, "ci", image=IMAGE, sidecars=[sidecar], drift=[DriftRule.ci_image("sidecar")])
    HorizontalPodAutoscaler(stack, "scaled", target=Deployment(stack, "scaled", image=IMAGE, cpu="10m"), max_replicas=5)
    Deployment(stack, "restarted", image=IMAGE)
    StatefulSet(stack, "reloaded", image=IMAGE)
    Deployment(stack, "stamped", image=IMAGE, drift=[DriftRule.stamped_labels("tier")])
    Secret(stack, "stamped", data={}, drift=[DriftRule.stamped_labels("managed-by")])
    own = DriftRule(marker="PRIORITY_V1", reason="a policy", kinds=["CronJob"], paths=["{pod}.priority_class_name"])
    CronJob(stack, "own", image=IMAGE, schedule="@daily", drift=[own])
    VolumeClaim(stack, "grown", size="1Gi", storage_class=StorageClass(stack, "drift", provisioner="csi.example.com"),
                autoresize=Autoresize(limit="5Gi"))
    Service(stack, "lan", target={"app": "x"}, ports=[80], type="LoadBalancer")
    Manifest(stack, "labelled", api_version="traefik.io/v1alpha1", kind="Middleware", spec={"compress": {}},
             labels={"ours": "yes"})

    containers = [{"name": "main", "image": IMAGE}]
    PodV1(stack, "raw-pod", metadata={"name": "raw", "namespace": "drift"}, spec={"container": containers},
          target_state=["Pending"])
    template = {"metadata": {"labels": {"app": "raw"}}, "spec": {"container": containers}}
    Daemonset(stack, "raw-set", metadata={"name": "raw", "namespace": "drift"},
              spec={"selector": {"match_labels": {"app": "raw"}}, "template": template})
""")


def template_annotations(**annotations):
    return {"spec": {"template": {"metadata": {"annotations": annotations}}}}


def set_image(index):
    return [{"op": "replace", "path": f"/spec/template/spec/containers/{index}/image", "value": "busybox:1.38"}]


KEEL = {f"keel.sh/{name}": "x" for name in ("policy", "trigger", "pollSchedule", "match-tag")}
MUTATIONS = [
    ("Deployment", "keel", set_image(0)),
    (
        "Deployment",
        "keel",
        {"metadata": {"annotations": KEEL}} | template_annotations(**{"keel.sh/update-time": "now"}),
    ),
    ("Deployment", "ci", set_image(1)),
    ("Deployment", "scaled", {"spec": {"replicas": 4}}),
    ("Deployment", "restarted", template_annotations(**{"kubectl.kubernetes.io/restartedAt": "now"})),
    ("StatefulSet", "reloaded", template_annotations(**{"reloader.stakater.com/last-reloaded-from": "x"})),
    ("Deployment", "stamped", {"metadata": {"labels": {"tier": "4-aux"}}}),
    ("Secret", "stamped", {"metadata": {"labels": {"managed-by": "kyverno"}}}),
    ("CronJob", "own", {"spec": {"jobTemplate": {"spec": {"template": {"spec": {"priorityClassName": "low"}}}}}}),
    ("PersistentVolumeClaim", "grown", {"spec": {"resources": {"requests": {"storage": "2Gi"}}}}),
    ("Service", "lan", {"metadata": {"annotations": {"metallb.io/ip-allocated-from-pool": "lan"}}}),
    ("Middleware", "labelled", {"metadata": {"labels": {"policy": "stamped"}, "annotations": {"policy": "x"}}}),
]
RAW = {"kubernetes_pod_v1.raw-pod", "kubernetes_daemonset.raw-set"}
DRIFTS = {
    *RAW,
    *(f"kubernetes_deployment_v1.{name}" for name in ("keel", "ci", "scaled", "restarted", "stamped")),
    "kubernetes_stateful_set_v1.reloaded",
    "kubernetes_secret_v1.stamped",
    "kubernetes_namespace_v1.drift",
    "kubernetes_cron_job_v1.own",
    "kubernetes_persistent_volume_claim_v1.grown",
    "kubernetes_service_v1.lan",
    "kubernetes_manifest.middleware_labelled",
}


def without_rules(document):
    """Only the raw resources lose their dns_config ignore, so that each other change is its own rule's."""
    for type_, of_type in document["resource"].items():
        for name, body in of_type.items() if type_ != "terraform_data" else ():  # Synth's helpers have no rules.
            ignored = body.get("lifecycle", {}).get("ignore_changes", [])
            ignored[:] = [path for path in ignored if path.endswith("dns_config") and f"{type_}.{name}" not in RAW]
            if type_ == "kubernetes_manifest":  # Left empty, the provider would fall back to the same two fields.
                body["computed_fields"] = ["metadata.generation"]
    # A sidecar's image is looked up, not ignored.
    for container in document["resource"]["kubernetes_deployment_v1"]["ci"]["spec"]["template"]["spec"]["container"]:
        container["image"] = IMAGE
    return document


def test_each_rule_absorbs_its_mutation(project, sandbox):
    site = project(PROGRAM, sandbox=sandbox)
    site.synth()
    site.apply("drift")
    sandbox.patch("Namespace", "drift", {"metadata": {"labels": {"team": "a"}}})
    sandbox.patch("PersistentVolumeClaim", "grown", {"status": {"phase": "Bound"}}, namespace="drift", status=True)
    for kind, name, patch in MUTATIONS:
        sandbox.patch(kind, name, patch, namespace="drift")
    assert sandbox.get("Pod", "raw", namespace="drift")["spec"]["dnsConfig"]
    assert site.plan("drift") == 0

    (site.stack_dir("drift") / "cdk.tf.json").write_text(json.dumps(without_rules(site.document("drift"))))
    assert site.plan("drift") == 2
    changes = site.changes("drift")
    assert set(changes) == DRIFTS
    assert changes["kubernetes_pod_v1.raw-pod"] == ["delete", "create"]
