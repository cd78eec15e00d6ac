"""What synth puts around workloads and releases."""

from cdktf_homelab.terraform.gates import Gate, behind
from tests.rollouts.programs import CHART, program


def test_what_comes_after_a_workload_comes_after_its_gate_and_no_provider_waits(project):
    site = project(
        program("""
        stack = AppStack(site, "app")
        job = Job(stack, "migrate", image=GOOD, command=["true"], timeout=90)
        web(stack, "web", depends_on=[job])
        web(stack, "unawaited", wait=False)
        ConfigMap(stack, "text", data={"a": "kubernetes_job_v1.migrate ${kubernetes_job_v1.migrate.id}"})
        HelmRelease(stack, "board", chart="./chart", depends_on=[job])
        """),
        CHART,
    )
    site.synth()
    resources = site.document("app")["resource"]
    gate = Gate.ROLLOUT.address_for("kubernetes_job_v1.migrate")
    assert behind(gate) == "kubernetes_job_v1.migrate"
    assert gate in resources["kubernetes_deployment_v1"]["web"]["depends_on"]
    assert gate in resources["helm_release"]["board"]["depends_on"]
    assert gate not in resources["kubernetes_config_map_v1"]["text"]["depends_on"]
    assert not any(body["wait_for_rollout"] for body in resources["kubernetes_deployment_v1"].values())
    awaited = {behind(f"terraform_data.{name}") for name in resources["terraform_data"] if "-rollout-" in name}
    assert awaited == {"kubernetes_job_v1.migrate", "kubernetes_deployment_v1.web", "helm_release.board"}
    [wait] = resources["kubernetes_job_v1"]["migrate"]["provisioner"]
    assert wait["local-exec"]["environment"]["TIMEOUT"] == "90s"
