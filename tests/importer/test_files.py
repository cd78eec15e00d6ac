"""`homelab import --file`: the code that it writes, and the YAML that it takes."""

import json
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cdktf_homelab.cli.main import build_app
from cdktf_homelab.errors import CommandError
from cdktf_homelab.importer.yaml_input import MOST_BYTES, read_files
from tests.importer import generated
from tests.support import ROOT, run

WIKI = Path(__file__).with_name("wiki.yaml")
CONFIG = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"


def homelab_import(*arguments):
    return CliRunner().invoke(build_app("import"), ["import", *map(str, arguments)])


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stacks")
    result = homelab_import("--file", WIKI, "--output", folder)
    assert result.exit_code == 0, result.output
    return folder, result.stdout


def test_the_code_passes_objects_and_states_no_default(wiki):
    folder, _ = wiki
    code = (folder / "my_wiki.py").read_text()
    assert '"/pages": pages_claim' in code and 'Mount(settings_config, name="config", mode=0o440)' in code
    assert 'Service(stack, "web", target=web_deployment, ports=[80])' in code
    assert 'liveness=Probe.http("/health"),' in code
    assert 'patch={"spec": {"template": {"spec": {"schedulerName": "packer"}}}}' in code
    assert not any(word in code for word in ("replicas", "Recreate", "TCP", "hunter2"))
    assert (folder / "my_wiki_files/settings/wiki.ini").read_text() == "[wiki]\ntheme = dark\nlanguage = en\n"


@pytest.mark.parametrize(
    "line",
    [
        "Secret login: no secret's value is written",
        "Job migrate: the provider's own resource cannot carry spec.template.spec.hostUsers",
        "Deployment web: the env value ADMIN_TOKEN looks like a password",
        "Deployment web: Flux still manages it",
        "[liveness-without-startup]",
        "The code makes what was read, with no difference",
    ],
)
def test_the_report_says(wiki, line):
    assert line in wiki[1]


def test_nothing_is_overwritten_unless_asked(wiki, tmp_path):
    mine = tmp_path / "my_wiki_files/settings/wiki.ini"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    refused = homelab_import("--file", WIKI, "--output", tmp_path)
    assert refused.exit_code == 1 and "--force" in refused.output
    assert mine.read_text() == "mine" and not (tmp_path / "my_wiki.py").exists()
    assert homelab_import("--file", WIKI, "--output", tmp_path, "--force").exit_code == 0
    assert (tmp_path / "my_wiki.py").read_text() == (wiki[0] / "my_wiki.py").read_text()


def test_generated_workloads_give_the_same_objects_in_clean_code(wiki, tmp_path):
    items = generated.objects(seed=7, count=100, namespace="many")
    (tmp_path / "all.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    report = homelab_import("--file", tmp_path / "all.json", "--output", tmp_path).stdout
    assert "with 104 objects" in report and "with no difference" in report and "as a Manifest" not in report
    have_arguments = ("affinity", "hostIPC", "metadata.labels", "runtimeClassName", ".env[", "volumeClaimTemplates")
    assert not any(field in report for field in have_arguments)
    modules = (tmp_path / "many.py", wiki[0] / "my_wiki.py")
    for command in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"]):
        run(sys.executable, "-m", *command, *modules, cwd=ROOT)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n# nothing\n---\n{text}---\n...\n".encode(),
    ],
)
def test_yaml_is_taken_as_people_save_it(tmp_path, saved):
    (tmp_path / "app.yml").write_bytes(saved(WIKI.read_text()))
    assert read_files([str(tmp_path)]) == read_files([str(WIKI)])


def test_scalars_mean_what_they_do_to_kubectl(tmp_path):
    (tmp_path / "a.yaml").write_text(f"{CONFIG}data: {{<<: {{day: 2024-01-02}}, ports: 22:22, 80: web, empty: }}")
    assert read_files([str(tmp_path)])[0]["data"] == {"day": "2024-01-02", "ports": "22:22", "80": "web", "empty": ""}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{CONFIG}data:\n\ta: b\n", "a.yaml, line 5: this is not YAML"),
        (f"{CONFIG}---\nreplicas: 2\n", "a.yaml, line 5: this is no Kubernetes object"),
        (f"{CONFIG}dta: {{}}\n", "line 1: the ConfigMap 'a': it has no field 'dta'. Did you mean 'data'?"),
        (f"{CONFIG}data: {{a: yes}}\n", "data['a'] is True. Give it text, in quotes"),
        (CONFIG + CONFIG.replace("a}", "b}"), "'metadata' has two values"),
        (CONFIG.replace("ConfigMap", "service"), "there is no kind 'service'. Did you mean 'Service'?"),
        (CONFIG.replace("ConfigMap", "Configmap"), "there is no kind 'Configmap'. Did you mean 'ConfigMap'?"),
        (CONFIG.replace("a}", "../a}"), "no name may hold / or %"),
        (CONFIG.replace(": v1", ":\xa0v1").splitlines()[0], "Replace its no-break spaces"),
        ("a: " + "[" * 200, "nested more than 100 deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "its aliases make"),
        (None, "over 16 MiB"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_broken_file_gets_its_name_and_line(tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text or "#" * (MOST_BYTES + 1))
    with pytest.raises(CommandError) as refusal:
        read_files([str(tmp_path / "a.yaml")])
    assert message in str(refusal.value)
