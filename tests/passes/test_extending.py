"""Users' own checks, kinds and wrappers, through public names alone."""

import re
import sys

import pytest
from cdktf_cdktf_provider_kubernetes.config_map_v1 import ConfigMapV1

from cdktf_homelab import AppStack, Capability, Check, ConfigMap, Deployment, Existing, HelmRelease, Manifest
from tests.helpers import IMAGE, refusal, resource, synth, synth_site, warnings
from tests.platform.helpers import build
from tests.support import ROOT, run


def needs_team(thing):
    if thing.kind == "Deployment" and not thing.name.startswith("team-"):
        yield "its name does not start with team-", "Rename it."


TEAM = Check("team-prefix", needs_team)


def test_a_check_on_a_site_refuses_passes_and_is_waived():
    text = refusal(lambda stack: Deployment(stack, "web", image=IMAGE), checks=[TEAM])
    assert "stack app, home/app/deployment-web: its name does not start with team- [team-prefix]" in text
    assert "Fix: Rename it. Or call .waive('team-prefix'" in text
    assert synth(lambda stack: Deployment(stack, "team-web", image=IMAGE), checks=[TEAM])
    assert synth(lambda stack: Deployment(stack, "web", image=IMAGE).waive("team-prefix", reason="old"), checks=[TEAM])
    assert "Did you mean 'team-prefix'?" in refusal(lambda stack: stack.waive("team-prefx", reason="x"), checks=[TEAM])


def test_a_check_on_a_stack_sees_each_of_its_objects_and_no_others():
    def fill(site):
        stack = AppStack(site, "mine", checks=[Check("look", lambda thing: seen.append(thing))])
        ConfigMap(stack, "typed", data={}, annotations={"text": "${HOME}"})
        ConfigMapV1(stack, "raw", metadata={"name": "raw", "namespace": "mine"})
        Manifest(stack, "custom", api_version="traefik.io/v1alpha1", kind="Middleware", spec={"stripPrefix": {}})
        HelmRelease(stack, "chart", chart="oci://example.com/chart", version="1.0.0")
        ConfigMap(AppStack(site, "other", namespace=stack), "shared", data={})

    seen = []
    synth_site(fill)
    things = {(thing.kind, thing.namespace, thing.name): thing for thing in seen}
    assert sorted(things) == [
        ("ConfigMap", "mine", "raw"),
        ("ConfigMap", "mine", "typed"),
        ("HelmRelease", "mine", "chart"),
        ("Middleware", "mine", "custom"),
        ("Namespace", "", "mine"),
    ]
    typed = things["ConfigMap", "mine", "typed"]
    assert typed.annotations == {"text": "${HOME}"}
    assert {other.name for other in typed.neighbours("ConfigMap")} == {"typed", "raw", "shared"}
    assert things["Middleware", "mine", "custom"].spec == {"stripPrefix": {}}


def test_a_check_may_only_warn():
    check = Check("team-prefix", needs_team, warning=True)
    text = warnings(lambda stack: Deployment(AppStack(stack._location.scope, "b", checks=[check]), "web", image=IMAGE))
    assert "[team-prefix]" in text


def rename(thing):
    thing.name = "other"


def edit(thing):
    for container in thing.containers:
        container["image"] = "other:1"


@pytest.mark.parametrize(
    ("find", "message"),
    [
        (
            lambda thing: thing.labels["team"],
            r"the check 'mine' raised KeyError at test_extending.py, line \d+: 'team'",
        ),
        (rename, "the check 'mine' raised FrozenInstanceError"),
        (edit, "the check 'mine' raised TypeError at test_extending.py, .*: a check may only read"),
        (lambda: None, "the check 'mine' raised TypeError"),
        (lambda thing: ["only a message"], "the check 'mine' gave 'only a message', which is not a pair"),
    ],
)
def test_a_broken_check_gives_one_problem_that_names_it(find, message):
    def fill(stack):
        Deployment(stack, "web", image=IMAGE)
        Deployment(stack, "worker", image=IMAGE)

    text = refusal(fill, checks=[Check("mine", find)])
    assert re.search(message, text)
    assert "1 problem" in text


def test_what_is_no_check_is_refused():
    assert "checks[0] is <function" in refusal(lambda _: None, checks=[needs_team])
    assert "checks[0].find is 'text'" in refusal(lambda _: None, checks=[Check("mine", "text")])


def database(stack, **options):
    provides = [Capability.secret("app", "db-app")]
    return Manifest(stack, "db", api_version="traefik.io/v1", kind="Db", wait_for="Ready", provides=provides, **options)


def test_what_a_kind_provides_orders_resources_and_stacks():
    def reader(stack):
        Deployment(stack, "web", image=IMAGE, env_from=[Existing.secret("db-app")])

    document = synth(lambda stack: [reader(stack), database(stack)])
    assert "terraform_data.ready_db_db" in resource(document, "deployment_v1", "web")["depends_on"]

    def fill(site):
        reader(AppStack(site, "app"))
        database(AppStack(site, "data"))

    assert build(fill, existing=[Capability.crds("traefik.io")]).after("app") == {"data"}


def test_what_a_kind_needs_must_be_there():
    text = refusal(lambda stack: database(stack, needs=[Capability("queue", "jobs")]))
    assert "Db db needs queue jobs" in text
    assert "Site(existing=[Capability('queue', 'jobs')])" in text


def test_the_manuals_examples_pass_mypy_and_a_wrong_option_of_a_wrapper_does_not(tmp_path):
    page = (ROOT / "docs" / "how-to" / "extending.md").read_text()
    examples = re.findall(r"^```python\n(.*?)^```", page, re.S | re.M)
    files = [tmp_path / f"example{number}.py" for number in range(len(examples) + 1)]
    for file, code in zip(files, [*examples, examples[-1].replace('memory="256Mi"', 'memroy="256Mi"')], strict=True):
        file.write_text(code)
    result = run(sys.executable, "-m", "mypy", "--strict", *files, cwd=ROOT, check=False)
    [error] = [line for line in result.stdout.splitlines() if ": error: " in line]
    assert files[-1].name in error
    assert "memroy" in error
