"""Certificates from Let's Encrypt."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..kubernetes.manifest import Manifest
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from .catalogue import CatalogueService, Chart, ChartOptions
from .secrets import make_secret

_TOKEN = "dns-token"


class CertManager(CatalogueService):
    """cert-manager and, given an ``email``, a ClusterIssuer that proves domains to Let's Encrypt through DNS.

    Args:
        scope: The site.
        name: The name of its stack. The issuer and its token go in ``<name>-issuer``.
        email: The address of the Let's Encrypt account.
        dns_token: The DNS provider's API token. It becomes the key ``token`` of the Secret ``dns-token``.
        solver: cert-manager's ``dns01`` settings for another provider. Defaults to Cloudflare with that token.
        issuer: The ClusterIssuer's name.
        staging: Use Let's Encrypt's test service, which no browser trusts.
    """

    _chart = Chart("cert-manager", "v1.21.1", "https://charts.jetstack.io", "cert-manager")

    issuer: str
    """The ClusterIssuer's name."""

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "cert-manager",
        *,
        email: str | None = None,
        dns_token: SecretValue | FromStore | None = None,
        solver: Mapping[str, Any] | None = None,
        issuer: str = "letsencrypt",
        staging: bool = False,
        **options: Unpack[ChartOptions],
    ) -> None:
        values = {
            "crds": {"enabled": True},
            # A home resolver answers for the domain itself, and would never show the challenge record.
            "dns01RecursiveNameservers": "1.1.1.1:53,9.9.9.9:53",
            "dns01RecursiveNameserversOnly": True,
        }
        provides = [Capability.crds("cert-manager.io"), Capability.crds("acme.cert-manager.io")]
        super().__init__(scope, name, options, values, provides=provides)
        self.issuer = issuer
        if email is None:
            if dns_token or solver:
                report(self, "it has DNS settings but no email for the issuer's account", "Pass email=.")
            return
        if not re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", email):
            report(self, f"email is {email!r}", "Give an address such as 'admin@example.com'.")
        if not (dns_token or solver):
            report(self, "its issuer cannot answer DNS challenges", "Pass dns_token= for Cloudflare, or solver=.")
        stack = self._sibling("issuer")
        token = [make_secret(stack, _TOKEN, {"token": dns_token})] if dns_token else []
        acme = {
            "email": email,
            "server": f"https://acme-{'staging-' if staging else ''}v02.api.letsencrypt.org/directory",
            "privateKeySecretRef": {"name": f"{issuer}-account"},
            "solvers": [{"dns01": solver or {"cloudflare": {"apiTokenSecretRef": {"name": _TOKEN, "key": "token"}}}}],
        }
        Manifest(
            stack, issuer, api_version="cert-manager.io/v1", kind="ClusterIssuer", spec={"acme": acme}, depends_on=token
        )
