"""The files of a new project, from the layers in init_template/."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from . import init_renovate

_TEMPLATES = Path(__file__).with_name("init_template")
_DEFAULT_KUBECONFIG = "~/.kube/home.yaml"

EXTRAS = ("README.md", "pyproject.toml", "renovate.json", ".github/workflows/ci.yml", "tests/test_sandbox.py")
"""The project works without these, so a folder that already has one keeps its own."""


@dataclass(frozen=True)
class Choices:
    """What the user asked for."""

    domain: str
    kubeconfig: str | None
    full: bool

    @property
    def makes_cluster(self) -> bool:
        """Whether the program builds its own cluster."""
        return self.full and self.kubeconfig is None

    @property
    def trial(self) -> str:
        """What to run in the sandbox, where the platform's charts would have nothing to run on."""
        return "homelab up --yes --only hello" if self.full else "homelab up --yes"

    def before_deploy(self) -> list[str]:
        """What the user still has to supply."""
        steps = []
        if self.makes_cluster:
            steps.append("Name your libvirt host in stacks/site.py, and size the nodes in clusters.yaml.")
        elif self.kubeconfig is None:
            steps.append("Name your cluster's kubeconfig in stacks/site.py.")
        if self.full:
            steps.append("Run `homelab secrets init`, then `homelab secrets set longhorn_key`.")
            steps.append("Run `homelab secrets set cloudflare_token`, and check the email in stacks/platform.py.")
        return steps


def render(choices: Choices) -> dict[Path, str]:
    """The text of each file, by its path in the project."""
    steps = "".join(f"\n- {step}" for step in choices.before_deploy())
    values = {
        "DOMAIN": choices.domain,
        "KUBECONFIG": _quoted(choices.kubeconfig or _DEFAULT_KUBECONFIG),
        "REQUIREMENT": _quoted(requirement()),
        "TRY": choices.trial,
        "BEFORE_DEPLOY": f"\nBefore the first real deploy:\n{steps}" if steps else "",
    }
    layers = {"base": True, "platform": choices.full, "cluster": choices.makes_cluster}
    files = {Path("renovate.json"): json.dumps(init_renovate.configuration(), indent=2) + "\n"}
    for folder in (_TEMPLATES / layer for layer, wanted in layers.items() if wanted):
        for template in folder.rglob("*.tmpl"):
            text = re.sub(r"@([A-Z_]+)@", lambda found: values[found[1]], template.read_text(encoding="utf-8"))
            files[template.relative_to(folder).with_suffix("")] = text.rstrip("\n") + "\n"
    return files


def requirement() -> str:
    """This library, pinned to where it was installed from. Installers record that in direct_url.json."""
    installed = distribution("cdktf-homelab")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if not origin:
        return f"cdktf-homelab=={installed.version}"
    parts = urlsplit(origin["url"])
    url, details = origin["url"], []
    if parts.scheme in ("http", "https"):  # A user name there is often a token.
        url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    if vcs := origin.get("vcs_info"):
        url = url.replace("file:///", "file://localhost/", 1)  # pip 23 refuses a git URL with no host.
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if sha256 := origin.get("archive_info", {}).get("hashes", {}).get("sha256"):
        details.append(f"sha256={sha256}")
    if "subdirectory" in origin:
        details.append(f"subdirectory={origin['subdirectory']}")
    return f"cdktf-homelab @ {url}#{'&'.join(details)}".removesuffix("#")


def _quoted(text: str) -> str:
    """A string literal of both Python and TOML."""
    return json.dumps(text, ensure_ascii=False)
