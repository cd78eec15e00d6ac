"""`homelab audit` on repositories as people write and save them."""

import codecs
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from cdktf_homelab.cli.main import build_app
from tests.support import ROOT

POD = "spec[0].template[0].spec[0].dns_config"
CRON = "spec[0].job_template[0].spec[0].template[0].spec[0].dns_config"
MARKER = "KYVERNO_LIFECYCLE_V1"


def workload(ignored=f"[{POD}]", comment=f"# {MARKER}", kind="kubernetes_deployment", name="web", extra=""):
    lifecycle = f"  lifecycle {{\n    ignore_changes = {ignored} {comment}\n  }}\n" if ignored else ""
    return f'resource "{kind}" "{name}" {{\n  {extra}\n{lifecycle}}}\n'


def invoke(*arguments):
    return CliRunner().invoke(build_app("audit"), ["audit", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def audit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *paths):
        for name, content in (files if isinstance(files, dict) else {"main.tf": files}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = invoke("--json", *(paths or ["."]))
        findings = json.loads(result.stdout)
        assert result.exit_code == (1 if findings else 0)
        return findings

    return run


def places(findings):
    return [(finding["file"], finding["line"], finding["address"]) for finding in findings]


@pytest.mark.parametrize("suffix", ["", "_v1"])
@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("deployment", POD),
        ("stateful_set", POD),
        ("job", POD),
        ("cron_job", CRON),
        ("pod", "spec[0].dns_config"),
        ("daemon_set", POD),
    ],
)
def test_each_kind_needs_its_own_path(audit, kind, path, suffix):
    kind = f"kubernetes_{kind}{suffix}".replace("daemon_set", "daemon_set" if suffix else "daemonset")
    other = CRON if path == POD else POD
    right, wrong, missing = workload(f"[{path}]", kind=kind), workload(f"[{other}]", kind=kind), workload("", kind=kind)
    findings = audit({"right.tf": right, "wrong.tf": "\n\n" + wrong, "missing.tf": missing})
    assert places(findings) == [("missing.tf", 1, f"{kind}.web"), ("wrong.tf", 3, f"{kind}.web")]
    assert findings[0]["problem"].startswith(f"missing dns_config ignore: add {path} ")
    assert findings[1]["problem"] == f"wrong dns_config ignore: change {other} to {path}"


@pytest.mark.parametrize(
    "ignored",
    [
        "all",
        "[spec]",
        "[spec[0].template]",
        "[spec.0.template.0.spec.0.dns_config]",
        f'["{POD}"]',
        '[spec[0].template[0].spec[0]["dns_config"]]',
        f'[ # why\n metadata[0].labels["a/b"], // more\n /* c */ {POD},\n]',
    ],
)
def test_every_spelling_that_covers_the_path_passes(audit, ignored):
    assert audit(workload(ignored)) == []


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (workload(comment=""), "missing marker"),
        (workload(comment=f"# {MARKER}0"), "missing marker"),
        (workload(comment="", extra=f'note = "# {MARKER}"'), "missing marker"),
        (workload(comment="", extra=f"note = <<EOT\n# {MARKER}\nEOT"), "missing marker"),
        (workload(name="other") + workload(comment=""), "missing marker"),
        (workload(f"[\n# {POD},\n]"), "missing dns_config"),
        (workload("[spec[0].replicas]"), "missing dns_config"),
        (workload("", extra=f"spec {{\n lifecycle {{\n ignore_changes = [{POD}]\n}}\n}}"), "missing dns_config"),
        (workload(f"[{POD}[0].option]"), "wrong dns_config"),
        (workload("[spec.template.spec.dns_config]"), "wrong dns_config"),
    ],
)
def test_what_fools_a_search_is_found(audit, source, problem):
    [finding] = audit(source)
    assert finding["address"] == "kubernetes_deployment.web"
    assert finding["problem"].startswith(problem)


def test_text_that_only_looks_like_a_workload_is_no_finding(audit):
    bad = workload("")
    source = f"/*\n{bad}*/\nlocals {{\n  a = <<-EOT\n{bad}  EOT\n}}\n" + bad.replace("resource", "data")
    assert audit(source + workload("", kind="kubernetes_service")) == []


@pytest.mark.parametrize(
    "attribute",
    [
        'a = replace(b, "$${", "%%{")',
        'a = "${~ b ~}"',
        "größe = 1e3",
        "a = {\n b = c\n (d) = e\n}",
        'a = "${b ? "}" : "{"}"',
        "a = provider::kubernetes::manifest_decode(b)",
    ],
)
def test_unusual_syntax_parses(audit, attribute):
    source = workload(extra=attribute) + workload("", name="café")
    line = workload(extra=attribute).count("\n") + 1
    assert places(audit(source)) == [("main.tf", line, "kubernetes_deployment.café")]


SOURCE = "# Café\n" + workload(extra="a = <<EOT\nx\nEOT") + workload("", name="bad")


@pytest.mark.parametrize(
    "saved",
    [
        SOURCE.encode("utf-8-sig"),
        SOURCE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + SOURCE.encode("utf-16-be"),
        SOURCE.encode("utf-32"),
        SOURCE.replace("\n", "\r\n").encode("cp1252"),
        SOURCE.replace("\n", "\r").encode(),
        SOURCE.replace("  ", "\t").rstrip().encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "utf-32", "windows", "cr", "tabs-no-final-newline"],
)
def test_the_way_a_file_was_saved_changes_nothing(audit, saved):
    assert places(audit({"main.tofu": saved})) == [("main.tofu", 10, "kubernetes_deployment.bad")]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.tf", "locals {\n  a = = 1\n}\n", 2, "syntax error"),
        ("a.tf", 'resource "a" "b" {\n  a = 1\n', 2, "ends inside a block"),
        ("a.tf", "locals {\n<<<<<<< HEAD\n a = 1\n=======\n a = 2\n>>>>>>> b\n}\n", 2, "merge conflict"),
        ("a.tf", b"\0GITCRYPT\0\x81\x02", 1, "git-crypt"),
        ("a.tf", b"\x7fELF\0\0\xff", 1, "binary"),
        ("a.tf.json", '{\n"resource": {,}\n}', 2, "invalid JSON"),
        ("a.tf.json", "", 1, "invalid JSON"),
        ("a.tf.json", "3", 1, "not a JSON object"),
        ("a.tf.json", "[" * 200_000, 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_parsed_is_a_finding_and_the_rest_is_audited(audit, name, content, line, cause):
    findings = audit({name: content, "b.tf": workload("")})
    assert places(findings) == [(name, line, None), ("b.tf", 1, "kubernetes_deployment.web")]
    assert cause in findings[0]["problem"]


def test_json_findings_have_the_line_of_the_resource(audit):
    good = {"lifecycle": {"//": f"{MARKER}: why", "ignore_changes": [POD]}}
    document = {
        "output": {"bad": {"value": "a decoy with the same key"}},
        "resource": {
            "kubernetes_service_v1": {"bad": {}},
            "kubernetes_job_v1": {"//": "a comment", "good": good, "bad": {"metadata": {"name": MARKER}}},
            "kubernetes_deployment_v1": {"unmarked": {"lifecycle": {"ignore_changes": "all"}}},
        },
    }
    text = json.dumps(document, indent=2)
    lines = text.splitlines()
    findings = audit({"cdktf.out/stacks/a/cdk.tf.json": text})
    assert [(finding["line"], finding["address"], finding["problem"].split(":")[0]) for finding in findings] == [
        (lines.index('      "bad": {') + 1, "kubernetes_job_v1.bad", "missing dns_config ignore"),
        (lines.index('      "unmarked": {') + 1, "kubernetes_deployment_v1.unmarked", "missing marker"),
    ]


def test_json_with_lists_of_objects_and_repeated_keys(audit):
    good = json.dumps([{"//": MARKER, "lifecycle": [{"ignore_changes": [POD]}]}])
    text = f"""{{"resource": [{{"kubernetes_job": [{{"good": {good}}},
        {{"first": {{}}}}]}}],
        "resource": {{"kubernetes_pod": {{"second": null}}}}}}"""
    assert places(audit({"a.tofu.json": text})) == [
        ("a.tofu.json", 2, "kubernetes_job.first"),
        ("a.tofu.json", 3, "kubernetes_pod.second"),
    ]


def test_override_files_are_merged_as_terraform_does(audit):
    files = {
        "mended/main.tf": workload(""),
        "mended/dns_override.tf": workload(),
        "broken/main.tf": workload(),
        "broken/override.tf": workload("[metadata]"),
        "untouched/main.tf": workload(),
        "untouched/override.tf": workload(""),
    }
    assert places(audit(files)) == [("broken/main.tf", 1, "kubernetes_deployment.web")]
    assert audit({}, "mended/main.tf") == []


def test_the_walk_leaves_out_downloads_and_survives_links(audit):
    bad = workload("")
    audit({"repo/a.tf": bad, "shared/b.tf": bad, "repo/.terraform/modules/c.tf": bad, "repo/.#a.tf": bad})
    Path("repo/0-same.tf").symlink_to("a.tf")
    Path("repo/loop").symlink_to(".")
    Path("repo/module").symlink_to("../shared")
    Path("repo/dangling.tf").symlink_to("gone.tf")
    os.mkfifo("repo/pipe.tf")
    assert [(finding["file"], finding["address"]) for finding in audit({}, "repo")] == [
        ("repo/a.tf", "kubernetes_deployment.web"),
        ("repo/dangling.tf", None),
        ("repo/module/b.tf", "kubernetes_deployment.web"),
        ("repo/pipe.tf", None),
    ]


def test_plain_output_and_paths_with_nothing_to_audit(tmp_path):
    assert invoke(tmp_path / "typo").exit_code == 2
    empty = invoke(tmp_path)
    assert (empty.exit_code, empty.stdout) == (0, "")
    assert "Nothing to audit" in empty.stderr
    (tmp_path / "a.tf").write_text(workload("") + workload(name="good"))
    result = invoke(tmp_path)
    assert result.stdout.startswith(f"{tmp_path}/a.tf:1: kubernetes_deployment.web: missing dns_config ignore")
    assert result.stderr == "1 finding. Checked 2 workloads in 1 file.\n"


def test_the_pre_commit_hook_runs_without_node(tmp_path):
    [hook] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    (tmp_path / "a.tf").write_text(workload())
    (tmp_path / "b.tf").write_text(workload(""))
    command, *arguments = shlex.split(hook["entry"])
    program = Path(sys.executable).with_name(command)
    result = subprocess.run(
        [program, *arguments, "a.tf", "b.tf"], cwd=tmp_path, env={"PATH": ""}, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert [line.split(":")[0] for line in result.stdout.splitlines()] == ["b.tf"]
