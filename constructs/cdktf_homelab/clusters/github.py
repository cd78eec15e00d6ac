"""A private GitHub repository that Argo CD follows."""

from __future__ import annotations

import io
import re

from cdktf import TerraformResource
from constructs import Construct
from ruamel.yaml import YAML

from ..core.arguments import checked
from ..core.component import declare, model_of, report
from ..core.location import Located
from ..core.secrets import reveal
from ..core.stack import Stack
from ..model.backends import Backend
from ..model.secrets import SecretValue
from ..syntax.names import dns_label
from ..terraform.documents import Json
from ..terraform.providers import Provider
from ..terraform.templates import literal
from .record import REPOSITORY_PREFIX

GITHUB = Provider("github", "integrations/github", "6.13.0")
APPLICATIONS = "argocd_applications"
"""The folder whose Applications the app of apps creates."""
MANIFESTS = "kubernetes"
"""The folder that the repository's first Application syncs."""
ARGOCD_NAMESPACE = "argocd"

_OWNER = "[A-Za-z0-9][A-Za-z0-9_-]{0,38}"
_REPOSITORY = "[A-Za-z0-9_][A-Za-z0-9._-]{0,88}"
_LEFT_TO_PEOPLE = (
    *("has_issues", "has_discussions", "has_projects", "has_wiki", "homepage_url", "web_commit_signoff_required"),
    *("allow_merge_commit", "allow_squash_merge", "allow_rebase_merge", "allow_auto_merge", "allow_update_branch"),
    *("merge_commit_title", "merge_commit_message", "squash_merge_commit_title", "squash_merge_commit_message"),
    "delete_branch_on_merge",
)


class GitHubRepository(Stack):
    """A private repository with an Argo CD Application that syncs its folder ``kubernetes``.

    It is the stack ``repository-<name>``, so destroying a cluster never touches it.

    Args:
        scope: The cdktf app.
        name: The repository's name.
        owner: The user or organisation that owns it.
        token: A token that may create the repository, write its files and add deploy keys.
        template: The template repository that it starts as, as ``owner/name``.
        description: Its description.
        seed: Whether the first files are committed. Each is then yours to edit or delete.
        backend: Where its state is kept. Defaults to ``state/repository-<name>.tfstate``.
    """

    url: str
    """Its SSH address."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        owner: str,
        token: SecretValue,
        template: str | None = None,
        description: str = "What Argo CD deploys.",
        seed: bool = True,
        backend: Backend | None = None,
    ) -> None:
        super().__init__(scope, REPOSITORY_PREFIX + name, backend=backend)
        self._repository, self._owner, self._token = name, owner, token
        self.url = f"git@github.com:{owner}/{name}.git"
        self._check(template)
        self._sign_in(self)
        source, _, source_name = (template or "").partition("/")
        start = {"template": {"owner": source, "repository": source_name}} if template else {"auto_init": True}
        body = {
            "name": name,
            "description": literal(description),
            "visibility": "private",
            "archive_on_destroy": True,
            **start,
            # How it started does not matter later, and what people set on GitHub is theirs.
            "lifecycle": {"prevent_destroy": True, "ignore_changes": ["template", "auto_init", *_LEFT_TO_PEOPLE]},
        }
        self._block = declare(self, "github_repository", name, body, provider=GITHUB)
        alerts = {"repository": self._block.ref("name"), "enabled": True}
        declare(self, "github_repository_vulnerability_alerts", name, alerts, provider=GITHUB)
        files = {"application": (f"{APPLICATIONS}/{name}.yaml", self._application_file())}
        if not template:  # Git has no empty folders, and Argo CD fails on a path that is missing.
            files["manifests"] = (f"{MANIFESTS}/README.md", "Argo CD applies the manifests in this folder.\n")
        if not seed:
            forgotten = [
                {"from": f"github_repository_file.{label}", "lifecycle": {"destroy": False}} for label in files
            ]
            self._model.sections["removed"] = forgotten
            return
        earlier: list[str] = []
        for label, (path, content) in files.items():
            file = {
                "count": f"${{{self._was_deleted(label, path)} ? 0 : 1}}",
                "repository": self._block.ref("name"),
                "file": path,
                "content": content,
                "commit_message": f"Add {path}",
                "overwrite_on_create": True,
                "lifecycle": {"ignore_changes": ["content", "commit_message"]},
                **({"depends_on": earlier} if earlier else {}),  # two commits at once would conflict
            }
            earlier = [declare(self, "github_repository_file", label, file, provider=GITHUB).address]

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``github_repository``."""
        return self._twin.resource(self._block)

    def _was_deleted(self, label: str, path: str) -> str:
        """An expression that is true if a file has a history and is gone. The provider would commit it again."""

        def ask(name: str, endpoint: str) -> str:
            body = {"endpoint": f"repos/{self._owner}/{self._repository}/{endpoint}"}
            return declare(self, "github_rest_api", f"{label}_{name}", body, provider=GITHUB, data=True).address

        file, history = ask("file", f"contents/{path}"), ask("history", f"commits?per_page=1&path={path}")
        return f"{file}.code == 404 && can(jsondecode({history}.body)[0].sha)"

    def _check(self, template: str | None) -> None:
        if not re.fullmatch(_REPOSITORY, self._repository):
            report(self, f"the name {self._repository!r} is not valid", "Use letters, digits, '.', '-' and '_'.")
        if not re.fullmatch(_OWNER, self._owner):
            report(self, f"owner {self._owner!r} is not a GitHub account", "Give its name alone, with no URL.")
        if template is not None and not re.fullmatch(f"{_OWNER}/{_REPOSITORY}", template):
            report(self, f"template {template!r} is not a repository", "Write it as 'owner/name'.")
        if self._location.site:
            report(self, f"it is inside the site {self._location.site.name!r}", "Pass the app as the first argument.")

    def _sign_in(self, user: Located) -> None:
        model_of(user).offer(GITHUB, {"owner": literal(self._owner), "token": reveal(user, self._token)})

    def _application_file(self) -> str:
        metadata = {
            "name": dns_label(self._repository),
            "namespace": ARGOCD_NAMESPACE,
            "finalizers": ["resources-finalizer.argocd.argoproj.io"],
        }
        spec = application(self.url, MANIFESTS, "default")
        stream = io.StringIO()
        YAML().dump(
            {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": metadata, "spec": spec}, stream
        )
        return literal(stream.getvalue())


def application(url: str, path: str, namespace: str) -> Json:
    """The ``spec`` of an Application that keeps a namespace equal to a folder of the default branch."""
    return {
        "project": "default",
        "source": {"repoURL": url, "targetRevision": "HEAD", "path": path},
        "destination": {"server": "https://kubernetes.default.svc", "namespace": namespace},
        "syncPolicy": {"automated": {"prune": True, "selfHeal": True}},
    }
