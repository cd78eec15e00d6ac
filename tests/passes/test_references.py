"""A name that is a reference to another resource is checked as a literal name is."""

import pytest
from cdktf_cdktf_provider_kubernetes.config_map_v1 import ConfigMapV1
from cdktf_cdktf_provider_kubernetes.deployment_v1 import DeploymentV1

from cdktf_homelab import AppStack, ConfigMap, Namespace, SynthError, VolumeClaim
from tests.helpers import IMAGE, synth_site


def raw_deployment(stack, namespace, replicas=1, **pod):
    made = DeploymentV1(
        stack, "raw", metadata={"name": "raw", "namespace": namespace}, spec={"template": {"metadata": {}, "spec": {}}}
    )
    made.add_override("spec.replicas", replicas)
    made.add_override("spec.template.spec", {"container": [{"name": "main", "image": IMAGE}], **pod})


def host_network(first, second, name_of):
    raw_deployment(second, name_of(Namespace(first, "strict", pod_security="baseline")), host_network=True)


def shared_claim(first, second, name_of):
    claim = VolumeClaim(first, "data", size="1Gi")
    volume = {"name": "data", "persistent_volume_claim": {"claim_name": name_of(claim)}}
    raw_deployment(second, first.namespace, replicas=2, volume=[volume])


def duplicate(first, second, name_of):
    name = name_of(ConfigMap(first, "settings", data={}))
    ConfigMapV1(second, "again", metadata={"name": name, "namespace": first.namespace})


@pytest.mark.parametrize("across_stacks", [False, True])
@pytest.mark.parametrize(
    ("build", "sign"),
    [(host_network, "[pod-security]"), (shared_claim, "[shared-claim]"), (duplicate, "is also declared by")],
)
def test_a_reference_gives_the_problem_that_its_text_gives(build, sign, across_stacks):
    def problems(name_of):
        def fill(site):
            first = AppStack(site, "first")
            build(first, AppStack(site, "second") if across_stacks else first, name_of)

        with pytest.raises(SynthError) as caught:
            synth_site(fill)
        return [problem for problem in caught.value.problems if sign in problem.message]

    assert problems(lambda thing: thing.resource.metadata.name) == problems(lambda thing: thing.name) != []
