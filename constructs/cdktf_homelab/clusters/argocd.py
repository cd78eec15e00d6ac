"""Argo CD, its access to a repository, and the app of apps."""

from __future__ import annotations

from pathlib import Path
from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, declare, depend, report
from ..core.secrets import reveal
from ..core.site import Site
from ..kubernetes.config import Secret
from ..kubernetes.helm import HelmRelease
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from ..model.stack import Block, StackModel
from ..platform.catalogue import CatalogueService, Chart, ChartOptions, merged
from ..platform.cert_manager import CertManager
from ..syntax.names import DNS_SUBDOMAIN
from ..syntax.urls import image_prefix
from ..terraform.documents import Json
from ..terraform.providers import KUBERNETES, Provider
from ..terraform.templates import literal
from .github import APPLICATIONS, ARGOCD_NAMESPACE, GITHUB, GitHubRepository, application

TLS = Provider("tls", "hashicorp/tls", "4.1.0")

_CHARTS = "https://argoproj.github.io/argo-helm"
_APPS_VERSION = "2.0.5"


class _PrivateKey(SecretValue):
    def __init__(self, block: Block) -> None:
        super().__init__("the deploy key")
        self._block = block

    def _expression(self, stack: StackModel, path: str) -> str:
        return f"{self._block.address}.private_key_openssh"


class ArgoCd(CatalogueService):
    """Argo CD. Its server speaks only TLS, and is reachable only inside the cluster unless it has a ``host``.

    Args:
        scope: The site.
        name: The name of its stack and its release.
        follow: The repository to deploy from. The stack ``<name>-apps`` then holds a read-only deploy key and the app
            of apps, which creates every Application in the folder ``argocd_applications``.
        admin_password_hash: The bcrypt hash of the admin's password. Without it, Argo CD makes a password and puts it
            in the Secret ``argocd-initial-admin-secret``.
        host: A name under the site's internal domain, or a whole host name. It gets a load balancer address.
        issuer: A ``CertManager``, or a ClusterIssuer's name, to certify ``host``. Otherwise Argo CD signs its own.
        registry: A registry that has copies of its images, under ``argoproj/``, ``dexidp/`` and ``docker/library/``.
        apps_chart: Another copy of the ``argocd-apps`` chart: an ``oci://`` address or a local folder.
    """

    _chart = Chart("argo-cd", "10.1.1", _CHARTS, ARGOCD_NAMESPACE)

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "argocd",
        *,
        follow: GitHubRepository | None = None,
        admin_password_hash: SecretValue | None = None,
        host: str | None = None,
        issuer: CertManager | str | None = None,
        registry: str | None = None,
        apps_chart: str | Path | None = None,
        **options: Unpack[ChartOptions],
    ) -> None:
        if host and "." not in host and scope._model.internal_domain:
            host = f"{host}.{scope._model.internal_domain}"
        issuer = issuer.issuer if isinstance(issuer, CertManager) else issuer
        values = merged(_server_values(host, issuer), _image_values(registry))
        needs = [Capability.crds("cert-manager.io"), Capability.cluster_issuer(issuer)] if issuer else []
        super().__init__(scope, name, options, values, provides=[Capability.crds("argoproj.io")], needs=needs)
        if host:
            self._need_load_balancer("server", "service")
            if "." not in host:
                self._require_domain(f"the host {host!r}")
            elif DNS_SUBDOMAIN.fault(host):
                report(self, f"host {host!r} is not a DNS name", "Write it in lower case, as 'argocd.example.com'.")
        elif issuer:
            report(self, f"issuer is {issuer!r}, but there is no host to certify", "Pass host=.")
        if registry:
            check_url(self, "registry", registry, path=True)
        if admin_password_hash:
            self._set_password(admin_password_hash)
        if follow:
            self._follow(follow, apps_chart, options.get("repository") or _CHARTS)

    def _set_password(self, password_hash: SecretValue) -> None:
        """Own one key of the chart's Secret. The server writes its own keys there, and values may hold no secret."""
        body = {
            "metadata": {"name": "argocd-secret", "namespace": literal(self.namespace)},
            "data": {"admin.password": reveal(self.stack, password_hash)},
            "force": True,
        }
        block = declare(self.stack, "kubernetes_secret_v1_data", "argocd-secret", body, provider=KUBERNETES)
        depend(block, [self.release._block])

    def _follow(self, repository: GitHubRepository, chart: str | Path | None, charts: str) -> None:
        if self.namespace != ARGOCD_NAMESPACE:
            message = f"its namespace is {self.namespace!r}, but the repository's Application is in 'argocd'"
            report(self, message, "Leave out namespace=.")
        stack = self._sibling("apps")
        stack._model.comes_after(repository._model.name, "deploys from it")
        key = declare(stack, "tls_private_key", "deploy-key", {"algorithm": "ED25519"}, provider=TLS)
        credentials = Secret(
            stack,
            "repository",
            data={"type": "git", "url": repository.url, "sshPrivateKey": _PrivateKey(key)},
            labels={"argocd.argoproj.io/secret-type": "repository"},
        )
        if not self._location.program.environment.sandbox:
            repository._sign_in(stack)
            body = {
                "repository": literal(repository._repository),
                "title": f"Argo CD on {self._site.name}",
                "key": key.ref("public_key_openssh"),
                "read_only": True,
            }
            depend(
                credentials._block, [declare(stack, "github_repository_deploy_key", "argocd", body, provider=GITHUB)]
            )
        # No finalizer: removing the app of apps must not delete everything that it has deployed.
        root = {"namespace": self.namespace, **application(repository.url, APPLICATIONS, self.namespace)}
        local = chart is not None and not str(chart).startswith("oci://")
        HelmRelease(
            stack,
            "argocd-apps",
            chart=chart or "argocd-apps",
            version=None if local else _APPS_VERSION,
            repository=None if chart else charts,
            values={"applications": {"app-of-apps": root}},
            depends_on=[credentials],
        )


def _server_values(host: str | None, issuer: str | None) -> Json:
    values: Json = {"fullnameOverride": "argocd", "configs": {"params": {"server.insecure": False}}}
    if host:
        annotations = {"external-dns.alpha.kubernetes.io/hostname": host}
        values["global"] = {"domain": host}
        values["server"] = {"service": {"type": "LoadBalancer", "annotations": annotations}}
        if issuer:
            signer = {"group": "cert-manager.io", "kind": "ClusterIssuer", "name": issuer}
            values["server"]["certificate"] = {"enabled": True, "issuer": signer}
    return values


def _image_values(registry: str | None) -> Json:
    images = {"global": "argoproj/argocd", "dex": "dexidp/dex", "redis": "docker/library/redis"}
    prefix = image_prefix(registry)
    return {part: {"image": {"repository": f"{prefix}/{image}"}} for part, image in images.items() if prefix}
