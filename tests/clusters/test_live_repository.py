"""The real GitHub provider plans against a mock of the API on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cdktf_homelab.clusters.github import GITHUB
from tests.clusters.plugins import plugin_environment
from tests.support import Project

PROGRAM = """
from cdktf import App
from cdktf_homelab import GitHubRepository, SensitiveVariable

app = App()
for name in ("new", "used"):
    GitHubRepository(app, name, owner="example", token=SensitiveVariable("token"))
app.synth()
"""
ANSWERS = {
    "orgs/example": {"login": "example", "id": 1},
    "users/example": {"login": "example", "id": 1, "type": "Organization"},
    "repos/example/used/commits?per_page=1&path=argocd_applications/used.yaml": [{"sha": "1"}],
    "repos/example/used/commits?per_page=1&path=kubernetes/README.md": [{"sha": "2"}],
    "repos/example/used/contents/argocd_applications/used.yaml": {"type": "file"},
}


class GitHub(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = ANSWERS.get(self.path.removeprefix("/api/v3").lstrip("/"))
        self.send_response(200 if answer else 404)
        self.send_header("X-GitHub-Request-Id", "1")
        self.end_headers()
        self.wfile.write(json.dumps(answer or {"message": "Not Found"}).encode())


def test_a_first_file_that_was_deleted_is_not_committed_again(tmp_path):
    env = plugin_environment(GITHUB, tmp_path) | {"TF_VAR_token": "made-up"}
    with ThreadingHTTPServer(("127.0.0.1", 0), GitHub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env["GITHUB_BASE_URL"] = f"http://127.0.0.1:{server.server_port}/"
        project = Project(tmp_path / "project", PROGRAM, env=env)
        try:
            project.synth()
            new, used = (project.changes(f"repository-{name}") for name in ("new", "used"))
        finally:
            server.shutdown()
    application, readme = (f"github_repository_file.{label}[0]" for label in ("application", "manifests"))
    assert {application, readme} <= new.keys()
    assert (application in used, readme in used) == (True, False)
