"""The table of kinds, against the API server and the provider."""

import json

import cdktf_cdktf_provider_kubernetes as bindings
import pytest

from cdktf_homelab import DriftRule, Manifest
from cdktf_homelab.objects.kinds import KINDS, kind_of_type, only_edits
from tests.helpers import program, refusal, resource, synth
from tests.support import require, run


def test_the_table_agrees_with_the_api_server(sandbox):
    listing = run(
        require("kubectl"), f"--kubeconfig={sandbox.kubeconfig}", "api-resources", "--verbs=delete", "-o", "json"
    )
    served = {}
    for item in json.loads(listing.stdout)["resources"]:
        api_version = f"{item.get('group', '')}/{item['version']}".lstrip("/")
        served[api_version, item["kind"]] = not item["namespaced"]
    assert {(kind.api_version, kind.name): kind.cluster_wide for kind in KINDS.values()}.items() <= served.items()
    built_in = {
        name for (version, name), wide in served.items() if wide and version in {k.api_version for k in KINDS.values()}
    }
    assert built_in <= KINDS.keys()


def test_every_type_of_the_provider_has_a_row():
    types = [f"kubernetes_{name}" for name in bindings.__all__ if name != "provider" and not name.startswith("data_")]
    without = {kind_of_type(type_).name for type_ in types if not only_edits(type_)} - KINDS.keys()
    assert without == {"Manifest", "DefaultServiceAccount", "PodSecurityPolicy"}


@pytest.mark.parametrize("spelling", ["CSIDriver", "CsiDriver"])
def test_a_drift_rule_names_a_kind_as_kubernetes_does_or_as_it_was_released(spelling):
    rule = DriftRule.stamped_labels("team", kinds=[spelling])
    document = synth(
        lambda s: Manifest(s, "d", api_version="storage.k8s.io/v1", kind="CSIDriver", spec={}), drift=[rule]
    )
    assert 'metadata.labels["team"]' in resource(document, "manifest", "csidriver_d")["computed_fields"]


def test_a_misspelled_kind_is_told_the_real_spelling():
    assert "Did you mean 'CSIDriver'?" in refusal(
        lambda _: None, drift=[DriftRule.stamped_labels("a", kinds=["CSIDrivers"])]
    )


def test_cluster_wide_manifests_apply_and_plan_nothing(project, sandbox):
    code = program("""
        stack = AppStack(site, "wide-kinds")
        Manifest(stack, "wide.example.com", api_version="storage.k8s.io/v1", kind="CSIDriver",
                 spec={"attachRequired": False})
        Manifest(stack, "v1.wide.example.com", api_version="apiregistration.k8s.io/v1", kind="APIService",
                 spec={"group": "wide.example.com", "version": "v1", "groupPriorityMinimum": 1, "versionPriority": 1})
    """)
    made = project(code, sandbox=sandbox)
    made.synth()
    made.apply("wide-kinds")
    assert made.plan("wide-kinds") == 0
    assert made.run("kubectl", "get", "csidriver/wide.example.com", "apiservice/v1.wide.example.com").returncode == 0
    made.tofu("wide-kinds", "destroy", "-auto-approve")
