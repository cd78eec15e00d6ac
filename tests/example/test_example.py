"""The example site: snapshots, stable addresses, and what the openclaw stack must hold."""

import hashlib
import hmac
import json
import threading
import urllib.error
import urllib.request
from http.server import ThreadingHTTPServer

import pytest
from syrupy.extensions.json import JSONSnapshotExtension

from cdktf_homelab.objects.kinds import POD_SPECS
from cdktf_homelab.testing import synthesize
from stacks import site
from stacks.apps.openclaw import webhook
from tests.helpers import pod, resource
from tests.support import ROOT, example_project


@pytest.fixture(scope="module")
def documents():
    return synthesize(site.build)


def test_snapshots(documents, snapshot):
    for name, document in documents.items():
        assert document == snapshot(name=name, extension_class=JSONSnapshotExtension)


def test_cdktf_synth_gives_the_same_output_in_another_checkout(documents, tmp_path):
    project = example_project(tmp_path)
    assert "is not pinned" in project.cdktf("synth").stdout
    assert {name: project.document(name) for name in project.stacks()} == documents
    assert (tmp_path / "homelab.lock").read_text() == (ROOT / "homelab.lock").read_text()
    workloads = sum(len(d["resource"].get(type_, ())) for d in documents.values() for type_ in POD_SPECS)
    lines = [line for file in tmp_path.glob("cdktf.out/stacks/*/cdk.tf.json") for line in file.read_text().splitlines()]
    assert sum("KYVERNO_LIFECYCLE_V1" in line for line in lines) == workloads > 8


def test_openclaw_fits_in_250_lines():
    assert len((ROOT / "stacks/apps/openclaw/__init__.py").read_text().splitlines()) <= 250


def test_openclaw_keeps_keys_out_of_plain_places(documents):
    openclaw = documents["openclaw"]
    gateway = pod(openclaw, "openclaw")
    assert [c["name"] for c in gateway["init_container"] + gateway["container"]] == [
        "fix-workspace-perms",
        "copy-config",
        "openclaw",
        "playwright-mcp",
        "modelrelay",
    ]
    plain = [v["name"] for c in gateway["container"] for v in c.get("env", ()) if "value" in v]
    assert not [name for name in plain if name.endswith(("TOKEN", "KEY", "PASSWORD", "WEBHOOK_URL"))]
    template = resource(openclaw, "manifest", "externalsecret_openclaw-config")["manifest"]["spec"]["target"][
        "template"
    ]
    assert "{{ .telegram_bot_token | toJson }}" in template["data"]["openclaw.json"]
    assert set(openclaw["resource"]["kubernetes_config_map_v1"]) == {"job-scripts", "task-webhook"}


@pytest.mark.parametrize(
    ("event", "action", "sender", "key", "status"),
    [
        ("issues", "opened", "someone", "secret", 202),
        ("issues", "reopened", "someone", "secret", 202),
        ("issue_comment", "created", "someone", "secret", 202),
        ("issue_comment", "created", "openclaw", "secret", 204),
        ("issues", "closed", "someone", "secret", 204),
        ("issues", "opened", "someone", "wrong", 401),
    ],
)
def test_the_webhook_starts_a_job_only_for_signed_work(monkeypatch, event, action, sender, key, status):
    started = []
    monkeypatch.setenv("WEBHOOK_SECRET", "secret")
    monkeypatch.setenv("BOT_USER", "openclaw")
    monkeypatch.setattr(webhook, "start_job", lambda: started.append(True))
    body = json.dumps({"action": action, "sender": {"login": sender}}).encode()
    headers = {
        "X-Forgejo-Event": event,
        "X-Forgejo-Signature": hmac.new(key.encode(), body, hashlib.sha256).hexdigest(),
    }
    with ThreadingHTTPServer(("127.0.0.1", 0), webhook.Handler) as server:
        threading.Thread(target=server.handle_request).start()
        try:
            answer = urllib.request.urlopen(
                urllib.request.Request(f"http://127.0.0.1:{server.server_port}", body, headers)
            )
        except urllib.error.HTTPError as error:
            answer = error
    assert (answer.status, bool(started)) == (status, status == 202)
