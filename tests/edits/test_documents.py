"""What the phase writes, where a cluster is not needed to judge it."""

import pytest

from cdktf_homelab import (
    ClaimTemplate,
    CronJob,
    Deployment,
    HelmRelease,
    Manifest,
    SensitiveVariable,
    StatefulSet,
    adopt,
    move,
)
from cdktf_homelab.terraform.expressions import as_expression
from tests.helpers import IMAGE, refusal, resource, synth, warnings


@pytest.mark.parametrize(
    ("value", "expression"),
    [
        ('a "b" $${c}', r'"a \"b\" $${c}"'),
        ("${var.a}", "(var.a)"),
        ('x${f({a = "b"})}\n', r'"x${f({a = "b"})}\n"'),
        ({"b": [1, True], "a": ""}, '{"a" = "", "b" = [1, true]}'),
    ],
)
def test_a_value_as_an_expression(value, expression):
    assert as_expression(value) == expression


def test_a_starting_deadline_of_zero_is_refused():
    message = refusal(lambda stack: CronJob(stack, "a", image=IMAGE, schedule="@daily", starting_deadline=0))
    assert "starting_deadline is 0" in message


def test_setting_a_field_triggers_no_replacement_and_unsetting_it_does():
    def triggers(**options):
        document = synth(lambda stack: Deployment(stack, "web", image=IMAGE, **options))
        return " ".join(resource(document, "deployment_v1", "web")["lifecycle"]["replace_triggered_by"])

    assert "node_name" in triggers()
    assert "node_name" not in triggers(node_name="a")


def test_a_stateful_set_that_deletes_its_claims_is_never_replaced():
    def build(stack):
        patch = {"spec": {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Delete"}}}
        StatefulSet(stack, "db", image=IMAGE, mounts={"/data": ClaimTemplate("data", size="1Gi")}, patch=patch)

    lifecycle = resource(synth(build), "stateful_set_v1", "db")["lifecycle"]
    assert "replace_triggered_by" not in lifecycle
    assert any("cannot unset node_name" in condition["error_message"] for condition in lifecycle["postcondition"])


def test_a_custom_resource_is_sent_as_it_is_written():
    spec = {"limits": {"cpu": 0.5}, "env": [], "on": False}
    document = synth(lambda stack: Manifest(stack, "a", api_version="traefik.io/v1", kind="Thing", spec=spec))
    assert resource(document, "manifest", "thing_a")["manifest"]["spec"] == spec


def test_only_the_files_that_helm_reads_upgrade_a_local_chart(tmp_path):
    def description(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        document = synth(lambda stack: HelmRelease(stack, "board", chart=tmp_path))
        return document["resource"]["helm_release"]["board"]["description"]

    first = description(".helmignore", "# notes\r\n*.swp\r\nci/\r\n")
    assert description("templates/a.swp", "x") == description("ci/values.yaml", "x") == first
    assert len({first, description("templates/a.yaml", "x"), description("templates/a.yaml", "y")}) == 3


def test_a_release_whose_import_would_print_secrets_is_warned_of():
    def build(take):
        secrets = {"password": SensitiveVariable("password")}
        options = {"chart": "board", "repository": "https://charts.example.com", "version": "1.0.0"}
        return lambda stack: take(HelmRelease(stack, "board", secret_values=secrets, **options))

    def adopt_with_no_version(release):
        release.resource.reset_version()
        adopt(release)

    assert "would print its live values" in warnings(build(adopt_with_no_version))
    assert warnings(build(lambda release: move(release, from_stack="former"))) == ""
    assert warnings(build(adopt)) == ""
