"""The library's objects and secrets, given to cdktf as values."""

import pytest
from cdktf import Fn, TerraformHclModule, TerraformLocal, TerraformOutput, TerraformResource, TerraformStack

from cdktf_homelab import AppStack, Deployment, FromStore, GeneratedPassword, SensitiveVariable, SynthError
from tests.helpers import IMAGE, refusal, synth, synth_site


def raw(stack, value):
    TerraformResource(stack, "x", terraform_resource_type="terraform_data").add_override("input", value)


PLACES = {
    "output.x.value": lambda stack, value: TerraformOutput(stack, "x", value=value),
    "locals.x": lambda stack, value: TerraformLocal(stack, "x", Fn.jsonencode([value])),
    "module.x.a.b[0]": lambda stack, value: TerraformHclModule(
        stack, "x", source="a/b/c", variables={"a": {"b": [value]}}
    ),
    "input": raw,
}
VALUES = {
    "Service web": lambda stack: Deployment(stack, "web", image=IMAGE, port=80).expose(),
    "Service text": lambda stack: f"http://{Deployment(stack, 'text', image=IMAGE, port=80).expose()}",
    "AppStack app": lambda stack: stack,
    "Site home": lambda stack: stack.node.scope,
    "store entry a/b": lambda stack: FromStore("a/b", "c"),
    "secret 'made'": lambda stack: GeneratedPassword(stack, "made"),
    "secret 'given'": lambda stack: SensitiveVariable("given"),
}


@pytest.mark.parametrize("ordinary", [False, True])
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("what", VALUES)
def test_the_problem_names_the_value_and_the_place(what, place, ordinary):
    def build(site):
        stack = AppStack(site, "app")
        PLACES[place](TerraformStack(site, "plain") if ordinary else stack, VALUES[what](stack))

    with pytest.raises(SynthError) as caught:
        synth_site(build)
    [problem] = caught.value.problems
    assert problem.stack == ("plain" if ordinary else "app")
    assert problem.message.startswith(f"the {what} ")
    assert problem.message.endswith(place)


def test_a_sensitive_output_takes_secrets():
    def build(stack):
        password = GeneratedPassword(stack, "db")
        TerraformOutput(stack, "whole", value=password, sensitive=True)
        TerraformOutput(stack, "parts", value=[f"app:{password}@db", SensitiveVariable("token")], sensitive=True)

    document = synth(build)
    assert document["output"]["whole"]["value"] == "${random_password.db.result}"
    assert document["output"]["parts"]["value"] == ["app:${random_password.db.result}@db", "${var.token}"]
    assert document["variable"]["token"]["sensitive"]


def test_an_output_cannot_take_the_password_of_another_stack():
    def build(stack):
        TerraformOutput(AppStack(stack.node.scope, "other"), "x", value=GeneratedPassword(stack, "db"), sensitive=True)

    assert "only the stack 'app' knows" in refusal(build)
